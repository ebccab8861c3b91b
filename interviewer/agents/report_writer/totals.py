"""The arithmetic of a report. Rankings use it too, so a total is worked out in one way only."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from interviewer.state_contract import Interval, Kit, Recommendation

ENOUGH_COVERAGE = 0.75
# A 90% interval. Scores that happen to agree still carry the judge's error, hence the floor on spread.
_Z = 1.645
_LEAST_SPREAD = 0.2


class Mark(NamedTuple):
    """One question that belongs to the total. Its score is None when it is unknown."""

    competency: str
    score: float | None


@dataclass(frozen=True)
class Totals:
    total: float | None
    interval: Interval | None
    coverage: float
    competencies: dict[str, float | None]


def add_up(kit: Kit, marks: Sequence[Mark]) -> Totals:
    """A competency's weight is shared equally among its questions; unknown scores stay out."""
    counts = Counter(mark.competency for mark in marks)
    shares = {competency.name: kit.share(competency) for competency in kit.competencies}
    known = [
        (m.competency, shares[m.competency] / counts[m.competency], m.score)
        for m in marks
        if m.score is not None
    ]
    by_competency = {name: _mean([score for each, _, score in known if each == name]) for name in shares}
    coverage = sum(weight for _, weight, _ in known)
    if not known:
        return Totals(None, None, 0.0, by_competency)
    weighted = [(weight / coverage, score) for _, weight, score in known]
    mean = sum(weight * score for weight, score in weighted)
    squares = sum(weight**2 for weight, _ in weighted)
    spread = sum(weight * (score - mean) ** 2 for weight, score in weighted)
    variance = spread / (1 - squares) if len(known) > 1 and squares < 1 else 0.25
    margin = _Z * sqrt(max(variance, _LEAST_SPREAD**2) * squares)
    interval = Interval(low=_points(mean - margin), high=_points(mean + margin))
    return Totals(_points(mean), interval, round(coverage, 4), by_competency)


def recommend(kit: Kit, totals: Totals, *, complete: bool) -> Recommendation:
    """A competency under its minimum, or with a minimum and no score, keeps a candidate on hold."""
    if totals.total is None or not complete:
        return Recommendation.INSUFFICIENT_EVIDENCE
    if totals.total < kit.thresholds.hold:
        return Recommendation.DO_NOT_ADVANCE
    short = any((totals.competencies[each.name] or 0) < each.minimum for each in kit.competencies)
    return Recommendation.HOLD if short or totals.total < kit.thresholds.advance else Recommendation.ADVANCE


def _mean(scores: list[float]) -> float | None:
    return round(sum(scores) / len(scores), 4) if scores else None


def _points(share: float) -> float:
    return round(100 * min(1.0, max(0.0, share)), 1)
