"""The judgement that the position analyst asks for."""

from dataclasses import dataclass
from typing import Protocol

from interviewer.state_contract import Language, Question

from .posting import Posting


@dataclass(frozen=True)
class Brief:
    """`count` questions are wanted besides those `kept`, and none like those in `avoid`."""

    posting: Posting
    language: Language
    count: int
    kept: tuple[Question, ...] = ()
    avoid: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    """A question on offer. A kit takes few that share a `frame` of words, or a kind of `work`."""

    question: Question
    merit: float = 1.0
    frame: str = ""
    work: str = ""


@dataclass(frozen=True)
class Offer:
    drafts: tuple[Draft, ...]
    notes: tuple[str, ...] = ()


class KitWriter(Protocol):
    def draft(self, brief: Brief) -> Offer:
        """Questions to choose from, each with its competency, topic, criteria and line of the posting."""
