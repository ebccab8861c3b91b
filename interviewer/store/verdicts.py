"""Verdicts that have been paid for, so that a batch which is run again does not ask for them again."""

from contextlib import suppress
from typing import Any

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from .database import Database
from .tables import verdicts


class Verdicts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> Any:
        with self._database.read() as connection:
            return connection.scalar(select(verdicts.c.found).where(verdicts.c.key == key))

    def put(self, key: str, found: Any, interview_id: str | None) -> None:
        """Does nothing if another process was first, or if the interview has been erased meanwhile."""
        with suppress(IntegrityError), self._database.write() as connection:
            connection.execute(verdicts.insert().values(key=key, found=found, interview_id=interview_id))
