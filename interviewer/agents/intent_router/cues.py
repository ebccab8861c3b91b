"""Reads a reply clause by clause, and sets the stock phrases apart from whatever else it says."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from interviewer.data import any_language, texts
from interviewer.state_contract import IntentKind, Language


class Mark(StrEnum):
    """A stock phrase whose meaning depends on the question or on the previous turn."""

    YES = "yes"
    NO = "no"
    OKAY = "okay"
    NO_EXPERIENCE = "no_experience"
    NOTHING_MORE = "nothing_more"
    NOT_THAT = "not_that"
    EXCUSE = "excuse"


Cue = IntentKind | Mark

# Stock phrases are short. Not searching a longer clause also keeps the time linear.
_LONGEST_PHRASE = 220
_LONGEST_SEARCH = 2000
_QUOTED = re.compile(r'(?<=\w)[,:]? ?["“][^"“”]{1,200}["”]')
_HANGUL_GAP = re.compile(r"(?<=[가-힣]) | (?=[가-힣])")


@dataclass(frozen=True)
class Reading:
    """`rest` holds the clauses that are neither a stock phrase nor filler; they are `stated` or `asked`.

    `asks` needs only a question mark, whereas `asked` needs the grammar of a question.
    """

    cues: frozenset[Cue]
    rest: str
    stated: str
    asked: str
    asks: bool


def read(text: str) -> Reading:
    cues: set[Cue] = set()
    rest, stated, asked = [], list[str](), list[str]()
    for clause in _clauses(text):
        found, own = _parse(clause)
        cues.update(found)
        if own is not None:
            rest.append(clause)
            (asked if pattern("questions").search(own + "?" * ("?" in clause)) else stated).append(clause)
    asks = bool(asked) or any("?" in clause for clause in rest)
    return Reading(frozenset(cues), " ".join(rest), " ".join(stated), " ".join(asked), asks)


def plain(text: str) -> str:
    """The text as patterns see it: no case, punctuation or chat spelling, and no spaces in Korean."""
    folded = re.sub(r"['’`]", "", unicodedata.normalize("NFC", text).casefold())
    for slip, meant in (pair for language in Language for pair in texts(language, "intents")["slips"]):
        folded = re.sub(slip, meant, folded)
    words = re.findall(r"[^\W_]+", folded)
    return _HANGUL_GAP.sub("", " ".join(_spellings().get(word, word) for word in words))


def pattern(key: str, area: str = "intents") -> re.Pattern[str]:
    return any_language(area, key)


def named(group: str, text: str) -> list[str]:
    """Which of the host's `topics` (of the interview) or `subjects` (of the job) the text mentions."""
    words = plain(text[:_LONGEST_SEARCH])
    names = texts(Language.EN, "host")[group]
    return [name for name in names if pattern(f"{group}.{name}", "host").search(words)]


def _clauses(text: str) -> list[str]:
    # Reported speech belongs to the story, so its punctuation must not make clauses of it.
    joined = _QUOTED.sub(lambda quote: re.sub(r"\W+", " ", quote[0]), unicodedata.normalize("NFC", text))
    parts = [clause for part in pattern("breaks").split(joined.lower()) if (clause := part.strip())]
    return [part for part in parts if part != "?"]


def _parse(clause: str) -> tuple[list[Cue], str | None]:
    """The clause's cues, and its own words if it has any."""
    if len(clause) > _LONGEST_PHRASE:
        return [], ""
    words, found = plain(clause), list[Cue]()
    if not words:
        return [], ""
    while words:
        if matched := [cue for cue, phrase in _phrases().items() if phrase.search(words)]:
            return found + matched, None
        leads = ((cue, lead.match(words)) for cue, lead in _leads().items())
        cue, lead = next(((cue, lead) for cue, lead in leads if lead), (None, None))
        shorter = (words[lead.end() :] if lead else pattern("trailers").sub("", words)).strip()
        if shorter == words:
            return found, words
        found, words = found + ([cue] if cue else []), shorter
    return found, None


def _cue(name: str) -> Cue:
    return Mark(name) if name in set(Mark) else IntentKind(name)


@cache
def _phrases() -> dict[Cue, re.Pattern[str]]:
    return {_cue(name): pattern(f"phrases.{name}") for name in texts(Language.EN, "intents")["phrases"]}


@cache
def _leads() -> dict[Cue | None, re.Pattern[str]]:
    """Words that open a clause and are peeled off it; some are a cue in themselves."""
    names = texts(Language.EN, "intents")["leads"]
    return {None if name == "filler" else _cue(name): pattern(f"leads.{name}") for name in names}


@cache
def _spellings() -> dict[str, str]:
    pairs = (pair for language in Language for pair in texts(language, "intents")["spellings"])
    return {short: meant for meant, *shorts in pairs for short in shorts}
