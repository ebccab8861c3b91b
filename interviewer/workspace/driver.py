"""Moves a stored interview on: load its checkpoint, run the graph, store the result.

The functions here expect the caller to hold the interview's lock, except `settled`. The graph is
imported late, so that listing and reading interviews does not wait for LangGraph.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from interviewer.agents.context import Context
from interviewer.errors import InputError
from interviewer.state_contract import Agent, CandidateProfile, Sources, view
from interviewer.store.rows import InterviewRow, Status

from .parts import Parts

Values = dict[str, Any]
EARLIER = "earlier:"


def settled(parts: Parts, interview_id: str, *, report: bool = False) -> InterviewRow:
    """The interview's row, once any work that a crash or a failure left undone is finished."""
    undone = (Status.WORKING, Status.CLOSING) if report else (Status.WORKING,)
    row = parts.interviews.get(interview_id)
    if row.status in undone:
        with parts.database.lock(interview_id):
            while (row := parts.interviews.get(interview_id)).status in undone:
                advance(parts, row)
    return row


def advance(parts: Parts, row: InterviewRow, *, kit_version: int | None = None) -> None:
    """Start the interview, work on its stored reply, or write its report."""
    from interviewer.graph.checkpoints import LatestCheckpoint
    from interviewer.graph.running import run
    from interviewer.graph.turns import waiting_turn

    values, bookmark = parts.interviews.checkpoint(row.id)
    checkpoint = LatestCheckpoint(values or _starting_values(parts, row, kit_version), bookmark)
    reply = next((turn.reply for turn in reversed(parts.interviews.turns(row.id))), None)
    status, turn = Status.WORKING, None
    with _context(parts, row) as context:
        try:
            run(checkpoint, context, reply)
            if checkpoint.is_before(Agent.WAIT):
                status, turn = Status.WAITING, waiting_turn(view(Agent.CALLER, checkpoint.values), row.id)
        finally:
            if checkpoint.values.get("report"):
                status = Status.FINISHED
            elif checkpoint.is_before(Agent.REPORT_WRITER):
                status = Status.CLOSING
            parts.interviews.save(
                row,
                checkpoint.values,
                None if status is Status.FINISHED else checkpoint.bookmark,
                status=status,
                judge=row.judge or context.judge_name,
                turn=turn,
                taken=context.journal.steps,
            )


def revise(
    parts: Parts, row: InterviewRow, change: Callable[[Values, Context], Values], *, rejudged: bool
) -> None:
    """Change some keys of a finished interview and write its report again."""
    from interviewer.graph.running import prepare

    values, _ = parts.interviews.checkpoint(row.id)
    with _context(parts, row) as context:
        changed = change(values, context)
        # The old report's check of the resume holds unless what was said or judged has changed.
        stale = {} if changed.keys() == {"overrides"} else {"report": None}
        values = prepare(values | changed | stale, "report", context)
        judge = context.judge_name if rejudged else row.judge
        steps = context.journal.steps
        parts.interviews.save(row, values, None, status=Status.FINISHED, judge=judge, turn=None, taken=steps)


@contextmanager
def _context(parts: Parts, row: InterviewRow) -> Iterator[Context]:
    identity, documents = parts.interviews.identity(row.candidate_id), parts.interviews.documents(row.id)
    with parts.context(
        job_id=row.job_id, interview_id=row.id, identity=identity, documents=documents
    ) as context:
        yield context


def _starting_values(parts: Parts, row: InterviewRow, kit_version: int | None) -> Values:
    """An invited candidate gets the kit that is approved when they begin; anyone else, the latest."""
    kit = parts.jobs.approved_kit(row.job_id) if row.invite else parts.jobs.kit(row.job_id, kit_version).kit
    if kit is None:
        raise InputError("This job has no approved kit. Approve one, then open the invite again.")
    names = parts.interviews.documents(row.id)
    sources = Sources(
        mode=row.mode,
        resume="resume" if "resume" in names else "",
        transcript="transcript" if "transcript" in names else "",
        earlier=tuple(sorted(name for name in names if name.startswith(EARLIER))),
    )
    # With no resume there is nothing to analyse, so the profile is supplied and its analyst skipped.
    return {"sources": sources, "position": kit} | (
        {} if sources.resume else {"candidate": CandidateProfile()}
    )
