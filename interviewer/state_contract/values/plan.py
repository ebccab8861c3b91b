"""What an interview starts from, and what it sets out to ask."""

from enum import StrEnum

from pydantic import Field

from .base import Language, Value
from .conversation import Reply
from .kit import Kit
from .question import Question


class Mode(StrEnum):
    INTERVIEW = "interview"
    PRACTICE = "practice"
    COPILOT = "copilot"
    TRANSCRIPT = "transcript"

    @property
    def led_by_person(self) -> bool:
        return self in (Mode.COPILOT, Mode.TRANSCRIPT)


class KitRequest(Value):
    """`avoid` holds question texts that must stay out, so that practice never shows a hiring kit."""

    language: Language | None = None
    questions: int = Field(default=8, ge=1, le=30)
    start_from: Kit | None = None
    avoid: tuple[str, ...] = ()


class Passage(Value):
    """A question that a person asked, its follow-ups, and the candidate's words alone."""

    question: str
    answer: str
    follow_ups: tuple[str, ...] = ()


class Transcript(Value):
    candidate: str = ""
    passages: tuple[Passage, ...]
    warnings: tuple[str, ...] = ()


class Sources(Value):
    """`posting`, `resume` and `transcript` are references that `Context.read` turns into text."""

    mode: Mode = Mode.INTERVIEW
    posting: str = ""
    resume: str = ""
    transcript: str = ""
    earlier: tuple[str, ...] = ()
    kit_request: KitRequest = KitRequest()


class InterviewPlan(Value):
    """The questions in order, the replies of a transcript, and what earlier interviews showed."""

    mode: Mode
    questions: tuple[Question, ...]
    recorded: tuple[Reply, ...] = ()
    earlier: tuple[str, ...] = ()
