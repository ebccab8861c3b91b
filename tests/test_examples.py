import io
import runpy
import sys
from pathlib import Path

import pytest

from tests.interviews import DONT_KNOW, POSTING, RESUME

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs an example in this process, where the models are already loaded, and gives what it printed."""

    def run_example(name, files=None):
        monkeypatch.chdir(tmp_path)
        for file, text in (files or {}).items():
            Path(file).write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", [name, *(files or ())])
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        return [line.split() for line in capsys.readouterr().out.splitlines()]

    return run_example


def test_every_example_has_a_test():
    assert {f"test_{script.stem}" for script in EXAMPLES.glob("*.py")} <= globals().keys()


def test_grade_answers(run):
    lines = run("grade_answers.py")
    assert [line[2] for line in lines] == ["excellent", "insufficient", "None"]
    assert Path("grades.xlsx").is_file()


def test_rank_transcripts(run):
    assert [line[:2] for line in run("rank_transcripts.py")[1:]] == [["1", "Ada"], ["2", "Ben"]]
    written = {path.name for path in Path("reports").iterdir()}
    assert written == {"ranking.csv", "Ada.pdf", "Ada.json", "Ben.pdf", "Ben.json"}


def test_grade_async(run):
    table = (
        "id;question;criteria;answer\na;What do you do?;I apologise.;I apologise to them for the mistake.\n"
    )
    lines = run("grade_async.py", {"answers.csv": table})
    assert lines[0] == ["1/1"]
    assert (lines[2][0], lines[2][2]) == ("a", "excellent")


def test_run_interview(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{DONT_KNOW}\n" * 50))
    run("run_interview.py", {"posting.md": POSTING, "resume.txt": RESUME})
    assert Path("report.pdf").read_bytes().startswith(b"%PDF")
