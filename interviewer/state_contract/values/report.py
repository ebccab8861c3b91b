"""The one model that every report format is rendered from."""

from datetime import datetime
from enum import StrEnum

from pydantic import Field

from .base import Language, Share, Value, Words
from .candidate import Skill
from .evaluation import Finding, Grade, Reason
from .plan import Mode
from .question import Origin, QuestionKind


class Recommendation(StrEnum):
    ADVANCE = "advance"
    HOLD = "hold"
    DO_NOT_ADVANCE = "do_not_advance"
    INSUFFICIENT_EVIDENCE = "insufficient_evidence"


class Interval(Value):
    low: float
    high: float


class Override(Value):
    question_id: str
    score: Share
    reason: Words
    by: str
    at: datetime


class Outcome(StrEnum):
    ADVANCE = "advance"
    HOLD = "hold"
    DO_NOT_ADVANCE = "do_not_advance"


class Decision(Value):
    outcome: Outcome
    reason: str = ""
    by: str
    at: datetime


class AnswerReport(Value):
    question_id: str
    question: str
    answer: str
    score: Share | None = Field(description="After any override; null when not asked or not assessed.")
    grade: Grade | None
    evidence: tuple[str, ...] = Field(description="Exact quotes from the answer.")
    kind: QuestionKind
    origin: Origin
    competency: str
    counted: bool = Field(description="Whether the question belongs to the total.")
    source: str = Field(default="", description="The line of the posting or resume that it serves.")
    follow_ups: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    red_flags: tuple[Finding, ...] = ()
    reason: Reason | None = None
    judge: str = ""
    needs_review: bool = False
    judged_score: Share | None = Field(default=None, description="The judge's score, before any override.")
    seconds: float | None = Field(default=None, description="Time taken to answer. Never scored.")


class CompetencyReport(Value):
    name: str
    weight: Share
    score: Share | None
    rationale: str
    minimum: Share = 0.0


class MustHaveReport(Value):
    question_id: str
    requirement: str
    answer: str
    met: bool | None = Field(description="Null when it was not asked, or the answer was not clear.")


class ClaimStatus(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    UNCONFIRMED = "unconfirmed"
    NOT_PROBED = "not_probed"


class ClaimReport(Value):
    claim: str
    status: ClaimStatus
    quotes: tuple[str, ...] = ()


class Record(Value):
    """How the report came about."""

    interview_id: str = ""
    mode: Mode
    kit_version: int
    judges: tuple[str, ...] = ()
    fallbacks: tuple[str, ...] = Field(default=(), description="Agents whose step the embedded engine took.")
    started_at: datetime | None = None
    finished_at: datetime | None = None
    consented_at: datetime | None = None
    overrides: tuple[Override, ...] = ()
    decision: Decision | None = None


class Report(Value):
    candidate: str = ""
    job: str
    language: Language
    total: float | None = Field(ge=0, le=100)
    interval: Interval | None
    coverage: Share
    complete: bool = Field(description="False when stopped early or under 75% coverage; then not ranked.")
    structured: bool = Field(description="False when the total rests on questions outside the kit.")
    recommendation: Recommendation
    assessment: str
    strengths: tuple[str, ...]
    weaknesses: tuple[str, ...]
    competencies: tuple[CompetencyReport, ...]
    answers: tuple[AnswerReport, ...]
    must_haves: tuple[MustHaveReport, ...] = ()
    skills: tuple[Skill, ...] = ()
    claims: tuple[ClaimReport, ...] = ()
    next_round: tuple[str, ...] = ()
    for_staff: tuple[str, ...] = Field(default=(), description="Requests and questions passed to staff.")
    record: Record
