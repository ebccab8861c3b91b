"""How long a question may stand. The router enforces this, and the host warns of it."""

from itertools import takewhile

from interviewer.state_contract import Exchange, Intent, IntentKind, Question, Reply, State

# Each is honoured past the limit, but only once a question, so that the interview still ends.
_HONOURED_ONCE = {IntentKind.PERSON, IntentKind.ACCOMMODATION, IntentKind.CONTINUE, IntentKind.COURTESY}
_ALWAYS_HONOURED = {
    IntentKind.ANSWER,
    IntentKind.DONT_KNOW,
    IntentKind.SKIP,
    IntentKind.STOP,
    IntentKind.CONFIRM_STOP,
}
_MOST_CORRECTIONS = 3


def responded_to(question: Question, history: tuple[Exchange, ...]) -> list[IntentKind]:
    """What the host has dealt with during this question and its follow-ups."""
    return [each.intent.kind for each in history if each.response and each.question.id == question.id]


def is_silent(reply: Reply) -> bool:
    return not (reply.text.strip() or reply.pressed)


def within_limits(intent: Intent, state: State) -> Intent:
    """What a reply counts as, once the question has stood for too long."""
    kind, history = intent.kind, state.history
    if kind is IntentKind.CORRECTION:
        judged = (each.intent.kind for each in reversed(history) if each.evaluation)
        in_a_row = len(list(takewhile(lambda each: each is kind, judged)))
        return intent if in_a_row < _MOST_CORRECTIONS else Intent(kind=IntentKind.ANSWER)
    before = responded_to(state.question, history)
    first_request = kind in _HONOURED_ONCE and kind not in before
    # Someone who stays silent is prompted once, and not again at every question.
    still_silent = is_silent(state.reply) and any(is_silent(each.reply) for each in history[-1:])
    has_time = len(before) < state.position.limits.responses and not still_silent
    return intent if kind in _ALWAYS_HONOURED or first_request or has_time else Intent(kind=IntentKind.SKIP)
