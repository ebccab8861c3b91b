"""Turns verdicts into credit, a score and a grade, in the same way for every judge."""

from collections.abc import Sequence

from interviewer.state_contract import Aspect, Finding, Grade, Verdict

from .protocol import Ruling

EXCELLENT = 0.7
ADEQUATE = 0.4
MET = 0.75
# Each verdict's least, standard and most credit.
_BANDS = {Verdict.MET: (MET, 1.0, 1.0), Verdict.PARTIAL: (0.01, 0.5, MET)}
_AT_MOST_ADEQUATE = 0.65
_AT_MOST_INSUFFICIENT = 0.25
# A story has substance when its job criteria earn this much on average.
_SUBSTANCE = 0.5


def grade_of(score: float) -> Grade:
    if score >= EXCELLENT:
        return Grade.EXCELLENT
    return Grade.ADEQUATE if score >= ADEQUATE else Grade.INSUFFICIENT


def credit_of(ruling: Ruling) -> float:
    least, standard, most = _BANDS.get(ruling.verdict, (0.0, 0.0, 0.0))
    return standard if ruling.credit is None else min(max(ruling.credit, least), most)


def score_of(findings: Sequence[Finding], red_flags: Sequence[Finding] = ()) -> float:
    """The weighted mean of the credits, under the caps that no amount of polish lifts."""
    caps = [1.0, *_story_caps(findings)]
    if any(flag.verdict is Verdict.MET for flag in red_flags):
        caps.append(_AT_MOST_ADEQUATE)
    return round(min(_mean(findings), *caps), 3)


def must_have_score(findings: Sequence[Finding]) -> float | None:
    verdicts = {finding.verdict for finding in findings}
    if Verdict.CONTRADICTED in verdicts:
        return 0.0
    return 1.0 if verdicts == {Verdict.MET} else None


def _story_caps(findings: Sequence[Finding]) -> list[float]:
    aspects = {finding.criterion.aspect: finding.credit for finding in findings if finding.criterion.aspect}
    if not aspects:
        return []
    own = [finding for finding in findings if not finding.criterion.aspect]
    substance = _mean(own) if own else 1.0
    relevance, action = aspects.get(Aspect.RELEVANCE, 1.0), aspects.get(Aspect.ACTION, 1.0)
    elsewhere = relevance == 0 or (relevance < MET and substance < _SUBSTANCE)
    if elsewhere or aspects.get(Aspect.SITUATION) == action == 0:
        return [_AT_MOST_INSUFFICIENT]
    return [_AT_MOST_ADEQUATE] if substance < _SUBSTANCE or min(relevance, action) < MET else []


def _mean(findings: Sequence[Finding]) -> float:
    earned = sum(finding.credit * finding.criterion.weight for finding in findings)
    return earned / sum(finding.criterion.weight for finding in findings)
