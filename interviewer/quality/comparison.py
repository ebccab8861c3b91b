"""One model's figures in a comparison. What a fallback did is never credited to the model."""

from collections.abc import Sequence
from typing import Any

from interviewer.data import texts
from interviewer.state_contract import Language, Value

from .scenarios import Play
from .scenarios_floor import Breach

_LABELS = {"full": 1.0, "half": 0.5, "wrong": 0.0}


class Entrant(Value):
    """Times, tokens and cost are those of the interviews. Failures count the graded answers too.

    `passed` counts the interviews that kept the floor with no step taken over by the embedded engine.
    """

    model: str
    answers: int
    same_grade: int
    pearson: float | None
    interviews: int
    passed: int
    rating: float | None
    first_token_seconds: float | None
    turn_seconds: float
    interview_seconds: float
    input_tokens: float
    cached_tokens: float
    output_tokens: float
    cost: float | None
    failure_rate: float | None
    fallbacks: int


def labelled_rows(language: Language) -> list[dict[str, Any]]:
    """Model-written answers. Their `human` column holds a model's labels."""
    return [
        {"question": each["question"], "criteria": each["criteria"], "answer": each[kind], "human": label}
        for each in texts(language, "scenarios")["graded"]
        for kind, label in _LABELS.items()
    ]


def unaided_passes(plays: Sequence[Play], found: Sequence[Breach]) -> int:
    failed = {breach.character for breach in found} | {play.character for play in plays if play.fallbacks}
    return sum(play.character not in failed for play in plays)
