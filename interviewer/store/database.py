"""Connections, transactions and locks: the only code that knows which database it is."""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from interviewer.errors import SettingsError, StorageError

from .migrations import current_format, migrate, stored_format

FILE = "interviewer.db"
_WAIT_SECONDS = 120
# Errors must not carry a statement's values, which are candidates' words.
_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,
    "json_serializer": partial(json.dumps, ensure_ascii=False),
}


def new_id() -> str:
    return secrets.token_hex(8)


def plain(text: str) -> str:
    """Neither database can hold a NUL or half of a surrogate pair."""
    return text.replace("\0", "").encode(errors="replace").decode().strip()


class Database:
    """SQLite in `folder`, or PostgreSQL at `url`."""

    def __init__(self, folder: Path, url: str = "") -> None:
        self.shared = bool(url)
        self._locks = folder / "locks"
        self._place: Path | URL = folder
        with self._errors():
            if url:
                address = _postgresql(url)
                self._place = address.set(query={})
                self.engine = create_engine(
                    address, pool_pre_ping=True, pool_timeout=_WAIT_SECONDS, **_OPTIONS
                )
                # A lock is held for a whole turn, so it must not use up the pool that the turn needs.
                self._lock_engine = create_engine(address, poolclass=NullPool, isolation_level="AUTOCOMMIT")
            else:
                self._locks.mkdir(mode=0o700, exist_ok=True)
                with self.lock("format"):
                    self.engine = _sqlite(folder / FILE)
        with self.read() as connection:
            outdated = stored_format(connection) < current_format()
        if outdated:
            with self.lock("format"), self.write() as connection:
                migrate(connection)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, on disk when the block ends."""
        with self._errors(), self.engine.begin() as connection:
            if not self.shared:
                # Taking the write lock first makes SQLite wait for other writers instead of failing.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def lock(self, name: str, *, wait: bool = True) -> Iterator[bool]:
        """Held across threads, processes and machines, and freed if the holder dies.

        Gives whether it was taken, which it always is unless `wait` is off.
        """
        with ExitStack() as stack:
            with self._errors():
                if self.shared:
                    connection = stack.enter_context(self._lock_engine.connect())
                    take = func.pg_advisory_lock if wait else func.pg_try_advisory_lock
                    taken = connection.scalar(select(take(func.hashtextextended(name, 0)))) is not False
                    # The server frees a closed connection's locks a moment later, too late for the next try.
                    stack.callback(_unlock, connection)
                else:
                    try:
                        stack.enter_context(FileLock(self._locks / name, mode=0o600, blocking=wait))
                        taken = True
                    except Timeout:
                        taken = False
            yield taken

    def take_turn(self, connection: Connection, name: str) -> float:
        """Keep other writers of this name out until the transaction ends. Gives the time that all share."""
        if not self.shared:
            return time.time()
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(name, 0))))
        return float(connection.execute(select(func.extract("epoch", func.clock_timestamp()))).scalar_one())

    def scrub(self) -> None:
        """Rewrite the database, so that deleted text is gone from its files too."""
        with (
            self._errors(),
            self.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection,
        ):
            connection.exec_driver_sql("VACUUM")
            if not self.shared and connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise StorageError(f"{self._place} is busy, so erased text may remain on disk. Erase again.")

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except (DBAPIError, sqlite3.Error, OSError) as error:
            cause = str(getattr(error, "orig", None) or getattr(error, "strerror", None) or error)
            raise StorageError(
                f"The workspace at {self._place} cannot be used: {cause.splitlines()[0]}. "
                "Check that it is reachable and writable and has free space, then try again."
            ) from error


def _unlock(connection: Connection) -> None:
    with suppress(DBAPIError):
        connection.execute(select(func.pg_advisory_unlock_all()))


def _sqlite(path: Path) -> Engine:
    if not path.exists():
        # SQLite gives its journal the mode of this file.
        path.touch(mode=0o600)
    address = URL.create("sqlite", database=str(path))
    arguments = {"timeout": _WAIT_SECONDS, "isolation_level": None}
    engine = create_engine(address, connect_args=arguments, max_overflow=-1, **_OPTIONS)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("foreign_keys=ON", "synchronous=FULL", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    return engine


def _postgresql(url: str) -> URL:
    try:
        address = make_url(url)
    except ArgumentError:
        address = None
    if address is None or not address.drivername.startswith("postgres"):
        raise SettingsError("database_url must look like postgresql://user:password@host/database.")
    if not find_spec("psycopg"):
        raise SettingsError('PostgreSQL needs an extra. Add it with: pip install ".[scale]"')
    # Without a timeout, a server that does not answer would be waited for without end.
    return address.set(drivername="postgresql+psycopg", query={"connect_timeout": "10", **address.query})
