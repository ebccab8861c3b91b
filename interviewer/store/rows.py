"""What the store gives back about interviews."""

from datetime import datetime
from enum import StrEnum

from interviewer.state_contract import (
    Decision,
    Interval,
    InterviewPlan,
    Mode,
    Origin,
    Reason,
    Recommendation,
    Reply,
    Report,
    Turn,
    Value,
)


class Status(StrEnum):
    """`working` has a step to finish before its next turn; `closing` has only its report to write."""

    INVITED = "invited"
    WORKING = "working"
    WAITING = "waiting"
    CLOSING = "closing"
    FINISHED = "finished"


class Summary(Value):
    """The few figures of a report that lists and rankings need, so that they load no transcript."""

    kit_version: int
    total: float | None
    interval: Interval | None
    coverage: float
    complete: bool
    structured: bool
    recommendation: Recommendation
    competencies: dict[str, float | None]
    scores: dict[str, float | None]
    planned: tuple[str, ...]
    asked: tuple[str, ...]
    outside: tuple[str, ...]
    judges: tuple[str, ...]
    needs_attention: bool

    @classmethod
    def of(cls, report: Report, plan: InterviewPlan) -> Summary:
        counted = [answer for answer in report.answers if answer.counted]
        overridden = {override.question_id for override in report.record.overrides}
        return cls(
            kit_version=report.record.kit_version,
            total=report.total,
            interval=report.interval,
            coverage=report.coverage,
            complete=report.complete,
            structured=report.structured,
            recommendation=report.recommendation,
            competencies={competency.name: competency.score for competency in report.competencies},
            scores={answer.question_id: answer.score for answer in counted},
            planned=tuple(question.id for question in plan.questions),
            asked=tuple(
                answer.question_id for answer in report.answers if answer.reason is not Reason.NOT_ASKED
            ),
            outside=tuple(answer.question for answer in report.answers if answer.origin is Origin.OUTSIDE),
            judges=tuple({a.judge: None for a in counted if a.judge and a.question_id not in overridden}),
            needs_attention=bool(report.for_staff) or any(answer.needs_review for answer in counted),
        )


class InterviewRow(Value):
    id: str
    job_id: str
    candidate_id: str
    candidate: str
    mode: Mode
    status: Status
    warnings: tuple[str, ...]
    judge: str
    summary: Summary | None
    decision: Decision | None
    notion_page: str | None
    batch_key: str | None
    invite: str | None
    invite_expires_at: datetime | None
    created_at: datetime
    updated_at: datetime
    consented_at: datetime | None
    started_at: datetime | None
    finished_at: datetime | None

    @property
    def judges(self) -> set[str]:
        """The judge that was meant to score, and any that stood in for it."""
        return {self.judge, *(self.summary.judges if self.summary else ())}

    @property
    def alias(self) -> str:
        """Stands for a name that is hidden or unknown."""
        return f"#{self.id[:6]}"


class TurnRow(Value):
    interview_id: str
    number: int
    turn: Turn
    reply: Reply | None
    thumb: bool | None
    asked_at: datetime
