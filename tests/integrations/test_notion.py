"""Exports run through Notion's own MCP server from npm, against a stand-in for Notion's API."""

import asyncio
import shutil
import subprocess
from uuid import uuid4

import pytest
from platformdirs import user_cache_path

from interviewer.errors import InterviewerError, SettingsError
from interviewer.integrations.extras import installed
from interviewer.integrations.notion import NotionSettings, publish
from interviewer.integrations.notion.content import rich_text
from interviewer.integrations.notion.settings import SERVER_PACKAGE
from interviewer.state_contract import Language
from tests.integrations.notion_stand_in import PERSON, TOKEN, NotionStandIn, Refusal
from tests.reports.samples import sample_report

# Loaded before the server, which therefore cannot start unless it is pointed at loopback.
ONLY_LOOPBACK = r"if (!/^http:\/\/127\.0\.0\.1:\d+$/.test(process.env.BASE_URL)) process.exit(1);"


@pytest.fixture(scope="module")
def server_command(tmp_path_factory):
    if not installed("notion"):
        pytest.skip("the notion extra is not installed")
    if not (shutil.which("node") and shutil.which("npm")):
        pytest.skip("Node.js is not installed")
    name, _, version = SERVER_PACKAGE.rpartition("@")
    folder = user_cache_path("interviewer") / f"notion-mcp-server-{version}"
    script = folder / "node_modules" / name / "bin" / "cli.mjs"
    if not script.exists():
        install = ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", SERVER_PACKAGE]
        subprocess.run(install, check=True, capture_output=True)
    assert "process.env.BASE_URL" in script.read_text(encoding="utf-8")
    guard = tmp_path_factory.mktemp("notion") / "only-loopback.cjs"
    guard.write_text(ONLY_LOOPBACK)
    return ("node", "--require", str(guard), str(script))


@pytest.fixture
def notion():
    stand_in = NotionStandIn()
    yield stand_in
    stand_in.close()


@pytest.fixture
def settings(notion, server_command):
    return NotionSettings(
        token=TOKEN, parent=notion.parent, command=server_command, api_url=notion.url, requests_per_second=500
    )


def test_page_holds_the_summary_and_stays_under_three_requests_a_second(notion, settings):
    notion.per_second = 3
    usual = NotionSettings.model_fields["requests_per_second"].default
    report = sample_report()
    published = publish(report, settings.replace(requests_per_second=usual))
    lines = notion.lines(published.page_id)
    assert published.url.endswith(published.page_id.replace("-", ""))
    assert {
        "Recommendation: Hold  This is advice. A person decides.",
        "Total: 52.4 / 100  Interval 38–66.5",
        "Database design | 35% | 83 | Showed: Reads the execution plan first",
        "Working with others | 15% | Not assessed | ",
        report.assessment,
        *report.strengths,
        *report.weaknesses,
    } <= set(lines)
    assert report.for_staff[0] not in "".join(lines)
    assert notion.rate_limited == 0


def test_exporting_again_replaces_the_report_in_place_and_keeps_notes(notion, settings):
    report = sample_report(Language.KO)
    first = publish(report, settings)
    notion.add(first.page_id, {"type": "callout", "callout": {"rich_text": rich_text("메모")}}, PERSON)

    async def in_a_notebook():
        return publish(report.replace(total=71, candidate="새 이름"), settings, first.page_id)

    assert asyncio.run(in_a_notebook()) == first
    lines = notion.lines(first.page_id)
    assert [line for line in lines if line.startswith("총점")] == ["총점: 71 / 100  추정 구간 38–66.5"]
    assert lines[-1] == "메모"
    assert len(notion.under(notion.parent)) == 1


def test_long_and_awkward_text_arrives_whole(notion, settings):
    report = sample_report()
    awkward = ("[1, 2]", ' {"a": [1]} ', '"[1]"', "<script>x</script> ![](a.png) **b** @here", "😀" * 2500)
    report = report.replace(
        assessment="가" * 150_000,
        strengths=(*awkward, *(f"Strength {number}" for number in range(250))),
        competencies=tuple(
            report.competencies[0].replace(name=f"C{n}", rationale="나" * 2100) for n in range(120)
        ),
    )
    lines = notion.lines(publish(report, settings).page_id)
    assert set(report.strengths) <= set(lines)
    assert report.assessment in "".join(lines)
    assert sum(line.endswith("나" * 2100) for line in lines) == 120


def test_rate_limit_is_waited_out(notion, settings):
    notion.per_second = 5
    assert sample_report().assessment in notion.lines(publish(sample_report(), settings).page_id)
    assert notion.rate_limited


def test_lost_answer_to_making_the_page_gives_no_second_page(notion, settings):
    for number in range(130):
        notion.add_page(notion.parent, f"Another candidate {number}")

    def hang_up(method, path, done):
        if method == "POST" and done:
            raise ConnectionAbortedError

    notion.fault = hang_up
    with pytest.raises(InterviewerError, match="export again"):
        publish(sample_report(), settings)
    assert publish(sample_report(), settings).page_id == notion.under(notion.parent)[130]["id"]
    assert len(notion.under(notion.parent)) == 131


def test_outage_halfway_keeps_the_old_report_and_the_next_export_tidies_up(notion, settings):
    report = sample_report()
    page_id = publish(report, settings).page_id
    before, down_from = notion.lines(page_id), len(notion.times) + 4

    def outage(method, path, done):
        if len(notion.times) > down_from:
            raise Refusal(503, "service_unavailable", report.candidate)

    notion.fault = outage
    with pytest.raises(InterviewerError, match="service_unavailable") as failure:
        publish(report.replace(total=9), settings, page_id)
    assert report.candidate not in str(failure.value)
    assert notion.lines(page_id) == [*before, "This export has not finished, so parts are missing."]
    down_from = 1000
    publish(report, settings, page_id)
    assert notion.lines(page_id) == before


def test_deleted_page_is_made_anew_and_a_namesake_gets_their_own(notion, settings):
    report = sample_report()
    deleted = notion.add_page(notion.parent, "Deleted")
    deleted["in_trash"] = True
    mine = publish(report, settings, deleted["id"])
    theirs = publish(
        report.replace(record=report.record.replace(interview_id="other")), settings, str(uuid4())
    )
    assert [page["id"] for page in notion.under(notion.parent)] == [mine.page_id, theirs.page_id]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"token": "wrong"}, "NOTION_TOKEN"),
        ({"parent": str(uuid4())}, "NOTION_PARENT_PAGE"),
        ({"command": ("no-such-program",)}, "install Node.js"),
        ({"command": ("node", "--eval", "")}, "did not start"),
    ],
)
def test_wrong_setting_is_named(notion, settings, change, named):
    with pytest.raises(SettingsError, match=named):
        publish(sample_report(), settings.replace(**change))
    assert notion.under(notion.parent) == []


@pytest.mark.parametrize(
    "link",
    [
        "0123456789abcdef0123456789ABCDEF",
        " 01234567-89ab-cdef-0123-456789abcdef\n",
        "https://www.notion.so/acme/Cafe-0123456789abcdef0123456789abcdef?pvs=4#" + "f" * 32,
        f"https://www.notion.so/{'a' * 32}?v={'b' * 32}&p=0123456789abcdef0123456789abcdef&pm=s",
    ],
)
def test_parent_is_read_from_an_id_or_a_link(monkeypatch, link):
    monkeypatch.setenv("NOTION_TOKEN", TOKEN)
    monkeypatch.setenv("NOTION_PARENT_PAGE", link)
    monkeypatch.setenv("NOTION_MCP_COMMAND", "node 'my server.mjs'")
    settings = NotionSettings.from_environment()
    assert settings.parent == "01234567-89ab-cdef-0123-456789abcdef"
    assert settings.command == ("node", "my server.mjs")
    assert TOKEN not in repr(settings)


@pytest.mark.parametrize(
    ("token", "parent", "message"),
    [
        ("", "a" * 32, "NOTION_TOKEN is not"),
        (TOKEN, "", "PAGE is not set"),
        (TOKEN, "Hiring", "PAGE: must be"),
    ],
)
def test_missing_variable_is_named(monkeypatch, token, parent, message):
    monkeypatch.setenv("NOTION_TOKEN", token)
    monkeypatch.setenv("NOTION_PARENT_PAGE", parent)
    with pytest.raises(SettingsError, match=message):
        NotionSettings.from_environment()
