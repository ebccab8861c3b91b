"""Runs the graph: one stretch of an interview, or just the agents that one key needs."""

from typing import Any

from langgraph.types import Command

from interviewer.agents.context import Context
from interviewer.models.chat import untraced
from interviewer.state_contract import Agent, Reply, stages

from .checkpoints import THREAD, LatestCheckpoint
from .wiring import interview_graph, preparation_graph


def run(checkpoint: LatestCheckpoint, context: Context, reply: Reply | None = None) -> None:
    """Go on to the next turn, or to the point where only the report is left to write.

    A candidate should not wait for the report, so it takes a run of its own. If an agent fails,
    the checkpoint holds all that was done before it.
    """
    start: Any = None
    if checkpoint.bookmark is None:
        start = checkpoint.values
    elif reply and checkpoint.is_before(Agent.WAIT):
        start = Command(resume=reply)
    graph = interview_graph().copy({"checkpointer": checkpoint})
    pause = [Agent.REPORT_WRITER.value]
    with untraced():
        graph.invoke(start, THREAD, context=context, durability="exit", interrupt_before=pause)


def prepare(values: dict[str, Any], want: str, context: Context) -> dict[str, Any]:
    """The values with `want` made afresh, in sight of the old one, and whatever else was missing for it."""
    have = {name: value for name, value in values.items() if name != want}
    with untraced():
        return preparation_graph(tuple(stages(have, want))).invoke(values, context=context)
