"""The report writer's one judgement: prose about scores that code has already settled."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from interviewer.state_contract import AnswerReport, Grade, Kit

from .totals import Totals

if TYPE_CHECKING:
    from ..tools import Lookups

_MOST_POINTS = 3


@dataclass(frozen=True)
class Facts:
    """Code picks which answers are strengths and weaknesses; a narrator only words them."""

    kit: Kit
    totals: Totals
    scored: tuple[AnswerReport, ...]
    lookups: Lookups

    @property
    def strong(self) -> list[AnswerReport]:
        return [a for a in self._best_first() if a.grade is not Grade.INSUFFICIENT][:_MOST_POINTS]

    @property
    def weak(self) -> list[AnswerReport]:
        strong = self.strong
        rest = (a for a in reversed(self._best_first()) if a.grade is not Grade.EXCELLENT and a not in strong)
        return list(rest)[:_MOST_POINTS]

    def _best_first(self) -> list[AnswerReport]:
        return sorted(self.scored, key=lambda answer: -(answer.score or 0))


@dataclass(frozen=True)
class Narrative:
    """`rationales` has one entry for each competency that has a score."""

    assessment: str
    strengths: tuple[str, ...]
    weaknesses: tuple[str, ...]
    rationales: dict[str, str]


class Narrator(Protocol):
    def narrate(self, facts: Facts) -> Narrative: ...
