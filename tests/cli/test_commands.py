import json
import subprocess
import sys

import pytest

from interviewer.state_contract import CONTRACT
from tests.interviews import GOOD, POSTING, RESUME, sit


def run(*arguments, typed=""):
    command = [sys.executable, "-m", "interviewer", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, input=typed, check=False)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_demo_writes_a_report_with_quoted_evidence(language, tmp_path):
    done = run("demo", "--language", language, "--out", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    report = json.loads((tmp_path / "out" / "report.json").read_text())
    assert (report["language"], report["coverage"], report["recommendation"]) == (language, 1, "advance")
    assert all(quote in answer["answer"] for answer in report["answers"] for quote in answer["evidence"])
    assert {path.suffix for path in (tmp_path / "out").iterdir()} == {".json", ".md", ".html", ".pdf"}


def test_terminal_interview_pauses_and_goes_on(workspace, job, tmp_path):
    paused = run("interview", "--job", job.id, "--home", workspace.path, typed=f"{GOOD['q1']}\n")
    interview_id = paused.stdout.split()[-1]
    rest = "".join(f"{GOOD[key]}\n" for key in ("q2", "q3", "q4"))
    run(
        "interview",
        "--continue",
        interview_id,
        "--home",
        workspace.path,
        "--out",
        tmp_path / "r.json",
        typed=rest,
    )
    assert [each["answer"] for each in json.loads((tmp_path / "r.json").read_text())["answers"]] == [
        *GOOD.values()
    ]


def test_read_gives_text_skills_and_warnings(tmp_path):
    (tmp_path / "cv.md").write_text(f"{RESUME}\n## Skills\nZendesk, JavaScript\n")
    found = json.loads(run("read", tmp_path / "cv.md", "--json").stdout)
    assert "refund checklist" in found["text"]
    assert ("JavaScript" in found["skills"], "Java" in found["skills"], found["warnings"]) == (
        True,
        False,
        [],
    )


@pytest.mark.parametrize(
    ("name", "data"), [("gone.pdf", None), ("empty.md", b""), ("broken.docx", b"not a zip")]
)
def test_bad_file_gets_one_line_and_no_traceback(name, data, tmp_path):
    (tmp_path / "job.md").write_text(POSTING)
    if data is not None:
        (tmp_path / name).write_bytes(data)
    for done in (
        run("read", tmp_path / name),
        run("interview", "--job", tmp_path / "job.md", "--resume", tmp_path / name),
    ):
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert name in done.stderr


def test_bank_says_which_own_questions_it_refused(tmp_path):
    rows = "question,criteria\nWhy do we count stock?,Counting finds errors.\nAre you married?,I am single.\n"
    (tmp_path / "own.csv").write_text(rows)
    done = run("bank", "--add", tmp_path / "own.csv")
    assert (done.returncode, "Questions added: 1" in done.stdout, done.stdout.count("Refused")) == (
        1,
        True,
        1,
    )


def test_contract_prints_every_key():
    printed = run("contract").stdout
    assert all(f"| `{name}` |" in printed for name in CONTRACT)


def test_export_writes_a_report_a_ranking_and_a_candidates_data(workspace, job, tmp_path):
    interview = sit(workspace.start_interview(job, RESUME), {})
    interview.report()
    for subject, name in ((interview.id, "r.md"), (job.id, "r.csv"), (interview.candidate_id, "r.json")):
        run("export", subject, "--out", tmp_path / name, "--home", workspace.path)
        assert "Ada Fennimore" in (tmp_path / name).read_text()


def test_help_loads_no_heavy_library():
    program = "import sys, interviewer.cli; print(*{'pydantic', 'numpy', 'sqlalchemy'} & set(sys.modules))"
    assert (
        subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.strip() == b""
    )
