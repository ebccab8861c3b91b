"""Weighs what a reply is for when no stock phrase says so."""

from dataclasses import dataclass

from interviewer.data import texts
from interviewer.models.classifier import scores
from interviewer.models.encoder import encoder
from interviewer.state_contract import IntentKind, Language, Question

from .cues import named, pattern, plain, read

ENQUIRIES = (IntentKind.COMPANY_QUESTION, IntentKind.PROCESS_QUESTION)
_MAY_ENQUIRE = (IntentKind.OFF_TOPIC, IntentKind.CLARIFY, IntentKind.PERSON)
# Any two sentences are about this near. Beyond it, nearness to the question speaks for an answer.
_UNRELATED = 0.12
_ABOUT_THE_QUESTION = 0.4
_CLEAR = 0.5
# These give a question up or set it aside, so each needs its own hint, and no sign of an attempt beside it.
_NEEDS_A_HINT = (
    IntentKind.DONT_KNOW,
    IntentKind.SKIP,
    IntentKind.STOP,
    IntentKind.THINKING,
    IntentKind.COURTESY,
)


@dataclass(frozen=True)
class Leaning:
    """The likeliest purpose other than an answer, its score, and its lead over being an answer."""

    kind: IntentKind
    score: float
    lead: float
    on_topic: float


def leaning(text: str, question: Question) -> Leaning:
    found, on_topic = signs(text), nearness(text, question)
    scored = {IntentKind(kind): score for kind, score in scores("replies", text, found).items()}
    as_answer = scored.pop(IntentKind.ANSWER) + max(0.0, on_topic - _UNRELATED)
    if "asks only" in found:
        scored[IntentKind.CLARIFY] += max(0.0, on_topic - _ABOUT_THE_QUESTION / 2)
    kind = max((each for each in scored if _is_possible(each, {*found})), key=scored.__getitem__)
    score = scored[kind]
    clarifies = kind is IntentKind.CLARIFY and (
        on_topic >= _ABOUT_THE_QUESTION or (score >= _CLEAR and "employer" not in found)
    )
    if kind in ENQUIRIES or ("asks only" in found and kind in _MAY_ENQUIRE and not clarifies):
        kind = _asked_about(text, kind, score)
    return Leaning(kind, score, score - as_answer, on_topic)


def _is_possible(kind: IntentKind, found: set[str]) -> bool:
    if kind in ENQUIRIES:
        return bool(found & {"asks only", "question mark", "plea", "topics", "subjects", "employer"})
    # "Do I lose points for skipping?" does not ask to skip.
    asks_about_it = {"asks only", "topics"} <= found and "plea" not in found
    return kind not in _NEEDS_A_HINT or (
        kind in found and not (found & {"attempt", "others"} or asks_about_it)
    )


def _asked_about(text: str, kind: IntentKind, score: float) -> IntentKind:
    """A question that names what it is about needs no guess."""
    subjects = named("subjects", text)
    if "hiring" in subjects or (named("topics", text) and not subjects):
        return IntentKind.PROCESS_QUESTION
    # To look up small talk costs little, whereas to wave away a real question is rude.
    doubtful = kind is IntentKind.OFF_TOPIC and score < _CLEAR
    about_the_job = subjects or (kind is IntentKind.CLARIFY and pattern("employer").search(plain(text)))
    return IntentKind.COMPANY_QUESTION if doubtful or about_the_job else kind


def nearness(text: str, question: Question) -> float:
    """How near the text comes to the question, or to anything that a good answer to it says."""
    vectors = encoder().embed([text, question.wording, *(each.text for each in question.criteria)])
    return float((vectors[1:] @ vectors[0]).max())


def signs(text: str) -> list[str]:
    """The hints in the text. Each counts differently in a question, a plea and a story."""
    reading, words = read(text), plain(text)
    hints = [
        name for name in texts(Language.EN, "intents")["hints"] if pattern(f"hints.{name}").search(words)
    ]
    hints += [group for group in ("topics", "subjects") if named(group, text)]
    hints += ["employer"] * bool(pattern("employer").search(words)) + ["question mark"] * reading.asks
    if reading.asked and not reading.stated:
        form = "asks only"
    else:
        form = "tells" if pattern("stories").search(words) else "pleads" if "plea" in hints else "states"
    return [form, *hints, *(f"{form} {hint}" for hint in hints)]
