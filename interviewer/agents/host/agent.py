"""The host's policy: deal with the reply, then return to the question that stands."""

from interviewer.data import texts
from interviewer.state_contract import (
    Agent,
    Exchange,
    IntentKind,
    Mode,
    QuestionKind,
    Response,
    State,
    Update,
)

from ..context import Context
from ..intent_router.limits import is_silent, responded_to
from ..node import agent
from ..planner.progress import unasked
from .enquiries import answer_enquiry
from .opening import mode_key


@agent(Agent.HOST)
def respond(state: State, context: Context) -> Update:
    """Respond to a reply that is not to be scored, or to a question at the end of one that is."""
    if state.intent.aside:
        return {"response": answer_enquiry(state, context, _responses(state))}
    response = _ask_to_confirm(state) if state.intent.kind is IntentKind.STOP else _deal_with(state, context)
    exchange = Exchange(question=state.question, reply=state.reply, intent=state.intent, response=response)
    return {"response": response, "history": [exchange]}


def _ask_to_confirm(state: State) -> Response:
    """Once "carry on" would count as one non-answer too many, only an answer can carry on."""
    before = responded_to(state.question, state.history)
    may_continue = IntentKind.CONTINUE not in before or len(before) + 1 < state.position.limits.responses
    way_back = [_say(state, "stop.ask")] if may_continue else [_say(state, "stop.ask_last"), _question(state)]
    core_left = unasked(state.position.questions, state.history)
    consequence = _say(state, f"{mode_key(state.plan)}.stop" if core_left else "stop.after_core")
    return Response(text="\n\n".join([consequence, *way_back]), confirming_stop=True)


def _deal_with(state: State, context: Context) -> Response:
    kind = state.intent.kind
    match kind:
        case IntentKind.REPEAT:
            said = Response(text=_say(state, "repeat"))
        case IntentKind.CLARIFY:
            said = Response(text=_clarification(state))
        case IntentKind.COMPANY_QUESTION | IntentKind.PROCESS_QUESTION:
            said = answer_enquiry(state, context, _responses(state))
        case IntentKind.PERSON | IntentKind.ACCOMMODATION:
            text = _say(state, f"{mode_key(state.plan)}.{kind}")
            said = Response(text=text, for_staff=state.plan.mode is not Mode.PRACTICE)
        case IntentKind.COURTESY if any(_helped(each) for each in state.history[-1:]):
            said = Response(text=_say(state, "welcome"))
        case _:
            said = Response(text=_say(state, "empty" if is_silent(state.reply) else kind))
    is_last = (
        is_silent(state.reply)
        or len(responded_to(state.question, state.history)) + 1 >= state.position.limits.responses
    )
    warning = [_say(state, "warning.follow_up" if state.question.follow_up else "warning.question")] * is_last
    question = _wording(state) if kind in (IntentKind.REPEAT, IntentKind.CLARIFY) else _question(state)
    return said.replace(text="\n\n".join([said.text, *warning, question]))


def _helped(exchange: Exchange) -> bool:
    return exchange.response is not None and exchange.intent.kind is not IntentKind.COURTESY


def _clarification(state: State) -> str:
    question = state.question
    if question.follow_up:
        is_must_have = question.kind is QuestionKind.MUST_HAVE
        return _say(
            state, "clarify.must_have" if is_must_have else "clarify.follow_up", question=question.text
        )
    if question.rephrased and IntentKind.CLARIFY not in responded_to(question, state.history):
        return _say(state, "clarify.rephrased")
    return _say(state, f"clarify.{question.kind}")


def _wording(state: State) -> str:
    question = state.question
    rephrase = state.intent.kind is IntentKind.CLARIFY and not question.follow_up
    return question.rephrased if rephrase and question.rephrased else question.wording


def _question(state: State) -> str:
    question = state.question
    # A must-have's follow-up is its text behind a plea for a yes or a no, which would make two lead-ins.
    wording = question.text if question.kind is QuestionKind.MUST_HAVE else question.wording
    return _say(state, "back", question=wording)


def _say(state: State, key: str, **values: object) -> str:
    """Wordings take turns, so that two responses in a row never share one."""
    return texts(state.position.language, "host")(key, _responses(state), **values)


def _responses(state: State) -> int:
    return sum(each.response is not None for each in state.history)
