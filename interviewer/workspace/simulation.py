"""Plays simulated candidates through the real graph, in a workspace that is thrown away."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from interviewer.models.settings import ChatSettings
from interviewer.quality.scenarios import Candidate, Character, Line, Play
from interviewer.state_contract import Kit

from .job import Job
from .parts import Parts
from .pool import Progress, at_once, in_order
from .settings import Settings
from .workspace import Workspace

# Besides the host's responses, a question takes its answer and each request that is honoured past the limit.
_MORE_REPLIES = 6


class Throwaway(Workspace):
    """Reads no settings of its own: the environment may name the user's database or Chroma server."""

    def __init__(self, folder: Path, chat: ChatSettings | None) -> None:
        self._parts = Parts(folder, Settings(chat=chat))

    def play_all(self, job: Job, progress: Progress | None, concurrency: int | None) -> tuple[Play, ...]:
        plays: list[Play] = []
        for play in in_order(partial(self._play, job), Character, at_once(self._parts, concurrency)):
            plays.append(play)
            if progress:
                progress(len(plays), len(Character))
        return tuple(plays)

    def _play(self, job: Job, character: Character) -> Play:
        kit, lines, started = job.kit, list[Line](), time.perf_counter()
        candidate = Candidate(character, kit)
        interview = self.start_interview(job, candidate.resume)
        turn = interview.turn
        while turn and len(lines) < most_replies(kit):
            question = interview.state.question.planned
            said = candidate.reply(turn, question, confirming_stop=interview.confirming_stop)
            sent = time.perf_counter()
            following = interview.reply(said.text, turn_id=turn.id)
            lines.append(Line(turn=turn, said=said, seconds=time.perf_counter() - sent))
            turn = following
        report = None if turn else interview.report(by="scenarios")
        return Play(
            character=character,
            lines=tuple(lines),
            history=interview.history,
            closing="" if turn else interview.closing,
            report=report,
            steps=tuple(step for _, step in interview.steps),
            calls=tuple(row.call for row in self._parts.books.calls(interview_id=interview.id)),
            seconds=time.perf_counter() - started,
        )


def most_replies(kit: Kit) -> int:
    """No interview that keeps to the kit's limits takes more."""
    questions = len(kit.must_haves) + len(kit.questions) + kit.limits.personal_questions
    return kit.limits.turns + questions * (kit.limits.responses + _MORE_REPLIES)


@contextmanager
def throwaway(chat: ChatSettings | None) -> Iterator[Throwaway]:
    with (
        TemporaryDirectory(prefix="interviewer-", ignore_cleanup_errors=True) as folder,
        Throwaway(Path(folder), chat) as opened,
    ):
        yield opened
