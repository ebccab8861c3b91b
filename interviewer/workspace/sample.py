"""The sample job and its fictional candidates, whose replies are scripted and scored like any others."""

from pathlib import Path

from interviewer.data import FOLDER, load_yaml
from interviewer.state_contract import Language, Value

from .conversation import Conversation


class SampleCandidate(Value):
    """`replies` holds what they say on each question, by id; `other` is for the personal ones."""

    name: str
    resume: str
    replies: dict[str, tuple[str, ...]]
    other: tuple[str, ...]
    nothing_more: str

    def sit(self, interview: Conversation) -> None:
        scripts, other = {key: iter(said) for key, said in self.replies.items()}, iter(self.other)
        turn = interview.turn
        while turn:
            if turn.question_id not in scripts:
                scripts[turn.question_id] = iter([next(other, self.nothing_more)])
            turn = interview.reply(next(scripts[turn.question_id], self.nothing_more), turn_id=turn.id)


class Sample(Value):
    posting: Path
    kit: Path
    candidates: tuple[SampleCandidate, ...]

    @classmethod
    def of(cls, language: Language) -> "Sample":
        folder = FOLDER / language / "sample"
        people = load_yaml(f"{language}/sample/candidates.yaml")
        return cls(posting=folder / "posting.md", kit=folder / "kit.yaml", candidates=people)
