"""A fictional candidate for the sample job in each language, whose answers are about 120 words long."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

from interviewer.state_contract import Language, Turn, Value
from interviewer.workspace.conversation import Conversation


class Candidate(Value):
    """`replies` holds what is said on each of the kit's questions; `other` serves any further one."""

    resume: str
    replies: dict[str, tuple[str, ...]]
    other: tuple[str, ...]
    nothing_more: str

    def facing(self, interview: Conversation) -> Iterator[tuple[Turn, str]]:
        """Each waiting turn and the reply to it, which the caller sends and times."""
        scripts, other = {key: iter(said) for key, said in self.replies.items()}, iter(self.other)
        while turn := interview.turn:
            yield turn, next(scripts.get(turn.question_id, other), self.nothing_more)


@cache
def candidate(language: Language = Language.EN) -> Candidate:
    return Candidate(**yaml.safe_load(Path(__file__).with_name(f"{language}.yaml").read_bytes()))
