"""Questions and the criteria that answers are checked against."""

from enum import StrEnum

from .base import Language, Value, Weight, Words


class QuestionKind(StrEnum):
    KNOWLEDGE = "knowledge"
    SITUATIONAL = "situational"
    EXPERIENCE = "experience"
    MUST_HAVE = "must_have"


class Origin(StrEnum):
    """Why a question is asked. Only core questions make a total that can be ranked."""

    CORE = "core"
    MUST_HAVE = "must_have"
    RESUME = "resume"
    SKILL = "skill"
    OUTSIDE = "outside"


class Aspect(StrEnum):
    """The parts of a story, which the evaluator adds to an experience question's own criteria."""

    RELEVANCE = "relevance"
    SITUATION = "situation"
    ACTION = "action"
    RESULT = "result"
    REFLECTION = "reflection"


class Criterion(Value):
    """One short checkable statement. Its probe asks for it without giving it away."""

    text: Words
    probe: str = ""
    weight: Weight = 1.0
    aspect: Aspect | None = None


class FollowUp(Value):
    text: Words
    aim: str = ""


class Question(Value):
    """A planned question. While it is being asked, it may carry a lead-in and a follow-up."""

    id: Words
    text: Words
    kind: QuestionKind
    language: Language
    competency: str = ""
    topic: str = ""
    source: str = ""
    origin: Origin = Origin.CORE
    criteria: tuple[Criterion, ...] = ()
    red_flags: tuple[Words, ...] = ()
    rephrased: str = ""
    lead_in: str = ""
    follow_up: FollowUp | None = None

    @property
    def wording(self) -> str:
        """What is being asked right now."""
        return self.follow_up.text if self.follow_up else self.text

    @property
    def planned(self) -> Question:
        return self.replace(lead_in="", follow_up=None)
