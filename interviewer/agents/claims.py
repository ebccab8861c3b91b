"""Finds where answers speak of a resume's claims. The planner and the report writer both ask."""

import re
from collections.abc import Sequence

import numpy as np

from interviewer.models.encoder import encoder
from interviewer.state_contract import Claim, Exchange, evaluated
from interviewer.text.sentences import split_sentences

# The cosine from which a sentence retells a claim, rather than merely sharing its subject.
_RETOLD = 0.72
# The same figures show the same deed, whatever words are around them.
_FIGURE = re.compile(r"(?<![A-Za-z\d.])(?!(?:19|20)\d\d(?!\d))\d+(?:[.,]\d+|\d)")
_PER_FIGURE = 0.15


def retold(claims: Sequence[Claim], history: tuple[Exchange, ...]) -> dict[Claim, str]:
    """The claims that an answer has spoken of, each with the id of the closest answer's question."""
    if not claims:
        return {}
    claimed = encoder().embed([claim.text for claim in claims])
    best = np.full(len(claims), _RETOLD)
    found: dict[Claim, str] = {}
    for question_id, (_, evaluation) in evaluated(history).items():
        if evaluation.findings and (sentences := split_sentences(evaluation.answer)):
            figures = {*_FIGURE.findall(evaluation.answer)}
            shared = np.array([len(figures.intersection(_FIGURE.findall(claim.text))) for claim in claims])
            closeness = (claimed @ encoder().embed(sentences).T).max(axis=1) + _PER_FIGURE * shared
            found |= {claims[int(index)]: question_id for index in np.flatnonzero(closeness > best)}
            best = np.maximum(best, closeness)
    return found
