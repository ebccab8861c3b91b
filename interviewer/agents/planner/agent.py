"""The planner's policy. Order and limits are code on both engines."""

from interviewer.state_contract import Agent, InterviewPlan, Mode, State, Transcript, Update

from ..context import Context
from ..node import agent
from .matching import recorded_replies
from .personal import personal_questions


@agent(Agent.PLANNER)
def plan_interview(state: State, context: Context) -> Update:
    """Plan the kit's questions and this candidate's own, and replan the latter after each topic."""
    kit, sources = state.position, state.sources
    shared = (*kit.must_haves, *kit.questions)
    if sources.mode is Mode.TRANSCRIPT:
        if state.history:
            return {}
        transcript = Transcript.model_validate_json(context.read(sources.transcript))
        recorded = recorded_replies(transcript, kit, context.bank)
        return {"plan": InterviewPlan(mode=sources.mode, questions=shared, recorded=recorded)}
    earlier = tuple(context.read(reference) for reference in sources.earlier)
    questions = (*shared, *personal_questions(state, context.mask, earlier))
    return {"plan": InterviewPlan(mode=sources.mode, questions=questions, earlier=earlier)}
