"""Moves a workspace from its folder to PostgreSQL and a Chroma server."""

from contextlib import closing
from pathlib import Path

from interviewer.errors import InputError
from interviewer.knowledge.vectors import copy_to_server
from interviewer.state_contract import Value
from interviewer.store.batches import StoredBatches
from interviewer.store.copying import check_empty, copy_tables
from interviewer.store.database import FILE, Database

from .parts import KNOWLEDGE
from .queue import enqueue
from .settings import change_settings, default_folder, load_settings


class Moved(Value):
    """`left` is the SQLite file, which is no longer used."""

    left: Path
    rows: int
    vectors: int


def move_workspace(path: str | Path | None, database_url: str, chroma_url: str = "") -> Moved:
    """Copy everything, then name the servers in interviewer.toml. The folder's own data stays as it is."""
    folder = Path(path).expanduser() if path else default_folder()
    if not (folder / FILE).is_file():
        raise InputError(f"{folder} holds no SQLite workspace to move. Name its folder with --home.")
    if not database_url:
        raise InputError("Name the PostgreSQL database with --database-url.")
    settings = load_settings(folder, {})
    if settings.database_url.get_secret_value() not in ("", database_url):
        raise InputError(f"{folder} already uses PostgreSQL, so its SQLite file is out of date. Use pg_dump.")
    if chroma_url and settings.chroma_url not in ("", chroma_url):
        raise InputError(f"{folder} already uses another Chroma server. Leave out --chroma-url.")
    with closing(Database(folder)) as source, closing(Database(folder, database_url)) as target:
        with target.read() as connection:
            check_empty(connection)
        vectors = copy_to_server(folder / KNOWLEDGE, chroma_url) if chroma_url else 0
        # The source is held as for writing, so that nothing is added to it behind the copy.
        with source.write() as old, target.write() as new:
            rows = copy_tables(old, new)
            for batch in StoredBatches(source).all():
                if not batch.finished:
                    StoredBatches(target).set_error(new, batch.id, "")
                    enqueue(target, new, batch.id, batch.judge)
    change_settings(
        folder, {"database_url": database_url} | ({"chroma_url": chroma_url} if chroma_url else {})
    )
    return Moved(left=folder / FILE, rows=rows, vectors=vectors)
