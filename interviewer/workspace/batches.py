"""The workspace's batch methods."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

from interviewer.documents import Source
from interviewer.documents.source import name_of
from interviewer.errors import InputError, SettingsError
from interviewer.store.batches import BatchKind, Item
from interviewer.store.database import plain

from .batch import Batch, carry_on, submit
from .evaluation import Evaluated, admit_all, evaluate_all
from .gathering import Transcripts, gather
from .grades import Grades
from .grading import Grading, Rows, count_rows, tasks_in
from .job import Job
from .parts import Parts
from .pool import Progress, at_once


class Batches:
    """`progress` is called with the number of items done and their total, which is None if not known."""

    _parts: Parts

    @property
    def judge(self) -> str:
        """The judge that is meant to score. A result that names another was judged by a fallback."""
        return self._parts.judge_name

    def grade(
        self,
        rows: Rows,
        *,
        progress: Progress | None = None,
        concurrency: int | None = None,
        remember: bool = True,
    ) -> Grades:
        """Grade single answers. A row has `question` and `answer`, and may have `id`, and `criteria` or
        `reference`. With `remember` off, earlier verdicts are not used and new ones are not kept.
        """
        with closing(
            self.grade_each(rows, progress=progress, concurrency=concurrency, remember=remember)
        ) as run:
            return Grades(list(run), run.usage)

    def grade_each(
        self,
        rows: Rows,
        *,
        progress: Progress | None = None,
        concurrency: int | None = None,
        remember: bool = True,
    ) -> Grading:
        """As `grade`, but one result at a time, so that memory stays flat."""
        return Grading(self._parts, rows, progress, at_once(self._parts, concurrency), remember=remember)

    def evaluate(
        self,
        job: Job | str,
        transcripts: Transcripts,
        *,
        candidate: str | None = None,
        progress: Progress | None = None,
        concurrency: int | None = None,
    ) -> Evaluated:
        """Score and rank interviews that people held. `candidate` says which speaker was interviewed."""
        limit, job = at_once(self._parts, concurrency), self._ready(job)
        return evaluate_all(self._parts, job.id, gather(transcripts, candidate), progress, limit)

    async def agrade(self, rows: Rows, *, progress: Progress | None = None, **options: Any) -> Grades:
        """`grade`, off the event loop. Cancelling it stops the batch."""
        return await _off_the_loop(partial(self.grade, rows, **options), progress)

    async def aevaluate(
        self, job: Job | str, transcripts: Transcripts, *, progress: Progress | None = None, **options: Any
    ) -> Evaluated:
        """`evaluate`, off the event loop. Cancelling it stops the batch."""
        return await _off_the_loop(partial(self.evaluate, job, transcripts, **options), progress)

    def submit_grade(self, rows: Rows) -> Batch:
        """Store the rows and grade them in the background. They stay until the batch is deleted."""
        tasks = tasks_in(rows)
        # Storing holds the database, which must not wait for a slow or failing source.
        read = list(tasks) if count_rows(rows) is None else tasks
        self._parts.verify()
        items = (Item(number=number, task=task.model_dump()) for number, task in enumerate(read, 1))
        name = plain(name_of(rows)) if isinstance(rows, Source) else ""
        return submit(self._parts, name, items, kind=BatchKind.GRADE)

    def submit_evaluate(
        self, job: Job | str, transcripts: Transcripts, *, candidate: str | None = None
    ) -> Batch:
        """Enter the transcripts as interviews, and score them in the background. No file is kept."""
        job = self._ready(job)
        items = admit_all(self._parts, job.id, gather(transcripts, candidate))
        version = job.kit.version
        return submit(
            self._parts, job.title, items, kind=BatchKind.EVALUATE, job_id=job.id, kit_version=version
        )

    def batch(self, batch_id: str) -> Batch:
        return Batch(self._parts, self._parts.batches.order(batch_id).id)

    def batches(self, job: Job | str | None = None) -> list[Batch]:
        """The submitted batches, newest first."""
        rows = self._parts.batches.all(job.id if isinstance(job, Job) else job)
        return [Batch(self._parts, row.id) for row in rows]

    def resume_batches(self) -> None:
        """Take up this judge's submitted batches that an earlier process left unfinished."""
        for row in reversed(self._parts.batches.all()):
            if not (row.finished or row.error) and row.judge == self._parts.judge_name:
                carry_on(self._parts, row.id)

    def work(
        self,
        *,
        concurrency: int | None = None,
        patience: float = 30,
        ready: Callable[[], object] | None = None,
    ) -> None:
        """Take queued items until the process is told to stop. `ready` is called once it listens.

        The items of a worker that has been silent for `patience` seconds are queued again.
        """
        if not self._parts.database.shared:
            raise SettingsError("Workers need PostgreSQL. Set database_url, or run `interviewer move` first.")
        from .worker import work

        limit = at_once(self._parts, concurrency)
        self._parts.verify()
        work(self._parts, limit, patience, ready)

    def _ready(self, job: Job | str) -> Job:
        found = Job(self._parts, job)
        if found.practice:
            raise InputError("Transcripts are not scored on a practice kit. Add the posting as a job.")
        self._parts.verify()
        return found


async def _off_the_loop[T](run: Callable[..., T], progress: Progress | None) -> T:
    """A thread cannot be cancelled from outside, so it looks after each item. `progress` runs on the loop."""
    loop, abandoned = asyncio.get_running_loop(), threading.Event()

    def after_item(done: int, total: int | None) -> None:
        if abandoned.is_set():
            raise asyncio.CancelledError
        if progress:
            loop.call_soon_threadsafe(progress, done, total)

    try:
        return await asyncio.to_thread(run, progress=after_item)
    finally:
        abandoned.set()
