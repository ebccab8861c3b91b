"""Whether an answer is followed up, and on what. The same rule holds for every candidate."""

from interviewer.state_contract import (
    Aspect,
    Criterion,
    Exchange,
    Finding,
    Grade,
    IntentKind,
    Kit,
    Origin,
    QuestionKind,
    Verdict,
)

from ..intent_router.cues import pattern, plain
from ..planner.progress import spare_turns


def gap_to_probe(kit: Kit, history: tuple[Exchange, ...]) -> Criterion | None:
    """The weightiest criterion that the latest answer left open and no follow-up has aimed at."""
    if not history or history[-1].intent.kind is not IntentKind.ANSWER:
        return None
    question, evaluation = history[-1].question, history[-1].evaluation
    if evaluation is None:
        return None
    aims = [
        exchange.question.follow_up.aim
        for exchange in history
        if exchange.question.id == question.id and exchange.question.follow_up and exchange.evaluation
    ]
    allowed = kit.limits.follow_ups if question.origin is Origin.CORE else min(1, kit.limits.follow_ups)
    if len(aims) >= allowed or spare_turns(kit, history) <= 0:
        return None
    if question.kind is QuestionKind.MUST_HAVE:
        return next(iter(question.criteria), None) if evaluation.score is None else None
    # After two replies that earned nothing, or "I have not done that", another try would only be unkind.
    if aims and (not evaluation.score or lacks_experience(history[-1])):
        return None
    gaps = [finding for finding in evaluation.gaps if finding.criterion.text not in aims]
    if evaluation.grade is Grade.EXCELLENT:
        # A good first answer must have the same chance to fill a gap in the total as a poor one.
        gaps = [gap for gap in gaps if question.origin is Origin.CORE and gap.verdict is not Verdict.PARTIAL]
    return max(gaps, key=_urgency).criterion if gaps else None


def lacks_experience(exchange: Exchange) -> bool:
    """Whether a request for a story got "I have not done that"."""
    disclaims = pattern("follow_up.disclaims", "interview").search(plain(exchange.reply.text))
    return exchange.question.kind is QuestionKind.EXPERIENCE and bool(disclaims)


def _urgency(gap: Finding) -> tuple[bool, bool, bool, float]:
    """There must be a story, and on the subject, before its parts can be asked for."""
    aspect = gap.criterion.aspect
    wide = gap.verdict is not Verdict.PARTIAL
    return (
        wide,
        wide and aspect is Aspect.SITUATION,
        wide and aspect is Aspect.RELEVANCE,
        gap.criterion.weight,
    )
