"""Text from candidates, files and models stays text, and every sentence exists in both languages."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import interviewer
from interviewer import Language
from interviewer.data import texts
from tests.interviews import kit
from tests.ui.driving import PAGES, follow, menu, press, send, settle, tab, words

# The addresses are the dashboard's own, which its content security policy would let through.
MARKED_UP = (
    '![a](/beacon.png) <img src="/beacon.gif" onerror="window.ran=1"> '
    "<script>window.ran=1</script> [b](/beacon) **c**"
)


def stayed_text(page):
    active = page.locator('img[src*="beacon"], a[href*="beacon"]').count()
    return MARKED_UP in words(page) and not active and not page.evaluate("window.ran")


def test_markup_in_any_text_fetches_and_runs_nothing(visitor, staff, dashboard, hiring):
    plain = kit(follow_ups=0, personal_questions=0)
    first = plain.questions[0]
    question = first.replace(
        text=f"What do you do? {MARKED_UP}",
        competency=MARKED_UP,
        topic=MARKED_UP,
        source=MARKED_UP,
        criteria=[first.criteria[0].replace(text=f"I apologise. {MARKED_UP}")],
    )
    marked = plain.replace(
        title=MARKED_UP,
        company=MARKED_UP,
        competencies=[plain.competencies[0].replace(name=MARKED_UP)],
        checklist=[MARKED_UP],
        questions=[question],
    )
    job = hiring.add_job(f"# Clerk\n\n{MARKED_UP}\n", kit=marked)
    job.approve(by=MARKED_UP)
    interview = hiring.invite(job, f"Eve\n\n{MARKED_UP}\n", name=MARKED_UP)
    room = press(visitor(dashboard.room(interview)), "I agree, start the interview")
    room.get_by_test_id("stFeedback").locator("button").last.click()
    send(settle(room), f"I apologise to them. {MARKED_UP}")
    expect(room.get_by_text("The interview is over")).to_be_visible()
    assert stayed_text(room)
    interview.override("q1", 0.5, reason=MARKED_UP, by=MARKED_UP)
    interview.decide("hold", reason=MARKED_UP, by=MARKED_UP)
    copilot = hiring.start_interview(job, name=MARKED_UP, mode="copilot")

    page = staff(f"?job={job.id}")
    for name in PAGES[:-1]:
        menu(page, name.title() or "Jobs")
        if name == "inspect":
            page.get_by_role("combobox", name="Interview").click()
            page.get_by_role("option").first.wait_for()
        assert stayed_text(page), name
        page.keyboard.press("Escape")
        for title in page.get_by_role("tab").all_inner_texts()[1:]:
            tab(page, title)
            assert "in Interviewer itself" not in words(page), title
            assert not page.locator('img[src*="beacon"], a[href*="beacon"]').count(), title
    page.get_by_role("combobox", name="Job").click()
    expect(page.get_by_role("option", name=MARKED_UP)).to_be_visible()
    for path in (f"candidates?id={interview.id}", f"interview?id={copilot.id}", f"report?id={MARKED_UP}"):
        assert stayed_text(follow(page, f"{dashboard.url}/{path}")), path
    assert not [url for url in visitor.requests if re.match(r"http://[^/]+/beacon", url)]


@pytest.mark.parametrize("language", Language)
def test_every_sentence_that_a_page_asks_for_exists(language):
    sources = (Path(interviewer.__file__).parent / "ui").rglob("*.py")
    keys = {
        key
        for file in sources
        for key in re.findall(r'\b(?:say|done|label)\(\s*"([\w.]+)"', file.read_text("utf-8"))
    }
    assert len(keys) > 250

    def exists(key, area):
        try:
            return isinstance(texts(language, area)[key], str)
        except KeyError, TypeError:
            return False

    assert not [
        key
        for key in keys
        if not any(exists(key, area) for area in ("dashboard", "dashboard_room", "report"))
    ]
