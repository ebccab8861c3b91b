"""The question generator's one judgement: wording."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from interviewer.state_contract import Criterion, Kit, Question

if TYPE_CHECKING:
    from ..tools import Lookups


@dataclass(frozen=True)
class Brief:
    """`fault` says why a wording may not go out, or gives None if it may."""

    kit: Kit
    question: Question
    lookups: Lookups
    fault: Callable[[str], str | None]


class QuestionWriter(Protocol):
    def follow_up(self, brief: Brief, aim: Criterion) -> str:
        """Ask for the missing criterion without giving it away."""

    def personal(self, brief: Brief) -> str:
        """Word a question on the candidate's own claim or skill."""
