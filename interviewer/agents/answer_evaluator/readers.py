"""Which local models read an answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from interviewer.models import encoder, entailment
from interviewer.models.download import HubModel

from .wording import HANGUL


@dataclass(frozen=True)
class Reader:
    """An encoder, which finds the evidence, and an entailment model. Weights are fitted for each reader."""

    name: str
    encoder: HubModel
    entailment: HubModel

    def vectors(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return np.array([each.vector for each in encoder.encoder(self.encoder).encode(texts)])


ENGLISH = Reader("english", encoder.SMALL, entailment.ENGLISH)
# The small encoder reads English almost as well as the large one, and Korean much worse.
MULTILINGUAL = Reader("multilingual", encoder.LARGE, entailment.MULTILINGUAL)
READERS = (ENGLISH, MULTILINGUAL)


def reader_of(texts: Iterable[str]) -> Reader:
    return MULTILINGUAL if any(HANGUL.search(text) for text in texts) else ENGLISH
