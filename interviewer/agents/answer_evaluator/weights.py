"""The embedded judge's fitted weights, which `scripts/fit_scoring.py` writes."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from interviewer.data import FOLDER

FILE = FOLDER / "scoring_weights.npz"


@cache
def fitted() -> dict[str, NDArray[Any]]:
    with np.load(FILE) as stored:
        return dict(stored)


def linear(name: str, features: ArrayLike) -> float:
    """The last weight is the intercept."""
    weights = fitted()[name]
    return float(np.asarray(features, np.float64) @ weights[:-1] + weights[-1])
