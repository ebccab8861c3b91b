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
LOGITS, WIDTH = 3, 768
STATE = 3 * WIDTH

Pair = tuple[str, str]


class Entailment:
    """Loaded when the first pair is read. It reads `WINDOW` tokens, so pass sentences and not documents."""

    def __init__(self, load: Callable[[], Network]) -> None:
        self._network = once(load)
        self._remembered = lru_cache(4096)(self._run)

    def read(self, pairs: Sequence[Pair]) -> NDArray[np.float32]:
        """For each (premise, hypothesis): the logits of entailed, neutral and contradicted, then the state.

        The state is what the classifier reads, and an earlier layer's mean over the pair and the hypothesis.
        """
        # The longest go first, so that no core is left with one at the end.
        distinct = sorted(dict.fromkeys(pairs), key=lambda pair: -len(pair[0]))
        read = dict(zip(distinct, on_all_cores(self._remembered, distinct), strict=True))
        return np.array([read[pair] for pair in pairs], np.float32).reshape(len(pairs), LOGITS + STATE)

    def _run(self, pair: Pair) -> NDArray[np.float32]:
        network = self._network()
        opening, closing = network.markers()
        hypothesis = network.tokenize(pair[1].strip())[: WINDOW // 2]
        premise = network.tokenize(pair[0].strip())[: WINDOW - len(hypothesis) - 3]
        tokens = [opening, *premise, closing, *hypothesis, closing]
        shares = np.ones((2, len(tokens)), np.float32)
        shares[1, : len(premise) + 2] = 0
        return network.run(tokens, shares=shares / shares.sum(axis=1, keepdims=True)).ravel()


_MODELS = {
    MULTILINGUAL: Entailment(lambda: Network(prepared(MULTILINGUAL))),
    ENGLISH: Entailment(lambda: Network(prepared(ENGLISH))),
}


def entailment(model: HubModel = MULTILINGUAL) -> Entailment:
    return _MODELS[model]
