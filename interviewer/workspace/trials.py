"""Runs the scenarios on one engine, or on several models side by side."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import fmean, median

from interviewer.documents import Document, Row
from interviewer.errors import InputError
from interviewer.models.chat import ChatClient
from interviewer.models.settings import ChatSettings, ModelChoice
from interviewer.privacy.mask import Mask
from interviewer.quality.comparison import Entrant, labelled_rows, unaided_passes
from interviewer.quality.scenarios import Character, Play
from interviewer.quality.scenarios_floor import Breach, breaches
from interviewer.quality.scenarios_rating import Ratings, rate
from interviewer.reports import save
from interviewer.state_contract import Agent, Kit, Language, Value

from .admission import Readable, read
from .agreement import answer_rows, with_table
from .job import Job
from .pool import Progress
from .sample import Sample
from .settings import EMBEDDED
from .simulation import Throwaway, throwaway
from .spending import Spent
from .workspace import one_of

Labelled = tuple[Sequence[Row], tuple[float, float]]


class Scenarios(Value):
    engine: str
    kit: Kit
    plays: tuple[Play, ...]
    breaches: tuple[Breach, ...]
    ratings: Ratings | None

    def save(self, folder: str | Path) -> list[Path]:
        """One transcript for each character."""
        return [
            save(play.transcript(self.kit).encode(), Path(folder) / f"{play.character}.txt")
            for play in self.plays
        ]


class Comparison(Value):
    """`judge` rated the questions."""

    judge: str
    entrants: tuple[Entrant, ...]


@dataclass(frozen=True)
class Subject:
    """What is interviewed for. Without a kit, the engine under test makes one."""

    posting: Document
    kit: Kit | Path | None
    language: Language | None

    def add_to(self, workspace: Throwaway) -> Job:
        return workspace.add_job(self.posting, language=self.language, kit=self.kit)


class _Alone(ChatSettings):
    """One model at every step, with no other to fall back on. It keeps its own server and key."""

    only: ModelChoice

    @classmethod
    def of(cls, chat: ChatSettings, name: str) -> _Alone:
        choice = next((each for each in chat.choices if each.model == name), ModelChoice(model=name))
        return cls(**{**dict(chat), "steps": {}, "fallbacks": (), "jury": (), "only": choice})

    @property
    def choices(self) -> tuple[ModelChoice, ...]:
        return (self.only,)

    def chain(self, step: Agent) -> tuple[ModelChoice, ...]:
        return self.choices


def subject_of(job: Job | Readable | None, language: Language | str | None) -> Subject:
    wanted = None if language is None else one_of(Language, language, "language")
    if job is None:
        sample = Sample.of(wanted or Language.EN)
        return Subject(read(sample.posting), sample.kit, wanted)
    if not isinstance(job, Job):
        return Subject(read(job), None, wanted)
    return Subject(read(f"{job.posting}\n"), job.kit if wanted in (None, job.language) else None, wanted)


def run_scenarios(
    subject: Subject, chat: ChatSettings | None, judge: str | None, progress: Progress | None
) -> Scenarios:
    rater = _verified(chat, judge or chat.model) if chat else None
    with throwaway(chat) as workspace:
        job = subject.add_to(workspace)
        kit, plays = job.kit, workspace.play_all(job, progress, None)
    return Scenarios(
        engine=chat.model if chat else EMBEDDED,
        kit=kit,
        plays=plays,
        breaches=breaches(plays, kit),
        ratings=_rated(plays, kit, rater) if rater else None,
    )


def run_comparison(
    names: Sequence[str],
    chat: ChatSettings,
    subject: Subject,
    labelled: Labelled | None,
    judge: str | None,
    progress: Progress | None,
) -> Comparison:
    engines = [None if name == EMBEDDED else _verified(chat, name) for name in names]
    rater = _verified(chat, judge or chat.model)
    # One kit for all, made by no chat model, so that none is tested on its own questions.
    with throwaway(None) as workspace:
        kit = subject.add_to(workspace).kit
    shared = Subject(subject.posting, kit, kit.language)
    labelled = labelled or (answer_rows(labelled_rows(kit.language), "human"), (0, 1))

    def told(before: int, done: int, _: int | None) -> None:
        if progress:
            progress(before * len(Character) + done, len(names) * len(Character))

    entrants = (
        _entrant(engine, shared, labelled, rater, partial(told, place))
        for place, engine in enumerate(engines)
    )
    return Comparison(judge=rater.only.model, entrants=tuple(entrants))


def _entrant(
    chat: _Alone | None, subject: Subject, labelled: Labelled, rater: _Alone, progress: Progress
) -> Entrant:
    with throwaway(chat) as workspace:
        # Grading comes first, so that loading a model is not timed as part of an interview.
        agreement = with_table(*labelled, workspace.judge, workspace.grade)
        job = subject.add_to(workspace)
        # One at a time, so that no interview waits for another.
        kit, plays = job.kit, workspace.play_all(job, progress, 1)
        everything = workspace.usage().total
    calls = [call for play in plays for call in play.calls]
    spent = Spent.on(calls)
    firsts = [call.first_token_seconds for call in calls if call.first_token_seconds is not None]
    return Entrant(
        model=chat.only.model if chat else EMBEDDED,
        answers=agreement.n,
        same_grade=sum(row[place] for place, row in enumerate(agreement.confusion)),
        pearson=agreement.pearson,
        interviews=len(plays),
        passed=unaided_passes(plays, breaches(plays, kit)),
        rating=_rated(plays, kit, rater, written_only=True).mean,
        first_token_seconds=median(firsts) if firsts else None,
        turn_seconds=fmean(line.seconds for play in plays for line in play.lines),
        interview_seconds=fmean(play.seconds for play in plays),
        input_tokens=spent.input_tokens / len(plays),
        cached_tokens=spent.cached_tokens / len(plays),
        output_tokens=spent.output_tokens / len(plays),
        cost=None if spent.cost is None else spent.cost / len(plays),
        failure_rate=everything.failures / everything.spent.calls if everything else None,
        fallbacks=agreement.fallbacks + sum(play.fallbacks for play in plays),
    )


def _verified(chat: ChatSettings, name: str) -> _Alone:
    """A wrong name or key stops the run before anything is paid for."""
    if name == EMBEDDED or not name.strip():
        raise InputError("Only a chat model can rate questions; name one as the judge.")
    alone = _Alone.of(chat, name)
    with closing(ChatClient(alone)) as client:
        client.verify()
    return alone


def _rated(plays: Sequence[Play], kit: Kit, rater: _Alone, *, written_only: bool = False) -> Ratings:
    with closing(ChatClient(rater)) as client:
        return rate(plays, kit, client.bind(Mask(), lambda call: None), written_only=written_only)
