"""The multilingual entailment model: does one text say what another says, or the opposite?"""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .download import HubModel, prepared
from .network import WINDOW, Network, on_all_cores, once

MODEL = HubModel(
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7", "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
)


class Entailment:
    """The model is loaded when the first pair is read."""

    name = MODEL.name

    def __init__(self, load: Callable[[], Network] = lambda: Network(prepared(MODEL))) -> None:
        self._network = once(load)
        self._read = lru_cache(16384)(self._logits)

    def probabilities(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float32]:
        """For each (premise, hypothesis): entailed, neutral, contradicted.

        A pair is read up to `WINDOW` tokens, so pass sentences and not documents.
        """
        distinct = list(dict.fromkeys(pairs))
        read = dict(zip(distinct, on_all_cores(self._read, distinct), strict=True))
        odds = np.exp(np.array([read[pair] for pair in pairs], np.float32).reshape(len(pairs), 3))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def _logits(self, pair: tuple[str, str]) -> NDArray[np.float32]:
        network = self._network()
        opening, closing = network.markers()
        hypothesis = network.tokenize(pair[1].strip())[: WINDOW // 2]
        premise = network.tokenize(pair[0].strip())[: WINDOW - len(hypothesis) - 3]
        return network.run([opening, *premise, closing, *hypothesis, closing]).ravel()


entailment = once(Entailment)
