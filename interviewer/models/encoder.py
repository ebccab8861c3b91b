"""The multilingual sentence encoders: vectors for search, and for finding evidence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .download import HubModel, prepared
from .network import Network, on_all_cores, once

SMALL = HubModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)
LARGE = HubModel(
    "sentence-transformers/paraphrase-multilingual-mpnet-base-v2", "4328cf26390c98c5e3c738b4460a05b95f4911f5"
)
# The length that the model was trained on. A longer text is read in windows.
_TOKENS = 126


@dataclass(frozen=True)
class Encoded:
    """A text's unit vector, and its word pieces with a unit vector each. `▁` opens a word."""

    vector: NDArray[np.float32]
    pieces: tuple[str, ...]
    piece_vectors: NDArray[np.float32]


class Encoder:
    """The model is loaded when the first text is encoded."""

    def __init__(self, name: str, size: int, load: Callable[[], Network]) -> None:
        self.name, self._size = name, size
        self._network = once(load)
        self._vector = lru_cache(4096)(lambda text: self._encode(text).vector)
        self._encoded = lru_cache(512)(self._encode)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit row for each text."""
        return np.array(on_all_cores(self._vector, texts), np.float32).reshape(len(texts), self._size)

    def encode(self, texts: Sequence[str]) -> list[Encoded]:
        return on_all_cores(self._encoded, texts)

    def _encode(self, text: str) -> Encoded:
        network = self._network()
        tokens = network.tokenize(text)
        opening, closing = network.markers()
        windows = [
            network.run([opening, *tokens[start : start + _TOKENS], closing])
            for start in range(0, len(tokens) or 1, _TOKENS)
        ]
        return Encoded(
            _unit(np.concatenate(windows).mean(axis=0)),
            tuple(map(network.piece, tokens)),
            _unit(np.concatenate([window[1:-1] for window in windows])),
        )


def _unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


_ENCODERS = {
    SMALL: Encoder(SMALL.name, 384, lambda: Network(prepared(SMALL))),
    LARGE: Encoder(LARGE.name, 768, lambda: Network(prepared(LARGE))),
}


def encoder(model: HubModel = SMALL) -> Encoder:
    return _ENCODERS[model]
