"""A job's candidates side by side."""

from enum import StrEnum

from .base import Language, Share, Value
from .report import Interval, Outcome, Recommendation


class Standing(StrEnum):
    """Only `ranked` rows have a rank."""

    RANKED = "ranked"
    UNSTRUCTURED = "unstructured"
    NEEDS_RESCORE = "needs_rescore"
    INCOMPLETE = "incomplete"
    FAILED = "failed"


class RankingRow(Value):
    """`scores` follows the order of `Ranking.competencies`."""

    candidate: str
    standing: Standing
    interview_id: str = ""
    rank: int | None = None
    total: float | None = None
    interval: Interval | None = None
    coverage: Share | None = None
    recommendation: Recommendation | None = None
    too_close_to_call: bool = False
    scores: tuple[Share | None, ...] = ()
    not_asked: tuple[str, ...] = ()
    asked_outside_kit: tuple[str, ...] = ()
    decision: Outcome | None = None
    error: str = ""


class Ranking(Value):
    """`too_close_to_call` on a row compares it with its neighbours in rank."""

    job: str
    language: Language
    kit_version: int
    judge: str
    competencies: tuple[str, ...]
    rows: tuple[RankingRow, ...]
    left_out: tuple[str, ...] = ()
