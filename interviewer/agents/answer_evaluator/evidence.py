"""Finds the sentences that bear on a statement, and measures them for the fitted weights."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from interviewer.models.encoder import encoder
from interviewer.models.entailment import LOGITS, STATE, WIDTH, Pair, entailment

from .likeness import Likeness
from .readers import READERS, Reader, reader_of
from .wording import plainly, wording

_CONTEXT_WORDS = 30
_MOST_SENTENCES = 3
_PASSAGE_BYTES = 400
# A further sentence is read if it is nearly as close as the best, or covers more of the statement.
_NEARLY = 0.8
_ADDS = 0.04

MEASURES = (
    "aligned",
    "aligned_best",
    "cosine",
    "recalled",
    "literal",
    "denied",
    "length",
    "entailed",
    "contradicted",
    "entailed_alone",
    "contradicted_alone",
    "literal_entailed",
)


@dataclass(frozen=True)
class Passage:
    """The sentences to read for a statement: after the question, and the best one by itself."""

    cited: tuple[int, ...]
    reader: Reader
    pairs: tuple[Pair, Pair]
    likeness: tuple[float, ...]


@dataclass(frozen=True)
class Evidence:
    cited: tuple[int, ...]
    reader: Reader
    measures: NDArray[np.float64]
    state: NDArray[np.float32]

    @property
    def features(self) -> NDArray[np.float64]:
        return np.concatenate([self.measures, self.state])

    @property
    def strict_features(self) -> NDArray[np.float64]:
        """Of the states, only what the entailment model's own classifier reads."""
        return np.concatenate([self.measures, self.state.reshape(2, STATE)[:, :WIDTH].ravel()])

    def __getitem__(self, measure: str) -> float:
        return float(self.measures[MEASURES.index(measure)])

    @property
    def entails(self) -> bool:
        """The entailment model's own reading, which is stricter than the fitted one."""
        return max(self["entailed"], self["entailed_alone"]) > 0

    @property
    def contradicts(self) -> bool:
        return max(self["contradicted"], self["contradicted_alone"]) > 0


def passage(statement: str, question: str, sentences: Mapping[int, str]) -> Passage:
    """`sentences` are keyed by their numbers. Each is looked at, however long the answer."""
    numbers, texts = list(sentences), list(sentences.values())
    reader = reader_of([statement, question, *texts])
    like = Likeness(statement, question, texts, encoder(reader.encoder))
    best, *others = sorted(range(len(texts)), key=like.closeness, reverse=True)
    chosen, cited = [best], [best]
    for index in others:
        adds = like.aligned([*chosen, index]) - like.aligned(chosen) >= _ADDS
        fits = sum(len(texts[each].encode()) for each in (*chosen, index)) <= _PASSAGE_BYTES
        near = like.closeness(index) >= _NEARLY * like.closeness(best)
        if (adds or near) and fits and len(chosen) < _MOST_SENTENCES:
            chosen.append(index)
            cited += [index] * near
    context = " ".join(question.split()[-_CONTEXT_WORDS:])[-_PASSAGE_BYTES // 2 :]
    read = {index: plainly(texts[index]) for index in sorted(chosen)}
    premise = " ".join([context, *read.values()])
    likeness = (
        like.aligned(chosen),
        like.aligned([best]),
        float(like.cosines[chosen].max()),
        like.recalled(chosen),
        like.recalled([best], given=1),
        like.denied(best),
        math.log(1 + len(wording(statement).stems)),
    )
    hypothesis = plainly(statement)
    pairs = (premise, hypothesis), (read[best], hypothesis)
    return Passage(tuple(numbers[index] for index in sorted(cited)), reader, pairs, likeness)


def weigh(passages: Sequence[Passage]) -> list[Evidence]:
    """All the passages are read in one go, so that every core is used."""
    read = {}
    for reader in READERS:
        pairs = [pair for each in passages if each.reader == reader for pair in each.pairs]
        read[reader] = dict(zip(pairs, entailment(reader.entailment).read(pairs), strict=True))
    return [_evidence(each, *(read[each.reader][pair] for pair in each.pairs)) for each in passages]


def _evidence(found: Passage, in_context: NDArray[np.float32], alone: NDArray[np.float32]) -> Evidence:
    odds = [*_log_odds(in_context), *_log_odds(alone)]
    # Where the words are the statement's own, the entailment model is rarely wrong.
    literal = found.likeness[MEASURES.index("literal")]
    measures = np.array([*found.likeness, *odds, literal * (odds[0] + odds[2]) / 2])
    return Evidence(
        found.cited, found.reader, measures, np.concatenate([in_context[LOGITS:], alone[LOGITS:]])
    )


def _log_odds(read: NDArray[np.float32]) -> tuple[float, float]:
    entailed, neutral, contradicted = map(float, read[:LOGITS])
    return entailed - np.logaddexp(neutral, contradicted), contradicted - np.logaddexp(neutral, entailed)
