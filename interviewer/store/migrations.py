"""The store's format version, and the steps from each released format to the next."""

from collections.abc import Callable

from sqlalchemy import Connection, inspect, select

from interviewer.errors import StorageError

from .tables import metadata, store_format

# Append only: MIGRATIONS[0] takes format 1 to format 2. The JSON of stored values is format too.
MIGRATIONS: list[Callable[[Connection], None]] = []

_APPEND_ONLY_LOG = {
    "sqlite": [
        f"CREATE TRIGGER log_no_{change} BEFORE {change} ON log "
        "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
        for change in ("update", "delete")
    ],
    "postgresql": [
        "CREATE FUNCTION log_is_append_only() RETURNS trigger LANGUAGE plpgsql "
        "AS $$ BEGIN RAISE 'the log is append-only'; END $$",
        "CREATE TRIGGER log_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON log "
        "EXECUTE FUNCTION log_is_append_only()",
    ],
}


def current_format() -> int:
    return len(MIGRATIONS) + 1


def stored_format(connection: Connection) -> int:
    """0 for an empty database. A newer format is refused before anything is written to it."""
    if not inspect(connection).has_table(store_format.name):
        return 0
    version: int = connection.execute(select(store_format.c.version)).scalar_one()
    if version > current_format():
        raise StorageError(
            f"This workspace has format {version}, and this release reads up to format {current_format()}. "
            "Upgrade Interviewer to open it."
        )
    return version


def migrate(connection: Connection) -> None:
    """Bring the database to the current format, within the caller's transaction."""
    version = stored_format(connection)
    if version == 0:
        metadata.create_all(connection)
        for statement in _APPEND_ONLY_LOG[connection.dialect.name]:
            connection.exec_driver_sql(statement)
        connection.execute(store_format.insert().values(version=current_format()))
        return
    for step in MIGRATIONS[version - 1 :]:
        step(connection)
    connection.execute(store_format.update().values(version=current_format()))
