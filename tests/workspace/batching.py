"""Rows, transcripts and processes for the tests of batches. PYTEST_DONT_REWRITE"""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from interviewer import Workspace
from interviewer.cli import main
from tests.fake_server import MODEL
from tests.interviews import QUESTIONS

JUDGING = "Verdicts"


def all_met(request):
    return {"verdicts": [{"verdict": "met", "cite": [1]} for _ in request.data["statements"]]}


def prose(request):
    lists = {"strengths": "strong", "weaknesses": "weak", "rationales": "competencies"}
    said = "The answers covered this."
    return {"assessment": said} | {name: [said] * len(request.data[key]) for name, key in lists.items()}


@pytest.fixture
def lenient(tmp_path, fake_server):
    """A workspace whose model finds every criterion met."""
    fake_server.always(JUDGING, all_met)
    fake_server.always("ReportProse", prose)
    with Workspace(tmp_path / "chat", MODEL, base_url=fake_server.url) as opened:
        yield opened


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs the command in this process, and gives what it printed."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["interviewer", *map(str, arguments)])
        try:
            main()
        except SystemExit as ending:
            if ending.code:
                raise
        return capsys.readouterr().out

    return run


def chat_options(workspace):
    return "--home", workspace.path, "--model", MODEL, "--base-url", workspace.settings.chat.base_url


def reopened(workspace):
    return Workspace(workspace.path, MODEL, base_url=workspace.settings.chat.base_url)


def row(question_id, answer, **more):
    _, question, criteria, _ = QUESTIONS[question_id]
    return {"question": question, "criteria": list(criteria), "answer": answer, **more}


def numbered_rows(count):
    return [row("q1", f"I apologise and refund order {number}.", id=f"r{number}") for number in range(count)]


def dialogue(name, answers):
    turns = (f"Interviewer: {QUESTIONS[key][1]}\n{name}: {answer}\n" for key, answer in answers.items())
    return "".join(turns)


def write_dialogue(path, name, answers):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dialogue(name, answers), encoding="utf-8")
    return path


def holds(folder, text):
    return any(text.encode() in file.read_bytes() for file in folder.rglob("*") if file.is_file())


@contextmanager
def running(*arguments, **variables):
    """The command in a process of its own, which is killed at the end if it still runs."""
    command = [sys.executable, "-m", "interviewer", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | variables) as process:
        try:
            yield process
        finally:
            process.kill()
