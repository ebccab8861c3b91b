"""What outlives a candidate's data: the log of who did what, and what the models cost."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum

from sqlalchemy import select

from interviewer.state_contract import ModelCall, Value

from .database import Database, new_id
from .tables import calls, log, staff


class Action(StrEnum):
    VIEWED = "viewed"
    EXPORTED = "exported"
    RATED = "rated"
    OVERRODE = "overrode"
    ASSIGNED = "assigned"
    DECIDED = "decided"
    RESCORED = "rescored"
    APPROVED = "approved"
    ERASED = "erased"


class LogRow(Value):
    """`by` is looked up from the opaque id that the log holds."""

    at: datetime
    by: str
    action: Action
    subject_id: str


class CallRow(Value):
    job_id: str | None
    interview_id: str | None
    call: ModelCall
    at: datetime


class Books:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, by: str, action: Action, subject_id: str) -> None:
        with self._database.lock("staff"), self._database.write() as connection:
            staff_id = connection.scalar(select(staff.c.id).where(staff.c.name == by))
            if staff_id is None:
                connection.execute(staff.insert().values(id=(staff_id := new_id()), name=by))
            connection.execute(log.insert().values(staff_id=staff_id, action=action, subject_id=subject_id))

    def log(self, subject_id: str | None = None) -> list[LogRow]:
        query = select(log.c.at, staff.c.name.label("by"), log.c.action, log.c.subject_id).order_by(log.c.id)
        if subject_id:
            query = query.where(log.c.subject_id == subject_id)
        with self._database.read() as connection:
            rows = connection.execute(query.join_from(log, staff, log.c.staff_id == staff.c.id))
            return [LogRow(**row) for row in rows.mappings()]

    def add_calls(self, made: Sequence[ModelCall], job_id: str | None, interview_id: str | None) -> None:
        if made:
            rows = [
                {"job_id": job_id, "interview_id": interview_id, "call": call.model_dump()} for call in made
            ]
            with self._database.write() as connection:
                connection.execute(calls.insert(), rows)

    def calls(self, **equal: str | None) -> list[CallRow]:
        """Filters are `job_id` and `interview_id`; None filters nothing."""
        conditions = (calls.c[name] == value for name, value in equal.items() if value is not None)
        query = select(calls.c.job_id, calls.c.interview_id, calls.c.call, calls.c.at).where(*conditions)
        with self._database.read() as connection:
            return [CallRow(**row) for row in connection.execute(query.order_by(calls.c.id)).mappings()]
