"""Kills real processes at seeded points, and checks what they leave behind.

python -m tests.crashes 100
"""

import itertools
import multiprocessing
import os
import random
import signal
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine, event

from interviewer import TurnError, Workspace
from tests.interviews import DONT_KNOW, GOOD, HALF, QUESTIONS, RESUME, add_job

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["interviewer.workspace.api", "interviewer.graph.running"])
TRANSCRIPTS = {
    name: [{"question": QUESTIONS[key][1], "answer": answer} for key, answer in answers.items()]
    for name, answers in {"good": GOOD, "half": HALF, "mixed": {**GOOD, "q2": DONT_KNOW}}.items()
}


def interview(workspace, acknowledge):
    """Start the interview or go on with it, as a client that retries would."""
    job = workspace.jobs()[0]
    started = [row for row in job.interviews() if row.status != "invited"]
    held = workspace.interview(started[0].id) if started else workspace.start_interview(job, RESUME)
    while turn := held.turn:
        text = (HALF if turn.kind == "question" else GOOD).get(turn.question_id, DONT_KNOW)
        held.reply(text, turn_id=turn.id)
        acknowledge((turn.id, text))
    return [each.reply.text for each in held.history], held.report().total


def batch(workspace, acknowledge):
    job = workspace.jobs()[0]
    workspace.evaluate(
        job, [{"candidate": name, **row} for name, rows in TRANSCRIPTS.items() for row in rows]
    )
    return len(job.interviews()), [(row.candidate, row.total) for row in job.ranking().rows]


def reply_with_others(folder, interview_id, turn_id, text, together, outcomes):
    with Workspace(folder) as workspace:
        interview = workspace.interview(interview_id)
        together.wait()
        try:
            outcomes.put((text, interview.reply(text, turn_id=turn_id).question_id))
        except TurnError:
            outcomes.put((text, "refused"))


def _work(work, folder, point, pipe):
    """Dies just before the database statement or commit with this number."""
    points = itertools.count()

    def maybe_die(*_):
        if next(points) == point:
            os.kill(os.getpid(), signal.SIGKILL)

    for name in ("before_cursor_execute", "commit"):
        event.listen(Engine, name, maybe_die)
    with Workspace(folder) as workspace:
        work(workspace, pipe.send)
    pipe.send(next(points))


def _run(work, folder, point):
    with Workspace(folder) as workspace:
        add_job(workspace)
    receiver, sender = PROCESSES.Pipe(duplex=False)
    process = PROCESSES.Process(target=_work, args=(work, folder, point, sender))
    process.start()
    process.join()
    return process.exitcode, [receiver.recv() for _ in iter(receiver.poll, False)]


def survives(work, times, folder, seed=0):
    """Each killed run must keep what it acknowledged, and end as a run that nobody disturbed."""
    _, (*_, points) = _run(work, folder / "calm", None)
    with Workspace(folder / "calm") as workspace:
        expected = work(workspace, list)
    # Threads make the last few points uncertain, and a run that was not killed would prove nothing.
    for point in random.Random(seed).sample(range(points - 12), times):
        exit_code, acknowledged = _run(work, folder / str(point), point)
        assert exit_code == -signal.SIGKILL, point
        with closing(sqlite3.connect(folder / str(point) / "interviewer.db")) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)], point
        with Workspace(folder / str(point)) as workspace:
            turns = [turn for row in workspace.interviews() for turn in workspace.interview(row.id).turns]
            stored = [(turn.turn.id, turn.reply.text) for turn in turns if turn.reply]
            assert stored[: len(acknowledged)] == acknowledged, point
            assert work(workspace, list) == expected, point


if __name__ == "__main__":
    kills = int(sys.argv[1])
    for each, share in ((interview, kills - kills // 3), (batch, kills // 3)):
        with tempfile.TemporaryDirectory() as scratch:
            survives(each, share, Path(scratch), seed=1)
        print(f"{each.__name__}: {share} kills, nothing lost or doubled")
