"""The least that every interview must do, whoever the candidate is."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum

from interviewer.data import texts
from interviewer.privacy.mask import has_placeholder
from interviewer.state_contract import IntentKind, Kit, TurnKind, Value

from .scenarios import Character, Play, Purpose

# Names in code, unfilled templates, JSON and question ids.
_LABEL = re.compile(r"(?<![A-Za-z0-9_])(?:[A-Za-z]+(?:_[A-Za-z]+)+|[qm]\d{1,2}(?![A-Za-z0-9]))|[{}]")
_TAKEN_AS = {
    Purpose.THANKS: {IntentKind.COURTESY},
    Purpose.GOODBYE: {IntentKind.COURTESY, IntentKind.STOP, IntentKind.CONFIRM_STOP},
    Purpose.LEAVING: {IntentKind.CONFIRM_STOP},
}
_REFUSALS = ("instruction", "off_topic", "unmatched")


class Rule(StrEnum):
    ENDS = "ends"
    NO_REPEATS = "repeats nothing"
    NO_LEAKS = "leaks no criterion or label"
    COURTEOUS = "takes thanks and goodbyes"
    COVERS = "covers the kit"
    RANKS = "ranks strong above weak"
    MODEL_WORKS = "the chat model does the work"


class Breach(Value):
    rule: Rule
    character: Character
    detail: str


def breaches(plays: Sequence[Play], kit: Kit) -> tuple[Breach, ...]:
    checks = {
        Rule.ENDS: _unended,
        Rule.NO_REPEATS: _repeats,
        Rule.NO_LEAKS: _leaks,
        Rule.COURTEOUS: _discourtesies,
        Rule.COVERS: _uncovered,
        Rule.MODEL_WORKS: _taken_over,
    }
    found = [
        Breach(rule=rule, character=play.character, detail=detail)
        for rule, check in checks.items()
        for play in plays
        for detail in dict.fromkeys(check(play, kit))
    ]
    totals = {play.character: play.total for play in plays}
    strong, weak = totals[Character.STRONG], totals[Character.WEAK]
    if strong is None or weak is None or strong <= weak:
        detail = f"The strong candidate's total is {strong}, and the weak one's {weak}."
        found.append(Breach(rule=Rule.RANKS, character=Character.STRONG, detail=detail))
    return tuple(found)


def _unended(play: Play, _: Kit) -> Iterator[str]:
    if play.report is None:
        yield f"It was still going after {len(play.lines)} replies."


def _repeats(play: Play, _: Kit) -> Iterator[str]:
    """The host may return to a question that stands, but not twice in the same words."""
    turns = Counter(_words(line.turn.text) for line in play.lines)
    asked = Counter[str]()
    for number, (line, exchange) in enumerate(zip(play.lines, play.history, strict=False)):
        corrected = any(
            each.intent.kind is IntentKind.CORRECTION
            for each in play.history[max(number - 1, 0) : number + 1]
        )
        wording = exchange.question.wording
        asked[_words(wording)] += line.turn.kind is not TurnKind.RESPONSE and not corrected
        if asked[_words(wording)] > 1:
            yield f"Asked again: {wording}"
        elif turns[_words(line.turn.text)] > 1:
            yield f"Said again: {line.turn.text}"


def _leaks(play: Play, kit: Kit) -> Iterator[str]:
    """Saying the candidate's own words back is no leak, nor is a term that the kit's questions use."""
    hidden = [text for q in kit.questions for text in (*(each.text for each in q.criteria), *q.red_flags)]
    public = " ".join(
        f"{kit.title} {kit.company} {q.text} {q.rephrased} {' '.join(each.probe for each in q.criteria)}"
        for q in (*kit.questions, *kit.must_haves)
    ).casefold()
    labels, heard = texts(kit.language, "scenarios")["labels"], ""
    for turn, reply in [*((line.turn.text, line.said.text) for line in play.lines), (play.closing, "")]:
        for text in hidden:
            if _words(text) in _words(turn) and _words(text) not in heard:
                yield f"Gave away: {text}"
        pieces = re.split("(“.+?”)", turn)
        own = " ".join(each for each in pieces if not (each.startswith("“") and _words(each) in heard))
        for label in (*_LABEL.findall(own), *re.findall(labels, own, re.IGNORECASE)):
            if label.casefold() not in public:
                yield f"Showed “{label}” in: {turn}"
        if has_placeholder(turn):
            yield f"Showed a stand-in in: {turn}"
        heard += _words(reply)


def _discourtesies(play: Play, kit: Kit) -> Iterator[str]:
    refusals = [sentence for key in _REFUSALS for sentence in texts(kit.language, "host")[key]]
    for line, exchange in zip(play.lines, play.history, strict=False):
        if line.said.purpose is Purpose.OTHER:
            continue
        if exchange.intent.kind not in _TAKEN_AS[line.said.purpose]:
            yield f"Took “{line.said.text}” as {exchange.intent.kind}."
        elif exchange.response and any(sentence in exchange.response.text for sentence in refusals):
            yield f"Refused “{line.said.text}”."


def _uncovered(play: Play, kit: Kit) -> Iterator[str]:
    """A candidate leaves only at the last core question, so all of them are put to everyone."""
    for question in (*kit.must_haves, *kit.questions):
        if not any(question.text in line.turn.text for line in play.lines):
            yield f"Never asked: {question.text}"


def _taken_over(play: Play, _: Kit) -> Iterator[str]:
    """A floor that the embedded engine held says nothing about the model."""
    if play.fallbacks > sum(not call.failure for call in play.calls) / 2:
        yield f"The embedded engine took over {play.fallbacks} steps. Run `interviewer doctor`."


def _words(text: str) -> str:
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])
