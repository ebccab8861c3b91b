"""Finds the parts of a story in an answer to an experience question."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from interviewer.models.encoder import encoder
from interviewer.state_contract import Aspect, Question

from .credit import graded, said
from .cues import cue, has, listed
from .evidence import MEASURES, passage, weigh
from .protocol import MISSING, Ruling
from .weights import linear
from .wording import stem, wording

PARTS = (Aspect.SITUATION, Aspect.ACTION, Aspect.RESULT, Aspect.REFLECTION)
SIGNS = ("past", "own_deed", "number", "occasion", "outcome", "lesson", "generality")
# The log-odds at which an aspect begins to earn credit, and at which it earns all of it.
_RAMP = (-1.0, 0.5)
_RELEVANCE_RAMP = (-0.5, 0.5)
_CONCRETE_WORDS = 6
_MOST_CITED = 2


def rule_on_story(question: Question, sentences: Mapping[int, str]) -> dict[Aspect, Ruling]:
    told = {number: text for number, text in sentences.items() if not wording(text).is_list}
    if not told:
        return dict.fromkeys(Aspect, MISSING)
    features = sentence_features(list(told.values()))
    rulings = {}
    for part in PARTS:
        odds = {number: linear(f"story.{part}", row) for number, row in zip(told, features, strict=True)}
        best, *others = sorted(odds, key=odds.__getitem__, reverse=True)[:_MOST_CITED]
        cited = [best, *(number for number in others if odds[number] >= _RAMP[1])]
        rulings[part] = graded(float(np.interp(odds[best], _RAMP, [0, 1])), cited)
    measures, cited = relevance_features(question, told)
    credit = float(np.interp(linear("story.relevance", measures), _RELEVANCE_RAMP, [0, 1]))
    return rulings | {Aspect.RELEVANCE: graded(credit, cited)}


def sentence_features(sentences: Sequence[str]) -> NDArray[np.float64]:
    signs = [[*(has(sign, text) for sign in SIGNS), *_concreteness(text)] for text in sentences]
    return np.hstack([np.array(signs, np.float64), [each.vector for each in encoder().encode(sentences)]])


def relevance_features(question: Question, sentences: Mapping[int, str]) -> tuple[list[float], list[int]]:
    """How far the story tells what was asked for, and the job's criteria; and where it does."""
    subject = " ".join(cue("story_frame").sub(" ", question.text).split()) or question.text
    own = [criterion.text for criterion in question.criteria if not criterion.aspect]
    # The question is left out of the first reading, where it would answer itself.
    asked, *criteria = weigh(
        [passage(subject, "", sentences), *(passage(text, question.text, sentences) for text in own)]
    )
    topic, *said_vectors = encoder().encode([f"{question.competency} {subject}".strip(), *sentences.values()])
    nearest = sorted((float(each.vector @ topic.vector) for each in said_vectors), reverse=True)[:3]
    shown = sum(math.tanh(said(evidence) / 4) for evidence in criteria) / (len(criteria) or 1)
    likeness = (asked.measures[MEASURES.index(name)] for name in ("aligned", "cosine", "recalled"))
    return [said(asked), *likeness, sum(nearest) / len(nearest), shown], list(asked.cited)


def _concreteness(sentence: str) -> tuple[float, float]:
    """How many words could not stand in any story at all, and the share that could."""
    stems = wording(sentence).stems
    concrete = len(stems - {stem(word) for word in listed("generic")})
    return min(concrete, _CONCRETE_WORDS) / _CONCRETE_WORDS, 1 - concrete / (len(stems) or 1)
