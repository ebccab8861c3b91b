"""One question of the bank, in one language or both."""

from enum import StrEnum
from functools import cache
from typing import Self

from pydantic import AliasChoices, Field, model_validator

from interviewer.data import FOLDER, load_yaml, texts
from interviewer.state_contract import Criterion, Language, Question, QuestionKind, Value, Words


class Level(StrEnum):
    """The lowest seniority at which a question is fair."""

    JUNIOR = "junior"
    MID = "mid"
    SENIOR = "senior"


class Wording(Value):
    """A question in one language."""

    question: Words
    topic: str = ""
    rephrased: str = ""
    keywords: tuple[Words, ...] = ()
    criteria: tuple[Criterion, ...] = ()


class Entry(Value):
    """`competency_key` is a key of `competencies` in the bank's texts, or a user's own name for one.

    `requires` names technologies or regimes: the question is fair only if the job uses one of them.
    """

    id: Words
    field: Words
    kind: QuestionKind
    level: Level = Level.JUNIOR
    competency_key: Words = Field(validation_alias=AliasChoices("competency", "competency_key"))
    requires: tuple[Words, ...] = ()
    own: bool = False
    en: Wording | None = None
    ko: Wording | None = None

    @model_validator(mode="after")
    def _worded(self) -> Self:
        if not self.wordings:
            raise ValueError("there is no question")
        return self

    @property
    def wordings(self) -> dict[Language, Wording]:
        return {language: wording for language in Language if (wording := getattr(self, language))}

    @property
    def keywords(self) -> tuple[str, ...]:
        """In every language, since Korean postings use many English terms."""
        return tuple(dict.fromkeys(word for each in self.wordings.values() for word in each.keywords))

    def competency(self, language: Language) -> str:
        names: dict[str, str] = texts(language, "bank")["competencies"]
        return names.get(self.competency_key, self.competency_key)

    def question(self, language: Language) -> Question:
        wording = self.wordings[language]
        return Question(
            id=self.id,
            text=wording.question,
            kind=self.kind,
            language=language,
            competency=self.competency(language),
            topic=wording.topic,
            criteria=wording.criteria,
            rephrased=wording.rephrased,
        )


@cache
def built_in() -> tuple[Entry, ...]:
    """The questions that ship with the package. A file's name is its questions' field."""
    return tuple(
        Entry(field=path.stem, **item)
        for path in sorted((FOLDER / "bank").glob("*.yaml"))
        for item in load_yaml(f"bank/{path.name}")
    )
