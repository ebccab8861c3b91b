"""Rows of results as CSV, XLSX or JSONL, however many there are."""

import io
import json
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import BinaryIO

from pydantic_core import to_json

from .files import format_of, replacing
from .sheets import SheetColumn, add_sheet, workbook, write_csv

TABLE_FORMATS = (".csv", ".xlsx", ".jsonl")
_WIDE = frozenset({"question", "answer", "evidence", "criteria", "error"})


def render_table(rows: Iterable[Mapping[str, object]], suffix: str) -> bytes:
    file = io.BytesIO()
    _write(rows, format_of(suffix, TABLE_FORMATS, "a table"), file)
    return file.getvalue()


def write_table(rows: Iterable[Mapping[str, object]], path: str | Path) -> Path:
    """Takes one row at a time. A path that cannot be written fails before the first row is taken."""
    suffix = format_of(Path(path).suffix, TABLE_FORMATS, str(path))
    with replacing(path) as file:
        _write(rows, suffix, file)
    return Path(path).expanduser()


def _write(rows: Iterable[Mapping[str, object]], suffix: str, file: BinaryIO) -> None:
    if suffix == ".jsonl":
        file.writelines(map(_line, rows))
        return
    # The header comes first, yet a late row may bring a new column, such as `error`.
    with tempfile.TemporaryFile() as spool:
        names: dict[str, None] = {}
        for row in rows:
            names.update(dict.fromkeys(row))
            spool.write(_line(row))
        spool.seek(0)
        cells = (list(map(json.loads(line).get, names)) for line in spool)
        if suffix == ".csv":
            write_csv(list(names), cells, file)
            return
        with workbook(file) as book:
            columns = [SheetColumn(title=name, width=60 if name in _WIDE else 14) for name in names]
            add_sheet(book, "results", columns, cells)


def _line(row: Mapping[str, object]) -> bytes:
    line = to_json(dict(row), inf_nan_mode="null").decode()
    # JSON allows these raw, but many readers of lines split at them.
    for separator in "\x85\u2028\u2029":
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    return f"{line}\n".encode()
