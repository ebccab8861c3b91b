"""The node at which an interview rests. LangGraph reruns it on resume, so it does nothing else."""

from langgraph.types import interrupt

from interviewer.state_contract import Agent, State, Update

from .context import Context
from .node import agent


@agent(Agent.WAIT)
def wait(state: State, context: Context) -> Update:
    """Take a transcript's next reply, or pause until the caller brings one."""
    if recorded := state.plan.recorded[len(state.history) :]:
        return {"reply": recorded[0]}
    return {"reply": interrupt(len(state.history))}
