"""Hands a batch's items to Procrastinate, a durable queue in the same PostgreSQL. It gets ids only."""

import hashlib
from typing import Any

from sqlalchemy import Connection, inspect

from interviewer.integrations.extras import require
from interviewer.store.batches import StoredBatches
from interviewer.store.database import Database

TASK = "batch_item"
_PAGE = 1000


def queue_for(judge: str) -> str:
    """Each judge has a queue of its own, so a worker with another model never scores part of a batch."""
    return f"judge_{hashlib.sha256(judge.encode()).hexdigest()[:16]}"


def install(database: Database, connection: Connection) -> None:
    """Add the queue's own tables, the first time that they are needed."""
    require("scale")
    from procrastinate.schema import SchemaManager

    database.take_turn(connection, "queue")
    if not inspect(connection).has_table("procrastinate_jobs"):
        connection.exec_driver_sql(SchemaManager.get_schema().replace("%", "%%"))


def enqueue(database: Database, connection: Connection, batch_id: str, judge: str) -> None:
    """In the caller's transaction, so a batch that is stored is always queued."""
    install(database, connection)
    from procrastinate import App, SyncPsycopgConnector

    deferrer = App(connector=SyncPsycopgConnector()).configure_task(
        TASK, queue=queue_for(judge), connection=connection.connection.driver_connection
    )
    numbers = StoredBatches(database).waiting(connection, batch_id)
    for start in range(0, len(numbers), _PAGE):
        page: list[dict[str, Any]] = [
            {"batch_id": batch_id, "number": n} for n in numbers[start : start + _PAGE]
        ]
        deferrer.batch_defer(*page)
