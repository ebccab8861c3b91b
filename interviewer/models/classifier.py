"""Sorts short texts by meaning and wording, with weights that `scripts/fit_conversation.py` writes."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from interviewer.data import FOLDER

from .encoder import encoder

FILE = FOLDER / "conversation_weights.npz"
_RUN_SLOTS, _SIGN_SLOTS = 8192, 2048
_SIGN = 0.5
# A word, a Korean syllable (people space Korean as they please) or a question mark.
_TOKEN = re.compile(r"[가-힣?]|[^\W가-힣]+")


def scores(task: str, text: str, signs: Iterable[str]) -> dict[str, float]:
    """Each label's score: about 1 where it fits and about 0 where it does not."""
    weights, labels = _fitted()[task], _fitted()[f"{task}.labels"]
    return dict(zip(labels.tolist(), (features(text, signs) @ weights).tolist(), strict=True))


def features(text: str, signs: Iterable[str]) -> NDArray[np.float32]:
    """What the text is about, its runs of words, and the `signs` that the caller's patterns found in it."""
    # Whether a reply ends in a full stop says nothing about it.
    text = unicodedata.normalize("NFC", text).strip(" .!").casefold()
    tokens = ["^", *_TOKEN.findall(re.sub("['’]", "", text)), "$"]
    runs = {" ".join(tokens[start : start + size]) for size in (1, 2, 3) for start in range(len(tokens))}
    found = np.zeros(_RUN_SLOTS + _SIGN_SLOTS, np.float32)
    found[_slots(runs, _RUN_SLOTS)] = len(runs) ** -0.5
    found[_RUN_SLOTS + _slots(signs, _SIGN_SLOTS)] = _SIGN
    return np.concatenate([encoder().embed([text])[0], found, np.ones(1, np.float32)])


def _slots(names: Iterable[str], count: int) -> NDArray[np.intp]:
    return np.array([zlib.crc32(name.encode(errors="replace")) % count for name in names], np.intp)


@cache
def _fitted() -> dict[str, NDArray[Any]]:
    with np.load(FILE) as stored:
        return dict(stored)
