"""Keeps a batch's verdicts, so that one which is stopped and run again pays for none of them twice."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic_core import to_json

from interviewer.agents import answer_evaluator
from interviewer.agents.answer_evaluator.protocol import Judge, Judgement
from interviewer.data import FOLDER
from interviewer.state_contract import Question
from interviewer.store.verdicts import Verdicts


@dataclass(frozen=True)
class RememberingJudge:
    """A transcript's verdicts belong to its interview, and are erased with it."""

    judge: Judge
    verdicts: Verdicts
    interview_id: str | None

    @property
    def name(self) -> str:
        return self.judge.name

    def check(self, question: Question, sentences: Sequence[str]) -> Judgement:
        asked = (_edition(), self.name, self.interview_id, question, sentences)
        key = hashlib.sha256(to_json(asked)).hexdigest()
        if (found := self.verdicts.get(key)) is None:
            judgement = self.judge.check(question, sentences)
            if judgement.judge != self.name:
                return judgement
            self.verdicts.put(key, fresh := judgement.model_dump(mode="json"), self.interview_id)
            # Of two equal rows that were judged side by side, both get the verdict that was stored.
            found = self.verdicts.get(key) or fresh
        return Judgement.model_validate(found)


@cache
def _edition() -> str:
    """Changes with the judges' code, prompts and weights, so that an upgrade serves no stale verdict."""
    digest = hashlib.sha256()
    for file in sorted((*Path(answer_evaluator.__file__).parent.glob("*.*"), *FOLDER.rglob("scoring*.*"))):
        digest.update(file.read_bytes())
    return digest.hexdigest()
