"""CSV and XLSX, written so that a spreadsheet never takes a person's text for a formula."""

import csv
import io
import json
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO

from pydantic import JsonValue

from interviewer.errors import InputError
from interviewer.state_contract import Value

from .blocks import WASH, Tone
from .characters import printable

if TYPE_CHECKING:
    from xlsxwriter import Workbook

_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]")
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
_MOST_CHARACTERS = 32_767
_MOST_ROWS = 1_048_575


class SheetColumn(Value):
    title: str
    width: int = 14
    number_format: str = "General"


def write_csv(header: Sequence[str], rows: Iterable[Sequence[JsonValue]], file: BinaryIO) -> None:
    # Without the byte order mark, Excel reads Korean in the machine's code page.
    stream = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
    try:
        writer = csv.writer(stream)
        writer.writerow(map(_csv_cell, header))
        writer.writerows(map(_csv_cell, row) for row in rows)
    finally:
        stream.detach()


def _csv_cell(value: JsonValue) -> str:
    text = _text(value)
    is_formula = isinstance(value, str | list) and _FORMULA.match(text) and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_formula else text


def _text(value: JsonValue) -> str:
    match value:
        case None:
            return ""
        case str():
            return printable(value)
        case list():
            return "\n".join(map(_text, value))
        case _:
            return printable(json.dumps(value, ensure_ascii=False))


@contextmanager
def workbook(file: BinaryIO) -> Iterator[Workbook]:
    """Rows pass through a private folder on their way, so memory stays flat."""
    from xlsxwriter import Workbook

    with (
        tempfile.TemporaryDirectory() as folder,
        Workbook(file, {"constant_memory": True, "tmpdir": folder}) as book,
    ):
        yield book


def add_sheet(
    book: Workbook, name: str, columns: Sequence[SheetColumn], rows: Iterable[Sequence[JsonValue]]
) -> None:
    sheet = book.add_worksheet(name)
    wrapped = {"text_wrap": True, "valign": "top"}
    heading = book.add_format({**wrapped, "bold": True, "bottom": 1, "bg_color": f"#{WASH[Tone.ACCENT]}"})
    for index, column in enumerate(columns):
        sheet.set_column(
            index, index, column.width, book.add_format({**wrapped, "num_format": column.number_format})
        )
        sheet.write_string(0, index, _xlsx_text(column.title), heading)
    sheet.freeze_panes(1, 1)
    number = 0
    for number, row in enumerate(rows, 1):
        if number > _MOST_ROWS:
            raise InputError(f"An XLSX sheet holds at most {_MOST_ROWS:,} rows. Write CSV or JSONL instead.")
        for index, value in enumerate(row):
            if isinstance(value, int | float):
                sheet.write(number, index, value)
            elif text := _xlsx_text(value):
                sheet.write_string(number, index, text)
    if columns:
        sheet.autofilter(0, 0, number, len(columns) - 1)


def _xlsx_text(value: JsonValue) -> str:
    text = _text(value)
    # XlsxWriter copies a string between these tags into the file as XML.
    if text.startswith("<r>") and text.endswith("</r>"):
        text += " "
    return text if len(text) <= _MOST_CHARACTERS else f"{text[: _MOST_CHARACTERS - 1]}…"
