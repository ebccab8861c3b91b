"""The way in: a folder that holds jobs, candidates and interviews."""

import hashlib
import threading
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

from interviewer.documents import Source
from interviewer.errors import InputError, StorageError
from interviewer.knowledge.bank import Bank
from interviewer.state_contract import Kit, Language, Mode
from interviewer.store.books import Action, LogRow
from interviewer.store.database import new_id
from interviewer.store.rows import InterviewRow, Status

from .admission import Readable, admit, read
from .batches import Batches
from .checks import Checks
from .driver import settled
from .erasure import candidate_data, erase, erase_expired
from .interview import Interview
from .job import POSTING, Job
from .kits import admit_kit, make_kit
from .parts import Parts
from .pool import Progress
from .room import Room
from .sample import Sample
from .settings import Settings, change_settings, default_folder, load_settings
from .warming import load_encoder

_RETENTION_CHECK_SECONDS = 3600
_QUESTIONS = range(1, 31)


class Workspace(Batches, Checks):
    """Safe to share between threads, and to open from several processes at once.

    With no `model` here, in INTERVIEWER_MODEL or in interviewer.toml, the embedded engine runs and
    nothing leaves the machine. `model="embedded"` insists on that.
    """

    def __init__(
        self,
        path: str | Path | None = None,
        model: str | None = None,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
    ) -> None:
        folder = _private_folder(Path(path).expanduser() if path else default_folder())
        settings = load_settings(folder, {"model": model, "base_url": base_url, "api_key": api_key})
        self._parts = Parts(folder, settings)
        if settings.retention_days:
            self.erase_expired()
            threading.Thread(target=self._keep_retention, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Wait for reports that are being written, and let go of the database."""
        self._parts.close()

    @property
    def path(self) -> Path:
        return self._parts.folder

    @property
    def settings(self) -> Settings:
        return self._parts.settings

    @property
    def bank(self) -> Bank:
        """The built-in questions and this workspace's own."""
        return self._parts.bank

    def configure(self, changes: Mapping[str, Any]) -> None:
        """Write dotted keys such as `chat.model` to interviewer.toml, for the next time it is opened."""
        change_settings(self.path, changes)

    def verify(self) -> None:
        """Raise SettingsError unless the chat model, if there is one, answers."""
        self._parts.verify()

    def add_job(
        self,
        posting: Readable,
        *,
        language: Language | str | None = None,
        questions: int | None = None,
        kit: Kit | Source | None = None,
        practice: bool = False,
        new: bool = False,
    ) -> Job:
        """Make a job and its kit from a posting. The same posting gives the same job, unless `new`."""
        wanted = None if language is None else one_of(Language, language, "language")
        if questions is not None and questions not in _QUESTIONS:
            raise InputError(
                f"A kit has from {_QUESTIONS[0]} to {_QUESTIONS[-1]} questions, not {questions}."
            )
        text, parts = read(posting).text, self._parts
        with parts.database.lock(hashlib.sha256(text.encode()).hexdigest()[:16]):
            for row in () if new or kit else parts.jobs.all():
                if (row.posting, row.practice) == (text, practice):
                    first = parts.jobs.kit(row.id, 1).kit
                    if wanted in (None, first.language) and questions in (None, len(first.questions)):
                        return Job(parts, row.id)
            parts.later(load_encoder)
            if kit is None:
                made = make_kit(parts, text, wanted, questions or 8, practice=practice)
            else:
                made = admit_kit(parts, kit, (), practice=practice)
            job_id = new_id()
            # Indexed first: a job that exists is then always whole.
            parts.company(job_id).add(POSTING, text)
            parts.jobs.add(job_id, text, made, practice=practice)
        return Job(parts, job_id)

    def add_sample(
        self,
        language: Language | str = Language.EN,
        *,
        candidates: int | None = None,
        progress: Progress | None = None,
    ) -> Job:
        """Add a sample job, and interview its fictional candidates unless that has been done."""
        sample = Sample.of(one_of(Language, language, "language"))
        found = (job for job in self.jobs() if job.posting == read(sample.posting).text)
        job = next(found, None) or self.add_job(sample.posting, kit=sample.kit)
        if not any(version.approved_by for version in job.versions):
            job.approve(by="sample")
        seen = {row.candidate for row in job.interviews() if row.finished_at}
        people = sample.candidates[:candidates]
        for done, person in enumerate(people, 1):
            if person.name not in seen:
                person.sit(self.start_interview(job, person.resume, name=person.name))
            if progress:
                progress(done, len(people))
        return job

    def job(self, job: Job | str) -> Job:
        return Job(self._parts, job)

    def jobs(self) -> list[Job]:
        """Newest first."""
        return [Job(self._parts, row.id) for row in self._parts.jobs.all()]

    def start_interview(
        self,
        job: Job | str,
        resume: Readable | None = None,
        *,
        name: str = "",
        candidate: str | None = None,
        mode: Mode | str | None = None,
    ) -> Interview:
        """Begin an interview on the job's latest kit. `candidate` is the id of someone seen before."""
        job = self.job(job)
        chosen = one_of(Mode, mode or (Mode.PRACTICE if job.practice else Mode.INTERVIEW), "mode")
        if chosen is Mode.TRANSCRIPT:
            raise InputError("A transcript is scored with Workspace.evaluate.")
        self._parts.later(load_encoder)
        self.verify()
        interview_id = admit(self._parts, job.id, chosen, resume, name, candidate)
        self._parts.interviews.change(interview_id, status=Status.WORKING)
        settled(self._parts, interview_id)
        interview = Interview(self._parts, interview_id)
        interview.warm()
        return interview

    def invite(
        self, job: Job | str, resume: Readable | None = None, *, name: str = "", candidate: str | None = None
    ) -> Interview:
        """Enter a candidate who will come through a link. Its token is `interview.row.invite`."""
        job = self.job(job)
        if self._parts.jobs.approved_kit(job.id) is None:
            raise InputError(
                f"The kit of {job.title!r} is not approved. Review and approve it before inviting."
            )
        self.verify()
        interview = Interview(
            self._parts, admit(self._parts, job.id, Mode.INTERVIEW, resume, name, candidate)
        )
        interview.invite()
        return interview

    def room(self, token: str) -> Room:
        """What an invite's token opens. Raises NotFoundError if it is wrong, expired or revoked."""
        return Room(self._parts, token)

    def interview(self, interview_id: str) -> Interview:
        """Reopen an interview, from any process."""
        return Interview(self._parts, self._parts.interviews.get(interview_id).id)

    def interviews(self, *, candidate: str | None = None) -> list[InterviewRow]:
        return self._parts.interviews.find(candidate_id=candidate)

    def export_candidate(self, candidate_id: str, *, by: str | None = None) -> dict[str, Any]:
        """All that is stored about a candidate, as plain JSON values."""
        data = candidate_data(self._parts, candidate_id)
        self._parts.note(Action.EXPORTED, candidate_id, by)
        return data

    def erase(self, candidate_id: str, *, by: str | None = None) -> None:
        """Remove a candidate and their interviews, from the database's files too."""
        if not any(entry.action is Action.ERASED for entry in self.log(candidate_id)):
            self._parts.interviews.identity(candidate_id)
        erase(self._parts, [candidate_id], by)

    def erase_expired(self) -> int:
        """Erase candidates idle for longer than `retention_days`. Returns how many."""
        return erase_expired(self._parts)

    def log(self, subject_id: str | None = None) -> list[LogRow]:
        """Who viewed, overrode, decided or erased what."""
        return self._parts.books.log(subject_id)

    def _keep_retention(self) -> None:
        while not self._parts.closing.wait(_RETENTION_CHECK_SECONDS):
            self._parts.later(self.erase_expired)


def one_of[Choice: StrEnum](choices: type[Choice], given: str, name: str) -> Choice:
    try:
        return choices(given.lower())
    except ValueError:
        raise InputError(f"There is no {name} {given!r}. Choose from {', '.join(choices)}.") from None


def _private_folder(folder: Path) -> Path:
    """A folder that already holds the user's other files keeps its mode; ours in it are private."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not any(folder.iterdir()) and folder.stat().st_mode & 0o077:
            folder.chmod(folder.stat().st_mode & 0o700)
    except OSError as error:
        raise StorageError(
            f"{folder} cannot be a workspace: {error.strerror}. Choose a writable folder."
        ) from None
    return folder.resolve()
