"""The Korean morphological analyser, loaded once and only when Korean is met."""

import threading
from functools import cache
from typing import Any

_LOADING = threading.Lock()


def kiwi() -> Any:
    with _LOADING:
        return _load()


@cache
def _load() -> Any:
    from kiwipiepy import Kiwi

    return Kiwi(num_workers=1, load_multi_dict=False, load_typo_dict=False)
