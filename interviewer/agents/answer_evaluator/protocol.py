"""The one judgement that the answer evaluator asks for."""

from collections.abc import Sequence
from typing import Protocol

from interviewer.state_contract import Question, Share, Value, Verdict


class Ruling(Value):
    """A verdict on one statement. Sentence numbers start at 1.

    `credit` may grade the verdict within its band. Without it, the verdict earns its standard credit.
    `doubtful` asks a person to look.
    """

    verdict: Verdict
    sentences: tuple[int, ...] = ()
    credit: Share | None = None
    doubtful: bool = False


class Judgement(Value):
    """A ruling for each criterion and each red flag, in the question's order. It holds no answer text."""

    criteria: tuple[Ruling, ...]
    red_flags: tuple[Ruling, ...] = ()
    judge: str
    needs_review: bool = False


class Judge(Protocol):
    @property
    def name(self) -> str:
        """Scores can be ranked together only if judges of the same name gave them."""

    def check(self, question: Question, sentences: Sequence[str]) -> Judgement:
        """Rule on the question's criteria and red flags. `sentences` are masked, in the order said."""


MISSING = Ruling(verdict=Verdict.MISSING)
