"""What the candidate sees of the state: the turn that is waiting, or the last words."""

from interviewer.agents.host.opening import closing, opening
from interviewer.state_contract import IntentKind, State, Turn, TurnKind


def waiting_turn(state: State, interview_id: str) -> Turn:
    """Every reply adds one exchange, so the history's length numbers the turn."""
    question, last = state.question, state.history[-1] if state.history else None
    kind = TurnKind.FOLLOW_UP if question.follow_up else TurnKind.QUESTION
    text = f"{question.lead_in} {question.wording}".strip()
    if last is None and not state.plan.mode.led_by_person:
        text = f"{opening(state.position, state.plan)}\n\n{text}"
    elif last and last.response:
        kind, text = TurnKind.RESPONSE, last.response.text
    elif last and last.intent.kind is IntentKind.CORRECTION:
        kind = TurnKind.RESPONSE
    return Turn(id=f"{interview_id}-{len(state.history) + 1}", text=text, question_id=question.id, kind=kind)


def last_words(state: State) -> str:
    """The closing, after the response to a question at the end of the last answer."""
    aside = state.history[-1].aside if state.history and state.intent.aside else None
    return "\n\n".join([*([aside.text] if aside else []), closing(state.position, state.plan)])
