"""Finds where answers speak of a resume's claims. The planner and the report writer both ask."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from interviewer.models.encoder import encoder
from interviewer.state_contract import Claim, Exchange, evaluated
from interviewer.text.sentences import split_sentences

# The cosine from which a sentence retells a claim, rather than merely sharing its subject.
_RETOLD = 0.72


@lru_cache(maxsize=1024)
def vectors(texts: tuple[str, ...]) -> NDArray[np.float32]:
    """Kits, claims and earlier answers are compared again after every topic."""
    return encoder().embed(texts)


def retold(claims: Sequence[Claim], history: tuple[Exchange, ...]) -> dict[Claim, str]:
    """The claims that an answer has spoken of, each with the id of the closest answer's question."""
    if not claims:
        return {}
    claimed = vectors(tuple(claim.text for claim in claims))
    best = np.full(len(claims), _RETOLD)
    found: dict[Claim, str] = {}
    for question_id, (_, evaluation) in evaluated(history).items():
        if evaluation.findings and (sentences := tuple(split_sentences(evaluation.answer))):
            closeness = (claimed @ vectors(sentences).T).max(axis=1)
            found |= {claims[int(index)]: question_id for index in np.flatnonzero(closeness > best)}
            best = np.maximum(best, closeness)
    return found
