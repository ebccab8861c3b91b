"""Reads a story as a whole: whether it is about what was asked, and whether it tells of a real incident."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from interviewer.data import texts
from interviewer.models.entailment import LOGITS, WIDTH, entailment
from interviewer.state_contract import Question

from .credit import graded
from .cues import cue
from .protocol import Ruling
from .readers import Reader, reader_of
from .weights import fitted, linear
from .wording import particular, wording

# The log-odds at which relevance begins to earn credit, and at which it earns all of it.
_RAMP = (-1.75, 0.0)
# The log-odds between which a person should look.
_DOUBT = (-2.0, 0.75)
# A stretch fits the entailment model's window. Of a long story, those nearest the subject are read.
_STRETCH_BYTES = 800
_MOST_STRETCHES = 2


@dataclass(frozen=True)
class Stretch:
    """Sentences in a row. `subject` is a vector for what was asked, and `told` has one for each sentence."""

    reader: Reader
    sentences: Mapping[int, str]
    subject: NDArray[np.float32]
    told: NDArray[np.float32]

    def nearness(self, centres: NDArray[np.float32], story: NDArray[np.float32] | None = None) -> float:
        """All questions sound alike, and so do all stories, so each is seen apart from its kind's centre."""
        asked = self.subject - centres[0]
        told = (self.told.mean(axis=0) if story is None else story) - centres[1]
        return float(asked @ told / np.linalg.norm(asked) / np.linalg.norm(told))


@dataclass(frozen=True)
class Reading:
    """A stretch, and what the entailment model makes of it beside "this is about the subject"."""

    stretch: Stretch
    shared_words: int
    own_words: int
    read: NDArray[np.float32]

    def relevance_features(self, centres: NDArray[np.float32]) -> NDArray[np.float64]:
        entailed, neutral, contradicted = self.read[:LOGITS]
        measures = (
            self.stretch.nearness(centres),
            math.log(1 + self.shared_words),
            entailed - np.logaddexp(neutral, contradicted),
            entailed - contradicted,
        )
        return np.concatenate([measures, self.read[-WIDTH:]])

    @property
    def incident_features(self) -> NDArray[np.float64]:
        return np.concatenate([[math.log(1 + self.own_words)], self.read[-2 * WIDTH : -WIDTH]])


def rule_on_whole(question: Question, sentences: Mapping[int, str]) -> tuple[Ruling, float]:
    """The ruling on relevance, and the log-odds that the story tells of a real incident."""
    found = stretches(question, sentences)
    name = found[0].reader.name
    centres = fitted()[f"centres.{name}"]
    found.sort(key=lambda stretch: stretch.nearness(centres), reverse=True)
    readings = read_whole(question, found[:_MOST_STRETCHES])
    odds = [linear(f"relevance.{name}", each.relevance_features(centres)) for each in readings]
    best = readings[int(np.argmax(odds))].stretch
    nearest = int(np.argmax([best.nearness(centres, vector) for vector in best.told]))
    ruling = graded(float(np.interp(max(odds), _RAMP, [0, 1])), [list(best.sentences)[nearest]])
    incident = max(linear(f"incident.{name}", each.incident_features) for each in readings)
    return ruling.replace(doubtful=_DOUBT[0] < max(odds) < _DOUBT[1]), incident


def stretches(question: Question, sentences: Mapping[int, str]) -> list[Stretch]:
    reader = reader_of([question.text, *sentences.values()])
    parts: list[dict[int, str]] = []
    for number, sentence in sentences.items():
        if not parts or len(" ".join([*parts[-1].values(), sentence]).encode()) > _STRETCH_BYTES:
            parts.append({})
        parts[-1][number] = sentence
    subject = reader.vectors(_wanted(question)).mean(axis=0)
    return [Stretch(reader, part, subject, reader.vectors(list(part.values()))) for part in parts]


def read_whole(question: Question, found: list[Stretch]) -> list[Reading]:
    about = texts(question.language, "scoring")("about", subject=subject_of(question).rstrip("."))
    pairs = [(" ".join(stretch.sentences.values()), about) for stretch in found]
    wanted, asked = particular(_wanted(question)), wording(question.text).stems
    words = [particular(stretch.sentences.values()) for stretch in found]
    outputs = entailment(found[0].reader.entailment).read(pairs)
    return [
        Reading(stretch, len(told & wanted), len(told - wanted - asked), read)
        for stretch, told, read in zip(found, words, outputs, strict=True)
    ]


def subject_of(question: Question) -> str:
    return question.topic or " ".join(cue("story_frame").sub(" ", question.text).split()) or question.text


def _wanted(question: Question) -> list[str]:
    own = [criterion.text for criterion in question.criteria if not criterion.aspect]
    return [f"{question.competency} {subject_of(question)}".strip(), *own]
