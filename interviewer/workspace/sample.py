"""The sample job and its fictional candidates, whose replies are scripted and scored like any others."""

from pathlib import Path

from interviewer.data import FOLDER, load_yaml
from interviewer.state_contract import Language, Value

from .conversation import Conversation


class SampleCandidate(Value):
    """`replies` holds what they say by question id; `other`, by a word of a personal question."""

    name: str
    resume: str
    replies: dict[str, tuple[str, ...]]
    other: dict[str, str]
    nothing_more: str

    def sit(self, interview: Conversation) -> None:
        scripts, turn = {key: iter(said) for key, said in self.replies.items()}, interview.turn
        while turn:
            if turn.question_id not in scripts:
                scripts[turn.question_id] = iter(
                    [said for cue, said in self.other.items() if cue in turn.text]
                )
            turn = interview.reply(next(scripts[turn.question_id], self.nothing_more), turn_id=turn.id)


class Sample(Value):
    posting: Path
    kit: Path
    candidates: tuple[SampleCandidate, ...]

    @classmethod
    def of(cls, language: Language) -> Sample:
        folder = FOLDER / language / "sample"
        people = load_yaml(f"{language}/sample/candidates.yaml")
        return cls(posting=folder / "posting.md", kit=folder / "kit.yaml", candidates=people)
