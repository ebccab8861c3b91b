"""The question generator's policy: what is asked next, and what may not go out."""

from difflib import SequenceMatcher

from interviewer.data import texts
from interviewer.knowledge.lawful import unlawful
from interviewer.privacy.mask import has_placeholder
from interviewer.state_contract import (
    Agent,
    FollowUp,
    IntentKind,
    Mode,
    Origin,
    Question,
    QuestionKind,
    Reason,
    State,
    Update,
)

from ..context import Context
from ..node import agent
from ..planner.progress import unasked
from ..tools import Lookups
from .gaps import gap_to_probe
from .protocol import Brief

_SUGGESTIONS = 3
_SAME_WORDING = 0.9


@agent(Agent.QUESTION_GENERATOR)
def generate_question(state: State, context: Context) -> Update:
    """Follow up on a gap, or else move to the next planned question."""
    plan, history = state.plan, state.history
    if plan.mode is Mode.TRANSCRIPT:
        return {"question": plan.recorded[len(history)].asked}
    say = texts(state.position.language, "interview")
    if history and history[-1].intent.kind is IntentKind.CORRECTION:
        aside = [history[-1].aside.text] if history[-1].aside else []
        lead_in = "\n\n".join([*aside, say("lead_in.corrected", len(history))])
        return {"question": state.question.replace(lead_in=lead_in)}
    follow_up, planned = _follow_up(state, context), unasked(plan.questions, history)
    if plan.mode is Mode.COPILOT:
        suggestions = [*([follow_up] if follow_up else []), *planned][:_SUGGESTIONS]
        return {"question": suggestions[0] if suggestions else state.question, "suggestions": suggestions}
    question = follow_up or planned[0].replace(lead_in=_lead_in(state))
    if not follow_up and question.origin in (Origin.RESUME, Origin.SKILL):
        brief = _brief(question, state, context)
        question = question.replace(
            text=context.consult(lambda engine: engine.question_writer.personal(brief))
        )
    if history and (said := history[-1].aside):
        question = question.replace(lead_in=say("lead_in.aside", len(history), answer=said.text))
    return {"question": question}


def _follow_up(state: State, context: Context) -> Question | None:
    aim = gap_to_probe(state.position, state.history)
    if aim is None:
        return None
    question = state.history[-1].question.planned
    if question.kind is QuestionKind.MUST_HAVE:
        text = texts(state.position.language, "interview")("follow_up.yes_or_no", question=question.text)
    else:
        brief = _brief(question, state, context)
        text = context.consult(lambda engine: engine.question_writer.follow_up(brief, aim))
    return question.replace(follow_up=FollowUp(text=text, aim=aim.text))


def _brief(question: Question, state: State, context: Context) -> Brief:
    last = state.history[-1].evaluation if state.history else None
    gaps = last.gaps if last and last.question_id == question.id else ()
    hidden = [finding.criterion.text.rstrip(".").casefold() for finding in gaps]
    asked = [exchange.question.wording for exchange in state.history]

    def fault(text: str) -> str | None:
        if any(criterion in text.casefold() for criterion in hidden):
            return "It gives the answer away. Ask so that the candidate has to supply it."
        if any(_same(text, earlier) for earlier in asked):
            return "That has been asked already. Ask from another angle."
        if has_placeholder(text):
            return "Leave out the words in square brackets."
        return unlawful(text, state.position.language)

    return Brief(state.position, question, Lookups(Agent.QUESTION_GENERATOR, state, context), fault)


def _same(text: str, earlier: str) -> bool:
    return earlier.endswith(text) or SequenceMatcher(None, text, earlier).ratio() >= _SAME_WORDING


def _lead_in(state: State) -> str:
    """A neutral bridge: it must not tell the candidate how the last answer was judged."""
    if not state.history:
        return ""
    say = texts(state.position.language, "interview")
    last = state.history[-1]
    done = len(state.plan.questions) - len(unasked(state.plan.questions, state.history))
    unanswered = [
        each for each in state.history if each.evaluation and each.evaluation.reason is Reason.UNANSWERED
    ]
    if last in unanswered:
        return say("lead_in.unanswered" if len(unanswered) > 1 else "lead_in.first_unanswered", done)
    return say("lead_in.answered" if last.intent.kind is IntentKind.ANSWER else "lead_in.passed", done)
