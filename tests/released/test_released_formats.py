import json
import subprocess
from pathlib import Path

import pytest

from interviewer import Workspace
from interviewer.store.migrations import current_format
from tests.interviews import GOOD, HALF, say, sit


def holds(now, then):
    """Later releases may add fields, and must keep every value."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then, strict=True))
    return now == then


@pytest.mark.parametrize("version", range(1, current_format() + 1))
def test_released_workspace_opens_whole_and_its_paused_interview_goes_on(version, tmp_path):
    subprocess.run(
        ["tar", "-xf", Path(__file__).with_name(f"format-{version}.tar.xz"), "-C", tmp_path], check=True
    )
    with Workspace(tmp_path) as workspace:
        finished, paused = (workspace.interview(row.id) for row in workspace.interviews())
        assert holds(
            finished.report().model_dump(mode="json"), json.loads((tmp_path / "report.json").read_text())
        )
        assert (paused.turn.kind, paused.turn.question_id) == ("follow_up", "q1")
        assert "25 days" in say(paused, "How many days of paid leave do you offer?").text
        say(paused, "I refund the extra charge.")
        first = sit(paused, GOOD).report().answers[0]
        assert (first.answer.startswith(HALF["q1"]), first.grade) == (True, "excellent")
