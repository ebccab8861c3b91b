"""A batch that is kept in the store, and the work on it."""

import time
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from itertools import takewhile

from pydantic import TypeAdapter

from interviewer.errors import InputError, InterviewerError, NotFoundError, SettingsError
from interviewer.store.batches import BatchKind, BatchRow, Item, Order
from interviewer.store.tables import now

from .evaluation import Evaluated, score
from .grades import Graded, Grades
from .grading import Task, grade_one
from .parts import Parts
from .pool import Progress, at_once, cause_of, in_order
from .spending import Spent

_POLL_SECONDS = 0.5


class Batch:
    """Holds only an id, so any process can follow the same batch."""

    def __init__(self, parts: Parts, batch_id: str) -> None:
        self._parts, self.id = parts, batch_id

    def __repr__(self) -> str:
        return f"Batch({self.id!r})"

    @property
    def row(self) -> BatchRow:
        return self._parts.batches.get(self.id)

    @property
    def queued(self) -> bool:
        """Whether `interviewer worker` processes do the work, as on PostgreSQL, and not this one."""
        return self._parts.database.shared

    @property
    def usage(self) -> Spent:
        """`seconds` runs from the submission to the latest result."""
        spent, submitted = Spent(), self.row.created_at
        latest = submitted
        for item in self._done():
            spent, latest = spent + Spent(**item.spent or {}), max(latest, item.done_at or latest)
        return spent.replace(seconds=(latest - submitted).total_seconds())

    @property
    def fallbacks(self) -> int:
        """How many answers of a table were scored by another judge than the batch's."""
        return self._parts.batches.fallbacks(self.id)

    def results(self) -> Grades | Evaluated:
        """What is done so far."""
        return Grades(self.graded(), self.usage) if self.row.kind is BatchKind.GRADE else self.evaluated()

    def evaluated(self) -> Evaluated:
        """The results of a batch of transcripts."""
        if (job_id := self.row.job_id) is None:
            raise InputError(f"Batch {self.id} holds single answers, which have no ranking.")
        return Evaluated(self._parts, job_id, self._done(), self.usage)

    def graded(self) -> Iterable[Graded]:
        """The results of a batch of answers, one at a time."""
        adapter = TypeAdapter(Graded)
        return (adapter.validate_python(item.result) for item in self._done() if item.result)

    def wait(self, progress: Progress | None = None) -> Grades | Evaluated:
        """The results, once all are there."""
        self.finish(progress)
        return self.results()

    def finish(self, progress: Progress | None = None) -> None:
        """Return when every item is done, or raise what has stopped the batch."""
        while True:
            row = self.row
            if progress:
                progress(row.done, row.total)
            if row.finished:
                return
            if row.error or self._parts.closing.is_set():
                raise InterviewerError(
                    f"Batch {self.id} has stopped. {row.error or 'The workspace is closed.'}"
                )
            self._check_judge()
            carry_on(self._parts, self.id)
            time.sleep(_POLL_SECONDS)

    def resume(self) -> None:
        """Go on after the cause of `row.error` has been mended."""
        self._check_judge()
        self._parts.verify()
        _set_error(self._parts, self.id, "")
        carry_on(self._parts, self.id)

    def delete(self) -> None:
        """Stop it and remove its rows and results. Transcripts stay with their job, as interviews."""
        self._parts.batches.delete(self.id)
        self._parts.database.scrub()

    def _done(self) -> Iterable[Item]:
        return self._parts.batches.items(self.id, done=True)

    def _check_judge(self) -> None:
        if not self.queued and (judge := self._parts.batches.order(self.id).judge) != self._parts.judge_name:
            raise SettingsError(
                f"Batch {self.id} is judged by {judge}, and this workspace by {self._parts.judge_name}. "
                "Open it with that model, or submit the batch again."
            )


def submit(parts: Parts, name: str, items: Iterable[Item], **order: str | int | None) -> Batch:
    """An item that could not be read is done from the start."""
    dated = (item.replace(done_at=now()) if item.error else item for item in items)
    with parts.database.write() as connection:
        batch_id = parts.batches.add(connection, name, dated, judge=parts.judge_name, **order)
        if parts.database.shared:
            from .queue import enqueue

            enqueue(parts.database, connection, batch_id, parts.judge_name)
    carry_on(parts, batch_id)
    return Batch(parts, batch_id)


def carry_on(parts: Parts, batch_id: str) -> None:
    """On SQLite, work on the batch in the background, unless some process already does."""

    def note_failure(run: Future[None]) -> None:
        parts.running.discard(batch_id)
        # An interpreter that is exiting refuses new threads, which is no fault of the batch.
        exiting = isinstance(fault := run.exception(), RuntimeError) and "shutdown" in str(fault)
        if fault and not (exiting or isinstance(fault, NotFoundError)):
            with suppress(InterviewerError):
                _set_error(parts, batch_id, cause_of(fault))

    if not (parts.database.shared or parts.closing.is_set() or batch_id in parts.running):
        parts.running.add(batch_id)
        parts.runner.submit(_run, parts, batch_id).add_done_callback(note_failure)


def work_on(parts: Parts, order: Order, item: Item, *, given_up: str = "") -> None:
    """Do an item and store its outcome. With `given_up`, that is stored as its error instead."""
    if order.kind is BatchKind.GRADE:
        task = Task.model_validate(item.task)
        graded, spent = grade_one(parts, task.replace(error=task.error or given_up))
        result = TypeAdapter(Graded).dump_python(graded, mode="json")
        item = item.replace(result=result, error=graded.error, spent=spent.model_dump())
    else:
        kit = parts.jobs.kit(order.job_id or "", order.kit_version).kit
        item = score(parts, item.replace(error=given_up), kit, align=True)
    parts.batches.finish(order.id, item)


def _run(parts: Parts, batch_id: str) -> None:
    def work(item: Item) -> None:
        if not parts.closing.is_set():
            work_on(parts, parts.batches.order(batch_id), item)

    with parts.database.lock(batch_id, wait=False) as mine:
        if mine:
            parts.verify()
            waiting = takewhile(
                lambda _: not parts.closing.is_set(), parts.batches.items(batch_id, done=False)
            )
            for _ in in_order(work, waiting, at_once(parts, None)):
                pass


def _set_error(parts: Parts, batch_id: str, error: str) -> None:
    with parts.database.write() as connection:
        parts.batches.set_error(connection, batch_id, error)
