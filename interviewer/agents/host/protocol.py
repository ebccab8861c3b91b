"""What the host asks of an engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from interviewer.state_contract import Language, Persona

if TYPE_CHECKING:
    from interviewer.knowledge.company import Chunk


@dataclass(frozen=True)
class Enquiry:
    """A candidate's question about the job. `rejected` is a response that they said was not it."""

    text: str
    language: Language
    persona: Persona
    search: Callable[[str, int], Sequence[Chunk]]
    rejected: str = ""


class Responder(Protocol):
    def answer(self, enquiry: Enquiry) -> str | None:
        """An answer that rests on what `search` finds, or None if nothing found answers it."""
