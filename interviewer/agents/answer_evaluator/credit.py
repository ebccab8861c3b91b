"""Turns the evidence for a statement into a ruling."""

import math
from collections.abc import Sequence

import numpy as np

from interviewer.state_contract import Question, Verdict

from .arithmetic import MET
from .evidence import MEASURES, Evidence
from .protocol import MISSING, Ruling
from .readers import ENGLISH, MULTILINGUAL
from .reference import SOURCE
from .weights import fitted, linear
from .wording import wording

_LEAST_CREDIT = 0.1
_MOST_WORDS = 0.75
_SURE, _UNLIKELY = 1.0, -1.0
_UNSUPPORTED_CREDIT = 0.2
_COVERAGE = [MEASURES.index(name) for name in ("aligned", "recalled")]


def said(evidence: Evidence) -> float:
    """The log-odds that the answer says the statement."""
    return linear(f"said.{evidence.reader.name}", evidence.features)


def opposed(evidence: Evidence) -> float:
    """The log-odds that the answer says the opposite."""
    return linear(f"opposed.{evidence.reader.name}", evidence.features)


def coverage(evidence: Evidence, odds: float, question: Question) -> list[float]:
    """What people weigh when they mark against a model answer. Of a long one, they ask for less."""
    length = math.log(1 + sum(len(wording(criterion.text).stems) for criterion in question.criteria))
    return [odds, *evidence.measures[_COVERAGE], length]


def ruling_on(evidence: Evidence, question: Question) -> Ruling:
    """The fitted weights decide, except where the words and the entailment model plainly agree."""
    literal, denied = evidence["literal"] >= _MOST_WORDS, evidence["denied"] > 0
    if literal and not denied and evidence["entailed_alone"] > (0 if evidence["literal"] == 1 else _SURE):
        return graded(1, evidence.cited)
    odds = said(evidence)
    dismissed = evidence["denied"] >= _MOST_WORDS and not evidence.entails
    if dismissed or (opposed(evidence) > max(odds, 0) and (denied or evidence.contradicts)):
        ruling = Ruling(verdict=Verdict.CONTRADICTED, sentences=evidence.cited)
    elif question.source == SOURCE and evidence.reader == ENGLISH:
        # People's marks against a reference are at hand in English only.
        measures = coverage(evidence, linear("marked", evidence.strict_features), question)
        ruling = graded(covered(linear("coverage", measures)), evidence.cited)
    else:
        credit = float(np.interp(odds, fitted()[f"ramp.{evidence.reader.name}"], [0, 1]))
        ruling = MISSING if _groundless(evidence, odds) else graded(credit, evidence.cited)
    return ruling.replace(doubtful=evidence.reader == MULTILINGUAL and _unsupported(ruling, evidence))


def _groundless(evidence: Evidence, odds: float) -> bool:
    """Part credit cites a sentence, so an unlikely point needs a word or the entailment model behind it."""
    return odds < _UNLIKELY and not evidence["recalled"] and not evidence.entails


def _unsupported(ruling: Ruling, evidence: Evidence) -> bool:
    """The multilingual weights err often enough that a person checks a verdict that rests on them alone."""
    if ruling.verdict is Verdict.MET:
        return not evidence.entails and not evidence["recalled"]
    return not evidence["denied"] and not evidence.contradicts and evidence["literal"] >= _MOST_WORDS


def unproven(ruling: Ruling) -> Ruling:
    """Little credit, and a person's review if the models would have given it all."""
    if not ruling.credit:
        return ruling
    capped = graded(min(ruling.credit, _UNSUPPORTED_CREDIT), ruling.sentences)
    return capped.replace(doubtful=ruling.verdict is Verdict.MET)


def covered(coverage: float) -> float:
    return float(np.interp(coverage, fitted()["ramp.coverage"], [0, 1]))


def graded(credit: float, sentences: Sequence[int]) -> Ruling:
    if credit < _LEAST_CREDIT:
        return MISSING
    verdict = Verdict.MET if credit >= MET else Verdict.PARTIAL
    return Ruling(verdict=verdict, sentences=tuple(sentences), credit=min(credit, 1))
