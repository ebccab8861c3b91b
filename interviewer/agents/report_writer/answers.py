"""Lists each question with what was said and what it earned."""

from interviewer.state_contract import (
    AnswerReport,
    Evaluation,
    MustHaveReport,
    Origin,
    Question,
    Reason,
    State,
    evaluated,
)

from ..answer_evaluator.assess import grade_of
from .totals import ENOUGH_COVERAGE, Mark, add_up


def is_structured(state: State) -> bool:
    """A person's interview counts as the kit's if it covers the kit, or asks nothing outside it."""
    done = evaluated(state.history)
    if all(question.origin is not Origin.OUTSIDE for question, _ in done.values()):
        return True
    asked = [Mark(q.competency, 1.0 if q.id in done else None) for q in state.position.questions]
    return add_up(state.position, asked).coverage >= ENOUGH_COVERAGE


def answer_reports(state: State, *, structured: bool) -> tuple[AnswerReport, ...]:
    """The kit's questions in order, asked or not, and then the others."""
    done, core = evaluated(state.history), {question.id: question for question in state.position.questions}
    others = [q for q, _ in done.values() if q.id not in core and q.origin is not Origin.MUST_HAVE]
    competencies = {competency.name for competency in state.position.competencies}
    reports = []
    for question in (*core.values(), *others):
        if structured:
            counted = question.id in core
        else:
            counted = question.id in done and question.competency in competencies
        evaluation = done[question.id][1] if question.id in done else _not_asked(question)
        reports.append(_answer_report(question, evaluation, counted, state))
    return tuple(reports)


def must_have_reports(state: State) -> tuple[MustHaveReport, ...]:
    done = {question_id: evaluation for question_id, (_, evaluation) in evaluated(state.history).items()}
    overridden = {override.question_id: override.score for override in state.overrides}
    reports = []
    for question in state.position.must_haves:
        evaluation = done.get(question.id) or _not_asked(question)
        score = overridden.get(question.id, evaluation.score)
        reports.append(
            MustHaveReport(
                question_id=question.id,
                # The posting's line may demand more than was asked, or stand behind two must-haves.
                requirement=question.text,
                answer=evaluation.answer,
                met=None if score is None else score >= 0.5,
            )
        )
    return tuple(reports)


def _not_asked(question: Question) -> Evaluation:
    return Evaluation(question_id=question.id, answer="", score=None, grade=None, reason=Reason.NOT_ASKED)


def _answer_report(question: Question, evaluation: Evaluation, counted: bool, state: State) -> AnswerReport:
    exchanges = [exchange for exchange in state.history if exchange.question.id == question.id]
    follow_ups = (exchange.question.follow_up.text for exchange in exchanges if exchange.question.follow_up)
    times = [exchange.reply.seconds for exchange in exchanges if exchange.reply.seconds is not None]
    overrides = [override.score for override in state.overrides if override.question_id == question.id]
    score = overrides[-1] if overrides else evaluation.score
    return AnswerReport(
        question_id=question.id,
        question=question.text,
        answer=evaluation.answer,
        score=score,
        grade=grade_of(overrides[-1]) if overrides else evaluation.grade,
        evidence=evaluation.evidence,
        kind=question.kind,
        origin=question.origin,
        competency=question.competency,
        counted=counted,
        source=question.source,
        follow_ups=tuple(dict.fromkeys(follow_ups)),
        findings=evaluation.findings,
        red_flags=evaluation.red_flags,
        reason=evaluation.reason,
        judge=evaluation.judge,
        needs_review=evaluation.needs_review and not overrides,
        judged_score=evaluation.score,
        seconds=round(sum(times), 1) if times else None,
    )
