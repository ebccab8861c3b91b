"""How long a question may stand. The router enforces this, and the host warns of it."""

from interviewer.state_contract import Exchange, IntentKind, Limits, Question

# Each is honoured past the limit, but only once a question, so that the interview still ends.
_HONOURED_ONCE = {IntentKind.PERSON, IntentKind.ACCOMMODATION, IntentKind.CONTINUE, IntentKind.COURTESY}
_ALWAYS_HONOURED = {
    IntentKind.ANSWER,
    IntentKind.CORRECTION,
    IntentKind.DONT_KNOW,
    IntentKind.SKIP,
    IntentKind.STOP,
    IntentKind.CONFIRM_STOP,
}


def responded_to(question: Question, history: tuple[Exchange, ...]) -> list[IntentKind]:
    """What the host has dealt with during this question and its follow-ups."""
    return [each.intent.kind for each in history if each.response and each.question.id == question.id]


def honoured(kind: IntentKind, question: Question, history: tuple[Exchange, ...], limits: Limits) -> bool:
    """Whether a reply of this kind may still be taken for what it is."""
    before = responded_to(question, history)
    first_request = kind in _HONOURED_ONCE and kind not in before
    return kind in _ALWAYS_HONOURED or first_request or len(before) < limits.responses
