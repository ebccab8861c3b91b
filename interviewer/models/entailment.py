"""The entailment models: does one text say what another says, or the opposite?"""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .download import HubModel, prepared
from .network import WINDOW, Network, on_all_cores, once

MULTILINGUAL = HubModel(
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7", "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
)
ENGLISH = HubModel("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb")
LOGITS, STATE = 3, 768

Pair = tuple[str, str]


class Entailment:
    """Loaded when the first pair is read. It reads `WINDOW` tokens, so pass sentences and not documents."""

    def __init__(self, load: Callable[[], Network]) -> None:
        self._network = once(load)
        self._remembered = lru_cache(4096)(self._run)

    def probabilities(self, pairs: Sequence[Pair]) -> NDArray[np.float32]:
        """For each (premise, hypothesis): entailed, neutral, contradicted."""
        odds = np.exp(self.read(pairs)[:, :LOGITS])
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def read(self, pairs: Sequence[Pair]) -> NDArray[np.float32]:
        """For each pair, the three logits and then the state that they were read from."""
        distinct = list(dict.fromkeys(pairs))
        read = dict(zip(distinct, on_all_cores(self._remembered, distinct), strict=True))
        return np.array([read[pair] for pair in pairs], np.float32).reshape(len(pairs), LOGITS + STATE)

    def _run(self, pair: Pair) -> NDArray[np.float32]:
        network = self._network()
        opening, closing = network.markers()
        hypothesis = network.tokenize(pair[1].strip())[: WINDOW // 2]
        premise = network.tokenize(pair[0].strip())[: WINDOW - len(hypothesis) - 3]
        return network.run([opening, *premise, closing, *hypothesis, closing]).ravel()


_MODELS = {
    MULTILINGUAL: Entailment(lambda: Network(prepared(MULTILINGUAL))),
    ENGLISH: Entailment(lambda: Network(prepared(ENGLISH))),
}


def entailment(model: HubModel = MULTILINGUAL) -> Entailment:
    return _MODELS[model]
