"""Copies a whole SQLite database into an empty PostgreSQL one."""

from sqlalchemy import Connection, func, select

from interviewer.errors import StorageError

from .tables import metadata, requests, store_format

_PAGE = 500
_TABLES = [table for table in metadata.sorted_tables if table not in (store_format, requests)]


def check_empty(target: Connection) -> None:
    if any(target.execute(table.select().limit(1)).first() for table in _TABLES):
        raise StorageError(
            f"The database {target.engine.url.database!r} already holds a workspace, and two cannot be "
            "merged. Name an empty database."
        )


def copy_tables(source: Connection, target: Connection) -> int:
    """Both connections are in transactions, so the copy is of one moment, and whole or not there at all.

    Returns the number of rows.
    """
    check_empty(target)
    copied = 0
    for table in _TABLES:
        for page in source.execute(table.select()).mappings().partitions(_PAGE):
            target.execute(table.insert(), [dict(row) for row in page])
            copied += len(page)
        if (counter := table.autoincrement_column) is not None:
            # Rows that bring their own ids leave the sequence at its start.
            sequence = func.pg_get_serial_sequence(table.name, counter.name)
            target.execute(select(func.setval(sequence, func.max(counter))))
    return copied
