"""A rate limit that every process of a workspace shares."""

from dataclasses import dataclass
from time import sleep

from sqlalchemy import select

from .database import Database
from .tables import requests


@dataclass(frozen=True)
class SharedLimiter:
    """At most `limit` requests start in any `seconds`. A call books the next free start and waits for it."""

    database: Database
    limit: int
    seconds: float = 60

    def __call__(self) -> None:
        latest_first = select(requests.c.start).order_by(requests.c.start.desc())
        with self.database.write() as connection:
            start = now = self.database.take_turn(connection, requests.name)
            connection.execute(requests.delete().where(requests.c.start < now - self.seconds))
            if (oldest := connection.scalar(latest_first.offset(self.limit - 1).limit(1))) is not None:
                start = oldest + self.seconds
            connection.execute(requests.insert().values(start=start))
        sleep(start - now)
