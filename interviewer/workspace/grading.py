"""Grades single answers, on the path that an interview's answers take."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sized
from numbers import Integral
from typing import TYPE_CHECKING, Any

from interviewer.agents.answer_evaluator.agent import judge
from interviewer.agents.answer_evaluator.rows import question_for
from interviewer.documents import Row, Source, read_table
from interviewer.documents.source import name_of
from interviewer.errors import InputError
from interviewer.state_contract import Value
from interviewer.store.database import plain

from .conversation import LONGEST_REPLY
from .grades import Graded
from .parts import Parts
from .pool import ITEM_FAULTS, Progress, cause_of, in_order
from .spending import Spent

if TYPE_CHECKING:
    import pandas as pd

type Rows = Source | Iterable[Mapping[str, Any]] | pd.DataFrame
REQUIRED, OPTIONAL = ("question", "answer"), ("id", "criteria", "reference")
_MOST_CRITERIA = 100


class Task(Value):
    """A row as it was read. One with no id of its own is numbered from 1."""

    id: int | str
    question: str = ""
    answer: str = ""
    criteria: tuple[str, ...] = ()
    reference: str = ""
    error: str = ""


class Grading(Iterator[Graded]):
    """Results one at a time, in input order. `usage` is what they have cost so far."""

    def __init__(
        self, parts: Parts, rows: Rows, progress: Progress | None, concurrency: int, *, remember: bool
    ) -> None:
        self._started, self._progress, self._done = time.monotonic(), progress, 0
        self.total, self.usage = count_rows(rows), Spent()
        parts.verify()
        self._results = in_order(
            lambda task: grade_one(parts, task, remember=remember), tasks_in(rows), concurrency
        )

    def __next__(self) -> Graded:
        graded, spent = next(self._results)
        self._done += 1
        self.usage = (self.usage + spent).replace(seconds=time.monotonic() - self._started)
        if self._progress:
            self._progress(self._done, self.total)
        return graded

    def close(self) -> None:
        """Stop before the last row."""
        self._results.close()


def count_rows(rows: Rows) -> int | None:
    """Reads all the rows, so a file that cannot be read is refused before anything is paid for."""
    if not isinstance(rows, Source | Sized):
        return None
    total = sum(1 for _ in _table(rows))
    if not total and isinstance(rows, Source):
        raise InputError(f"{name_of(rows)} has no rows. Add a question and an answer under its header.")
    return total


def tasks_in(rows: Rows) -> Iterator[Task]:
    return (_task(row, number) for number, row in enumerate(_table(rows), 1))


def grade_one(parts: Parts, task: Task, *, remember: bool = True) -> tuple[Graded, Spent]:
    given: dict[str, Any] = {"id": task.id, "question": task.question, "answer": task.answer}
    if task.error:
        return Graded(**given, error=task.error), Spent()
    with parts.context(remember=remember) as context:
        try:
            question = question_for(task.question, task.criteria, task.reference, parts.bank)
            found = judge(question, [task.answer], context)
        except ITEM_FAULTS as fault:
            graded = Graded(**given, error=cause_of(fault))
        else:
            graded = Graded(
                **given,
                score=found.score,
                grade=found.grade,
                evidence=list(found.evidence),
                reason=found.reason,
                needs_review=found.needs_review,
                judge=found.judge,
                findings=found.findings,
            )
    return graded, Spent.on(context.journal.calls)


def refuse_columns(given: object) -> None:
    """A dict of whole columns would be read as one row, with all its answers run together."""
    if isinstance(given, Mapping) and not isinstance(given.get("question", ""), str):
        raise InputError("This dict holds columns, not one row. Give a list of dicts, or a DataFrame of it.")


def _table(rows: Any) -> Iterator[Row]:
    if not isinstance(rows, Source | Iterable):
        raise InputError(f"The rows must be a file, dicts or a DataFrame, not {type(rows).__name__}.")
    refuse_columns(rows)
    return read_table(rows, REQUIRED, OPTIONAL)


def _task(row: Row, number: int) -> Task:
    def text(column: str) -> str:
        return plain(row[column][:LONGEST_REPLY])

    given = row.cells.get("id")
    whole = isinstance(given, Integral | float) and text("id").removeprefix("-").isdecimal()
    row_id = int(text("id")) if whole else text("id") or number
    if error := row.error or _fault(row):
        return Task(id=row_id, question=text("question"), answer=text("answer"), error=error)
    return Task(
        id=row_id,
        question=text("question"),
        answer=text("answer"),
        criteria=tuple(filter(None, map(plain, row.entries("criteria")))),
        reference=text("reference"),
    )


def _fault(row: Row) -> str:
    if not row["question"]:
        return f"Line {row.line} has no question; add it."
    for column in (*REQUIRED, *OPTIONAL):
        if (size := len(row[column])) > LONGEST_REPLY:
            return f"Line {row.line}: '{column}' has {size:,} characters; shorten it to {LONGEST_REPLY:,}."
    if (count := len(row.entries("criteria"))) > _MOST_CRITERIA:
        return f"Line {row.line} has {count} criteria; keep at most {_MOST_CRITERIA}."
    return ""
