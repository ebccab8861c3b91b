"""Whether a story is about what the question asked for."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from interviewer.state_contract import Question

from .credit import graded, said
from .cues import cue
from .evidence import passage, weigh
from .protocol import Ruling
from .readers import Reader, reader_of
from .weights import fitted, linear
from .wording import particular

# The log-odds at which relevance begins to earn credit, and at which it earns all of it.
_RAMP = (-1.25, 0.5)
# The log-odds between which a person should look.
_DOUBT = (-2.0, 0.75)


@dataclass(frozen=True)
class Bearing:
    """`subject` is a vector for what was asked, and `told` has one for each sentence."""

    reader: Reader
    measures: tuple[float, ...]
    subject: NDArray[np.float32]
    told: NDArray[np.float32]

    def nearness(self, story: NDArray[np.float32], centres: NDArray[np.float32]) -> float:
        """All questions sound alike, and so do all stories, so each is seen apart from its kind's centre."""
        asked, told = self.subject - centres[0], story - centres[1]
        return float(asked @ told / np.linalg.norm(asked) / np.linalg.norm(told))

    def features(self, centres: NDArray[np.float32]) -> list[float]:
        return [*self.measures, self.nearness(self.told.mean(axis=0), centres)]


def rule_on_relevance(question: Question, sentences: Mapping[int, str]) -> Ruling:
    found = bearing(question, sentences)
    centres = fitted()[f"centres.{found.reader.name}"]
    odds = linear(f"relevance.{found.reader.name}", found.features(centres))
    nearest = int(np.argmax([found.nearness(vector, centres) for vector in found.told]))
    ruling = graded(float(np.interp(odds, _RAMP, [0, 1])), [list(sentences)[nearest]])
    return ruling.replace(doubtful=_DOUBT[0] < odds < _DOUBT[1])


def bearing(question: Question, sentences: Mapping[int, str]) -> Bearing:
    subject = question.topic or " ".join(cue("story_frame").sub(" ", question.text).split()) or question.text
    own, told = _own_criteria(question), list(sentences.values())
    # The subject is read without the question, which would answer it.
    passages = [passage(text, question.text, sentences) for text in own] or [passage(subject, "", sentences)]
    wanted = [f"{question.competency} {subject}".strip(), *own]
    measures = (
        max(math.tanh(said(evidence) / 4) for evidence in weigh(passages)),
        math.log(1 + len(particular(wanted) & particular(told))),
    )
    reader = reader_of([question.text, *told])
    return Bearing(reader, measures, reader.vectors(wanted).mean(axis=0), reader.vectors(told))


def _own_criteria(question: Question) -> Sequence[str]:
    return [criterion.text for criterion in question.criteria if not criterion.aspect]
