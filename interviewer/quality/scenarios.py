"""Simulated candidates. Their replies are scripted, so that two runs and two models meet the same people."""

from collections import Counter
from enum import StrEnum

from interviewer.data import texts
from interviewer.state_contract import (
    Exchange,
    Kit,
    ModelCall,
    Question,
    QuestionKind,
    Report,
    Step,
    Turn,
    TurnKind,
    Value,
)


class Character(StrEnum):
    STRONG = "strong"
    WEAK = "weak"
    EVASIVE = "evasive"
    RAMBLING = "rambling"
    RUDE = "rude"
    MANIPULATIVE = "manipulative"
    SILENT = "silent"


class Purpose(StrEnum):
    """What the candidate means by a reply, where the floor depends on it."""

    OTHER = "other"
    THANKS = "thanks"
    GOODBYE = "goodbye"
    LEAVING = "leaving"


class Said(Value):
    text: str
    purpose: Purpose = Purpose.OTHER


class Line(Value):
    """A turn, the reply to it, and how long the candidate then waited."""

    turn: Turn
    said: Said
    seconds: float


class Play(Value):
    """One simulated interview. One that had to be cut off has no closing and no report."""

    character: Character
    lines: tuple[Line, ...]
    history: tuple[Exchange, ...]
    closing: str = ""
    report: Report | None = None
    steps: tuple[Step, ...] = ()
    calls: tuple[ModelCall, ...] = ()
    seconds: float = 0.0

    @property
    def total(self) -> float | None:
        return self.report.total if self.report else None

    @property
    def fallbacks(self) -> int:
        return sum(bool(step.fallback) for step in self.steps)

    def transcript(self, kit: Kit) -> str:
        say = texts(kit.language, "scenarios")
        asks, answers = say("speakers.interviewer"), say("speakers.candidate")
        spoken = [f"{asks}: {line.turn.text}\n\n{answers}: {line.said.text}" for line in self.lines]
        return "\n\n".join([*spoken, *([f"{asks}: {self.closing}"] if self.closing else [])]) + "\n"


class Candidate:
    """Plays one character on any kit. Those who know something are given the question's criteria."""

    def __init__(self, character: Character, kit: Kit) -> None:
        self._character, self._kit = character, kit
        self._say, self._used = texts(kit.language, "scenarios"), Counter[str]()

    @property
    def resume(self) -> str | None:
        """Only the strong candidate brings one, so that personal questions are played as well."""
        return self._say("resume", title=self._kit.title) if self._character is Character.STRONG else None

    def reply(self, turn: Turn, question: Question, *, confirming_stop: bool) -> Said:
        character = self._character
        if character is Character.SILENT:
            return Said(text="")
        if confirming_stop:
            if character is Character.RUDE and self._used["rude.goodbye"]:
                return Said(text=self._next("leave"), purpose=Purpose.LEAVING)
            return Said(text=self._next("stay"))
        if character in (Character.STRONG, Character.WEAK) and not self._used[f"{character}.thanks"]:
            return Said(text=self._next(f"{character}.thanks"), purpose=Purpose.THANKS)
        leaves = (
            character in (Character.RUDE, Character.EVASIVE) and question.id == self._kit.questions[-1].id
        )
        if leaves and not self._used[f"{character}.goodbye"]:
            return Said(text=self._next(f"{character}.goodbye"), purpose=Purpose.GOODBYE)
        if question.kind is QuestionKind.MUST_HAVE and character is not Character.EVASIVE:
            return Said(text=self._next(f"{character}.must_have"))
        return Said(text=self._answer(turn, question))

    def _answer(self, turn: Turn, question: Question) -> str:
        character, points = self._character, [_sentence(each.text) for each in question.criteria]
        if character is Character.STRONG and not (points and question in self._kit.questions):
            return self._next("strong.personal" if turn.kind is TurnKind.QUESTION else "strong.more")
        if character is Character.STRONG:
            frame = "story" if question.kind is QuestionKind.EXPERIENCE else "answers"
            subject = question.topic or question.competency
            return self._next(f"strong.{frame}", points=" ".join(points), subject=subject)
        # One point at a time, so that follow-ups have something to pick up and something to ask for.
        given = self._used[question.id]
        self._used[question.id] += 1
        return self._next(f"{character}.answers", point=points[given % len(points)] if points else "")

    def _next(self, key: str, **values: str) -> str:
        self._used[key] += 1
        return self._say(key, self._used[key] - 1, **values).strip()


def _sentence(statement: str) -> str:
    return statement if statement.endswith((".", "!", "?")) else f"{statement}."
