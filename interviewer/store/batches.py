"""Batches that run in the background, and their items."""

import re
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from enum import StrEnum
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select

from interviewer.errors import NotFoundError
from interviewer.state_contract import Value

from .database import Database, new_id
from .tables import batch_items, batches, now, verdicts

_PAGE = 500
_ROW_NUMBER = re.compile(r"\d{1,9}")


class BatchKind(StrEnum):
    GRADE = "grade"
    EVALUATE = "evaluate"


class BatchRow(Value):
    """`done` includes `failed`. `error` says why the whole batch has stopped, and is empty otherwise."""

    id: str
    kind: BatchKind
    name: str
    job_id: str | None
    kit_version: int | None
    judge: str
    error: str
    created_at: datetime
    total: int
    done: int
    failed: int

    @property
    def finished(self) -> bool:
        return self.done == self.total


class Item(Value):
    """An answer to grade, as `task` and then as `result`, or a candidate's name and interview."""

    number: int
    name: str = ""
    interview_id: str | None = None
    error: str = ""
    done_at: datetime | None = None
    spent: dict[str, Any] | None = None
    task: dict[str, Any] | None = None
    result: dict[str, Any] | None = None


class Order(Value):
    """All that working on an item needs to know of its batch."""

    id: str
    kind: BatchKind
    job_id: str | None = None
    kit_version: int | None = None
    judge: str
    error: str = ""


class StoredBatches:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, connection: Connection, name: str, items: Iterable[Item], **order: str | int | None) -> str:
        """Add a batch in the caller's transaction, so that it can be queued in the same one."""
        batch_id, rows = new_id(), (item.model_dump() for item in items)
        connection.execute(batches.insert().values(id=batch_id, name=name, **order))
        while page := list(islice(rows, _PAGE)):
            connection.execute(batch_items.insert().values(batch_id=batch_id), page)
        return batch_id

    def get(self, batch_id: str) -> BatchRow:
        for row in self._rows(batches.c.id == batch_id):
            return row
        raise _missing(batch_id)

    def all(self, job_id: str | None = None) -> list[BatchRow]:
        """Newest first."""
        return self._rows(*([] if job_id is None else [batches.c.job_id == job_id]))

    def order(self, batch_id: str) -> Order:
        query = select(*(batches.c[name] for name in Order.model_fields)).where(batches.c.id == batch_id)
        with self._database.read() as connection:
            if (row := connection.execute(query).mappings().first()) is None:
                raise _missing(batch_id)
        return Order(**row)

    def item(self, batch_id: str, number: int) -> Item | None:
        return next(iter(self._items(batch_id, batch_items.c.number == number)), None)

    def items(self, batch_id: str, *, done: bool) -> Iterator[Item]:
        """In order, a page at a time: a read that stayed open would keep SQLite from erasing."""
        state = batch_items.c.done_at.is_not(None) if done else batch_items.c.done_at.is_(None)
        last = 0
        while page := self._items(batch_id, state, batch_items.c.number > last):
            yield from page
            last = page[-1].number

    def waiting(self, connection: Connection, batch_id: str) -> list[int]:
        query = select(batch_items.c.number).where(
            batch_items.c.batch_id == batch_id, batch_items.c.done_at.is_(None)
        )
        return list(connection.scalars(query.order_by(batch_items.c.number)))

    def fallbacks(self, batch_id: str) -> int:
        judge = batch_items.c.result["judge"].as_string()
        query = select(func.count()).join_from(batch_items, batches).where(batches.c.id == batch_id)
        with self._database.read() as connection:
            return connection.execute(query.where(judge != "", judge != batches.c.judge)).scalar_one()

    def finish(self, batch_id: str, item: Item) -> None:
        """The first outcome stands, even if two workers took the item."""
        which = (batch_items.c.batch_id == batch_id, batch_items.c.number == item.number)
        outcome = item.model_dump(include={"error", "spent", "result"})
        with self._database.write() as connection:
            connection.execute(
                batch_items.update()
                .where(*which, batch_items.c.done_at.is_(None))
                .values(**outcome, task=None, done_at=now())
            )

    def set_error(self, connection: Connection, batch_id: str, error: str) -> None:
        connection.execute(batches.update().where(batches.c.id == batch_id).values(error=error))

    def delete(self, batch_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(batches.delete().where(batches.c.id == batch_id))

    def forget(self, names: Collection[str], answers: Collection[str]) -> None:
        """Delete the items that have no interview to go with, and hold one of these names or answers."""
        item = batch_items.c

        def field(name: str) -> ColumnElement[str]:
            return func.coalesce(item.task[name].as_string(), item.result[name].as_string())

        # A transcript named 7.txt has nothing to do with a table's seventh row.
        ids = [name for name in names if not _ROW_NUMBER.fullmatch(name)]
        theirs = item.name.in_(names) | field("id").in_(ids) | field("answer").in_(answers)
        with self._database.write() as connection:
            connection.execute(batch_items.delete().where(item.interview_id.is_(None), theirs))

    def expire(self, moment: datetime) -> int:
        """Delete the batches and remembered verdicts from before then. Returns how many there were."""
        with self._database.write() as connection:
            return sum(
                connection.execute(table.delete().where(table.c.created_at < moment)).rowcount
                for table in (batches, verdicts)
            )

    def _items(self, batch_id: str, *conditions: ColumnElement[bool]) -> list[Item]:
        query = select(*(batch_items.c[name] for name in Item.model_fields))
        query = query.where(batch_items.c.batch_id == batch_id, *conditions)
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(batch_items.c.number).limit(_PAGE))
            return [Item(**row) for row in rows.mappings()]

    def _rows(self, *conditions: ColumnElement[bool]) -> list[BatchRow]:
        query = select(
            batches,
            func.count(batch_items.c.number).label("total"),
            func.count(batch_items.c.done_at).label("done"),
            func.count(func.nullif(batch_items.c.error, "")).label("failed"),
        ).select_from(batches.outerjoin(batch_items))
        query = query.where(*conditions).group_by(batches.c.id).order_by(batches.c.created_at.desc())
        with self._database.read() as connection:
            return [BatchRow(**row) for row in connection.execute(query).mappings()]


def _missing(batch_id: str) -> NotFoundError:
    return NotFoundError(f"There is no batch {batch_id!r} in this workspace.")
