"""Weighs what a reply is for when no stock phrase says so."""

from dataclasses import dataclass

from interviewer.data import texts
from interviewer.models.classifier import scores
from interviewer.models.encoder import encoder
from interviewer.state_contract import IntentKind, Language, Question

from .cues import named, pattern, plain, read

ENQUIRIES = (IntentKind.COMPANY_QUESTION, IntentKind.PROCESS_QUESTION)
# Any two sentences are about this near. Beyond it, nearness to the question speaks for an answer.
_UNRELATED = 0.25
_NEARNESS_WEIGHT = 1.5
_ABOUT_THE_QUESTION = 0.4
_CLEAR = 0.5
# These close a question or the interview, so each needs its own hint, and no sign of an attempt beside it.
_CLOSING = (IntentKind.DONT_KNOW, IntentKind.SKIP, IntentKind.STOP)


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
    bonus = _NEARNESS_WEIGHT * max(0.0, on_topic - _UNRELATED)
    as_answer = scored.pop(IntentKind.ANSWER) + bonus
    if "asks only" in found:
        scored[IntentKind.CLARIFY] += bonus
    hinted = {*found} - ({*_CLOSING} if {"attempt", "others"} & {*found} else set())
    possible = (each for each in scored if each in hinted or each not in (*_CLOSING, IntentKind.COURTESY))
    kind = max(possible, key=scored.__getitem__)
    meant = (
        _asked_about(text, kind, scored[kind], on_topic)
        if "asks only" in found or kind in ENQUIRIES
        else kind
    )
    return Leaning(meant, scored[kind], scored[kind] - as_answer, on_topic)


def _asked_about(text: str, kind: IntentKind, score: float, on_topic: float) -> IntentKind:
    """A question that names what it is about needs no guess."""
    if kind is IntentKind.CLARIFY and (on_topic >= _ABOUT_THE_QUESTION or score >= _CLEAR):
        return kind
    if kind not in (*ENQUIRIES, IntentKind.OFF_TOPIC, IntentKind.CLARIFY, IntentKind.PERSON):
        return kind
    subjects = named("subjects", text)
    if "hiring" in subjects or (named("topics", text) and not subjects):
        return IntentKind.PROCESS_QUESTION
    # To look up small talk costs little, whereas to wave away a real question is rude.
    doubtful = kind is IntentKind.OFF_TOPIC and score < _CLEAR
    return IntentKind.COMPANY_QUESTION if doubtful or (subjects and kind is not IntentKind.PERSON) else kind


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
    hints += ["employer"] * bool(pattern("employer").search(words))
    if reading.asked and not reading.stated:
        form = "asks only"
    else:
        form = "tells" if pattern("stories").search(words) else "pleads" if "plea" in hints else "states"
    return [form, *hints, *(f"{form} {hint}" for hint in hints)]
