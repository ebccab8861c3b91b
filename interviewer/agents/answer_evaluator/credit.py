"""Turns the evidence for a statement into a ruling."""

import math
from collections.abc import Sequence

import numpy as np

from interviewer.state_contract import Question, Verdict

from .arithmetic import MET
from .evidence import MEASURES, Evidence
from .protocol import MISSING, Ruling
from .reference import SOURCE
from .weights import fitted, linear
from .wording import wording

_LEAST_CREDIT = 0.1
_COVERAGE = [MEASURES.index(name) for name in ("aligned", "cosine", "recalled", "length")]


def said(evidence: Evidence) -> float:
    """The log-odds that the answer says the statement."""
    return linear(f"said.{evidence.model.name}", evidence.features)


def opposed(evidence: Evidence) -> float:
    """The log-odds that the answer says the opposite."""
    return linear(f"opposed.{evidence.model.name}", evidence.features)


def coverage(evidence: Evidence, odds: float, question: Question) -> list[float]:
    """What people weigh when they mark against a model answer. Of a long one, they ask for less."""
    length = math.log(1 + sum(len(wording(criterion.text).stems) for criterion in question.criteria))
    return [odds, *evidence.measures[_COVERAGE], length]


def ruling_on(evidence: Evidence, question: Question) -> Ruling:
    odds = said(evidence)
    if opposed(evidence) > max(odds, 0):
        return Ruling(verdict=Verdict.CONTRADICTED, sentences=evidence.cited)
    credit = float(np.interp(odds, fitted()[f"ramp.{evidence.model.name}"], [0, 1]))
    if question.source == SOURCE:
        credit = covered(linear("coverage", coverage(evidence, odds, question)))
    return graded(credit, evidence.cited)


def covered(coverage: float) -> float:
    return float(np.interp(coverage, fitted()["ramp.coverage"], [0, 1]))


def graded(credit: float, sentences: Sequence[int]) -> Ruling:
    if credit < _LEAST_CREDIT:
        return MISSING
    verdict = Verdict.MET if credit >= MET else Verdict.PARTIAL
    return Ruling(verdict=verdict, sentences=tuple(sentences), credit=min(credit, 1))
