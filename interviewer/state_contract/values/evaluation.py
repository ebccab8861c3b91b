"""What the judge found in an answer."""

from enum import StrEnum

from .base import Share, Value
from .question import Criterion


class Verdict(StrEnum):
    MET = "met"
    PARTIAL = "partial"
    MISSING = "missing"
    CONTRADICTED = "contradicted"


class Grade(StrEnum):
    EXCELLENT = "excellent"
    ADEQUATE = "adequate"
    INSUFFICIENT = "insufficient"


class Reason(StrEnum):
    """Why a score is 0 without verdicts (the first three), or why there is none."""

    SKIPPED = "skipped"
    DONT_KNOW = "dont_know"
    UNANSWERED = "unanswered"
    NOT_ASKED = "not_asked"
    NO_CRITERIA = "no_criteria"
    NOT_ASSESSED = "not_assessed"


class Finding(Value):
    """A criterion's verdict. Sentence numbers start at 1, and code turns them into the quotes."""

    criterion: Criterion
    verdict: Verdict
    credit: Share
    sentences: tuple[int, ...] = ()
    quotes: tuple[str, ...] = ()


class Evaluation(Value):
    """The judgement of all that was said for one question."""

    question_id: str
    answer: str
    score: Share | None
    grade: Grade | None
    findings: tuple[Finding, ...] = ()
    red_flags: tuple[Finding, ...] = ()
    reason: Reason | None = None
    judge: str = ""
    needs_review: bool = False

    @property
    def evidence(self) -> tuple[str, ...]:
        """The quotes that earned credit, once each."""
        earned = (finding for finding in self.findings if finding.credit > 0)
        return tuple(dict.fromkeys(quote for finding in earned for quote in finding.quotes))

    @property
    def gaps(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.verdict is not Verdict.MET)
