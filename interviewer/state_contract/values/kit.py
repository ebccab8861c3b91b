"""A job's kit: what every candidate for the job is asked, and how it is weighed."""

from collections import Counter
from typing import Self

from pydantic import Field, model_validator

from .base import Language, Share, Value, Weight, Words
from .question import Origin, Question, QuestionKind


class Competency(Value):
    name: Words
    weight: Weight
    description: str = ""
    minimum: Share = 0.0


class Thresholds(Value):
    """The lowest totals for `advance` and for `hold`."""

    advance: float = Field(default=70, ge=0, le=100)
    hold: float = Field(default=45, ge=0, le=100)

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.hold > self.advance:
            raise ValueError("the hold threshold is above the advance threshold")
        return self


class FixedAnswer(Value):
    question: Words
    answer: Words


class Persona(Value):
    name: str = ""
    tone: str = ""
    rules: tuple[Words, ...] = ()
    style_examples: tuple[Words, ...] = ()
    fixed_answers: tuple[FixedAnswer, ...] = ()
    fixed_answer_match: Share = 0.7


class Limits(Value):
    follow_ups: int = Field(default=2, ge=0, le=2)
    personal_questions: int = Field(default=2, ge=0, le=5)
    responses: int = Field(default=4, ge=1, le=10)
    turns: int = Field(default=30, ge=1, le=200)


class Kit(Value):
    title: Words
    language: Language
    version: int = Field(default=1, ge=1)
    company: str = ""
    seniority: str = ""
    skills: tuple[str, ...] = ()
    competencies: tuple[Competency, ...] = Field(min_length=1)
    checklist: tuple[Words, ...] = ()
    questions: tuple[Question, ...] = Field(min_length=1)
    must_haves: tuple[Question, ...] = ()
    thresholds: Thresholds = Thresholds()
    limits: Limits = Limits()
    persona: Persona = Persona()
    notes: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        names = [competency.name for competency in self.competencies]
        ids = [question.id for question in (*self.questions, *self.must_haves)]
        for label, values in (("competency", names), ("question id", ids)):
            for value, count in Counter(values).items():
                if count > 1:
                    raise ValueError(f"the {label} {value!r} is used {count} times")
        for question in self.questions:
            if question.competency not in names:
                raise ValueError(f"question {question.id}: no competency is named {question.competency!r}")
            if not question.criteria:
                raise ValueError(f"question {question.id} needs at least one criterion")
            if question.origin is not Origin.CORE or question.kind is QuestionKind.MUST_HAVE:
                raise ValueError(f"question {question.id} is not a core question")
        for question in self.must_haves:
            if question.origin is not Origin.MUST_HAVE or question.kind is not QuestionKind.MUST_HAVE:
                raise ValueError(f"question {question.id} is not a must-have")
        for name in names:
            if all(question.competency != name for question in self.questions):
                raise ValueError(f"the competency {name!r} has no question; add one or remove it")
        return self

    def share(self, competency: Competency) -> float:
        """The competency's weight, scaled so that all add up to 1."""
        return competency.weight / sum(each.weight for each in self.competencies)
