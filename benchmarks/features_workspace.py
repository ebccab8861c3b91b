"""A workspace with many finished interviews.

The sample's interviews are really held; the others are copies of their rows under new names. Every answer
therefore has hundreds of near-copies, which is the worst case for the report's record.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from interviewer import Workspace
from interviewer.store.database import FILE

_COPIED = ("documents", "checkpoints", "turns", "steps")


def hold_sample(home: Path) -> None:
    with Workspace(home, "embedded") as workspace:
        workspace.add_sample().ranking()
    (home / "interviewer.toml").write_text("[speech]\nenabled = false\n")


def filled(sample: Path, home: Path, candidates: int) -> Path:
    """A copy of the workspace that `hold_sample` made, with this many candidates."""
    shutil.copytree(sample, home)
    with closing(sqlite3.connect(home / FILE)) as database, database:
        database.row_factory = sqlite3.Row
        held = database.execute("SELECT id, candidate_id FROM interviews").fetchall()
        for number in range(len(held), candidates):
            (interview, candidate), new = held[number % len(held)], f"{number:016x}"[::-1]
            _copy(database, "candidates", "id", candidate, id=new, name=f"Fictional Person {number}")
            _copy(database, "interviews", "id", interview, id=new, candidate_id=new)
            for table in _COPIED:
                own_key = {"id": None} if table == "steps" else {}
                _copy(database, table, "interview_id", interview, interview_id=new, **own_key)
    return home


def _copy(database: sqlite3.Connection, table: str, column: str, value: str, **changes: object) -> None:
    for row in database.execute(f"SELECT * FROM {table} WHERE {column} = ?", [value]).fetchall():
        copy = dict(row) | changes
        marks = ", ".join("?" * len(copy))
        database.execute(f"INSERT INTO {table} ({', '.join(copy)}) VALUES ({marks})", list(copy.values()))
