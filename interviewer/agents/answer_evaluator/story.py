"""Finds the parts of a story in an answer to an experience question."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from interviewer.state_contract import Aspect, Question

from .credit import graded
from .cues import has
from .protocol import MISSING, Ruling
from .readers import Reader, reader_of
from .relevance import rule_on_relevance
from .weights import linear
from .wording import particular, wording

PARTS = (Aspect.SITUATION, Aspect.ACTION, Aspect.RESULT, Aspect.REFLECTION)
SIGNS = ("past", "own_deed", "number", "occasion", "outcome", "lesson", "generality")
# The log-odds at which an aspect begins to earn credit, and at which it earns all of it.
_RAMP = (-1.75, 0.0)
_CONCRETE_WORDS = 6
_MOST_CITED = 2


def rule_on_story(question: Question, sentences: Mapping[int, str]) -> dict[Aspect, Ruling]:
    told = {number: text for number, text in sentences.items() if not wording(text).is_list}
    if not told:
        return dict.fromkeys(Aspect, MISSING)
    reader = reader_of([question.text, *told.values()])
    features = sentence_features(list(told.values()), question, reader)
    rulings = {}
    for part in PARTS:
        odds = {
            number: linear(f"{part}.{reader.name}", row) for number, row in zip(told, features, strict=True)
        }
        best, *others = sorted(odds, key=odds.__getitem__, reverse=True)[:_MOST_CITED]
        cited = [best, *(number for number in others if odds[number] > _RAMP[1])]
        rulings[part] = graded(float(np.interp(odds[best], _RAMP, [0, 1])), cited)
    relevance = rule_on_relevance(question, told)
    if relevance == MISSING or not any(ruling.credit for ruling in rulings.values()):
        # Talk that is plainly about something else, or that tells nothing, is no evidence of any part.
        return dict.fromkeys(Aspect, MISSING)
    return rulings | {Aspect.RELEVANCE: relevance}


def sentence_features(sentences: Sequence[str], question: Question, reader: Reader) -> NDArray[np.float64]:
    given = wording(question.text).stems
    signs = [[*(has(sign, text) for sign in SIGNS), *_concreteness(text, given)] for text in sentences]
    return np.hstack([np.array(signs, np.float64), reader.vectors(sentences)])


def _concreteness(sentence: str, given: frozenset[str]) -> tuple[float, float]:
    """How many words are particular to this story, and the share that are not. The question's own are not."""
    concrete = len(particular([sentence]) - given)
    return min(concrete, _CONCRETE_WORDS) / _CONCRETE_WORDS, 1 - concrete / (
        len(wording(sentence).stems) or 1
    )
