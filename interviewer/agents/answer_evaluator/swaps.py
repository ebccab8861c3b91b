"""Catches an answer that gives one of two compared things the other's properties.

Such an answer has all the right words, so each statement is read again with the two things exchanged.
"""

import re
from collections.abc import Mapping, Sequence
from statistics import fmean

from interviewer.state_contract import Question, Verdict

from .credit import said
from .cues import cue, has, listed
from .evidence import Evidence, passage, weigh
from .protocol import MISSING, Ruling
from .wording import stem

# Below these log-odds a statement is simply not made, and by how much tells nothing.
_UNSAID = -2.0
# How much likelier the exchanged statement has to be: by itself, or on average over the answer.
_ALONE, _TOGETHER = 2.5, 1.1


def swaps(
    question: Question, read: Sequence[tuple[str, Mapping[int, str]]], weighed: Sequence[Evidence]
) -> list[Ruling | None]:
    """For each statement and the sentences read for it, the ruling if they have it the wrong way round."""
    pair = _compared(question)
    mirrored = {
        place: passage(mirror, question.text, sentences)
        for place, (statement, sentences) in enumerate(read)
        if pair and (mirror := _exchanged(statement, *pair)) != statement
    }
    mirrors = dict(zip(mirrored, weigh(list(mirrored.values())), strict=True))
    leans = {
        place: max(said(mirror), _UNSAID) - max(said(weighed[place]), _UNSAID)
        for place, mirror in mirrors.items()
    }
    throughout = bool(leans) and fmean(leans.values()) >= _TOGETHER
    return [
        _against(mirrors[place]) if leans.get(place, 0) > (0 if throughout else _ALONE) else None
        for place in range(len(read))
    ]


def _against(mirror: Evidence) -> Ruling:
    return Ruling(verdict=Verdict.CONTRADICTED, sentences=mirror.cited) if said(mirror) > 0 else MISSING


def _compared(question: Question) -> tuple[str, str] | None:
    """The two things that the criteria are about, or else the one and what the question pairs it with."""
    pairs = [list(filter(None, found.groups())) for found in cue("paired").finditer(question.text)]
    if not pairs or has("asks_own_conduct", question.text):
        return None
    names = [_subject(criterion.text, question.text) for criterion in question.criteria]
    subjects = {_key(name): name for name in names if name}
    if len(subjects) == 1:
        for pair in pairs:
            if subjects.keys() & set(map(_key, pair)):
                subjects = {_key(name): name for name in pair} | subjects
    if len(subjects) != 2:
        return None
    one, other = subjects.values()
    return one, other


def _subject(criterion: str, question: str) -> str:
    """The criterion's opening words, as far as the question has them too."""
    asked = [_key(word) for word in re.findall(r"[\w+#-]+", question)]
    words: list[str] = []
    for word in cue("article").sub("", criterion).split():
        name = cue("subject_marker").sub("", word)
        if name in listed("function") or not any(each.startswith(_key(name)) for each in asked):
            break
        words.append(name)
        if name != word:
            break
    return " ".join(words)


def _key(name: str) -> str:
    return " ".join(stem(word) for word in name.split())


def _exchanged(statement: str, *pair: str) -> str:
    one, other = (re.sub(r"(?<!s)s$", "", name) for name in pair)
    names = "|".join(map(re.escape, sorted((one, other), key=len, reverse=True)))
    return re.sub(
        rf"(?<!\w)(?:{names})",
        lambda found: other if found[0].casefold() == one.casefold() else one,
        statement,
        flags=re.IGNORECASE,
    )
