"""What a candidate may see of a report.

Fields are copied by name, so a field that is added to the report stays out until it is added here.
The report's prose stays out too, because it quotes criteria.
"""

from typing import Self

from interviewer.state_contract import Grade, Language, Origin, Reason, Report, Share, Skill, Value


class CompetencyFeedback(Value):
    name: str
    score: Share | None


class AnswerFeedback(Value):
    question_id: str
    question: str
    follow_ups: tuple[str, ...]
    answer: str
    score: Share | None
    grade: Grade | None
    reason: Reason | None
    evidence: tuple[str, ...]
    competency: str
    counted: bool


class Feedback(Value):
    candidate: str
    job: str
    language: Language
    total: float | None
    coverage: Share
    complete: bool
    competencies: tuple[CompetencyFeedback, ...]
    answers: tuple[AnswerFeedback, ...]
    skills: tuple[Skill, ...]

    @classmethod
    def of(cls, report: Report) -> Self:
        # A question that was never asked is still the kit's secret, and a must-have implies a decision.
        asked = tuple(
            answer
            for answer in report.answers
            if answer.reason is not Reason.NOT_ASKED and answer.origin is not Origin.MUST_HAVE
        )
        return cls.model_validate(report.replace(answers=asked), from_attributes=True)
