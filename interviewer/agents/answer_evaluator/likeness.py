"""How much of a statement some sentences cover, by their words and by the encoder's vectors."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from interviewer.models.encoder import Encoded, Encoder

from .cues import listed
from .wording import wording

# Words that the question already holds show little.
_GIVEN = 0.2


class Likeness:
    """One statement against each sentence of an answer."""

    def __init__(self, statement: str, question: str, sentences: Sequence[str], encoder: Encoder) -> None:
        stated, *said = encoder.encode([statement, *sentences])
        self._stated = wording(statement)
        self._given = wording(question).stems
        self._said = [wording(sentence) for sentence in sentences]
        self._weights = _weights(stated, self._given)
        self._matches = np.array(
            [(stated.piece_vectors @ each.piece_vectors.T).max(axis=1, initial=0) for each in said]
        )
        self.cosines: NDArray[np.float32] = np.array([each.vector @ stated.vector for each in said])

    def aligned(self, chosen: Sequence[int]) -> float:
        """The mean of each word piece's best match."""
        return float(self._matches[list(chosen)].max(axis=0) @ self._weights)

    def recalled(self, chosen: Sequence[int], given: float = _GIVEN) -> float:
        """The share of the statement's words that are used."""
        used = {stem for index in chosen for stem in self._said[index].stems}
        weights = {stem: given if stem in self._given else 1.0 for stem in sorted(self._stated.stems)}
        return sum(weight for stem, weight in weights.items() if stem in used) / (sum(weights.values()) or 1)

    def denied(self, index: int) -> float:
        """The share of the statement's words that one of the two denies and the other affirms."""
        said = self._said[index]
        flipped = (said.denied ^ self._stated.denied) & said.stems & self._stated.stems
        return len(flipped) / (len(self._stated.stems) or 1)

    def closeness(self, index: int) -> float:
        return self.aligned([index]) + float(self.cosines[index]) / 2 + self.recalled([index]) / 2


def _weights(stated: Encoded, given: frozenset[str]) -> NDArray[np.float64]:
    """Each word counts once, however many pieces it has, and grammar counts for almost nothing."""
    words: list[list[str]] = []
    for piece in stated.pieces:
        if piece.startswith("▁") or not words:
            words.append([])
        words[-1].append(piece.lstrip("▁"))
    weights = []
    for pieces in words:
        stems = wording("".join(pieces)).stems
        weight = 0.05 if not stems else _GIVEN if stems <= given else 1.0
        counted = [bool(re.search(r"\w", piece)) and piece not in listed("endings") for piece in pieces]
        weights += [weight * counts / max(sum(counted), 1) for counts in counted]
    return np.asarray(np.array(weights) / (sum(weights) or 1))
