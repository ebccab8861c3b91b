"""Tables as people and spreadsheets save them, read a row at a time."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, BinaryIO, TextIO

from . import limits
from .limits import Unreadable
from .rows import Row, check_unambiguous, match_headers, text_of
from .source import Source, decode, encoding_of, name_of, naming, opened, suffix_of
from .vocabulary import pattern

Records = Iterable[Mapping[Any, Any]]

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30
_NO_RECORD = re.compile(r"[\[\]]?|(?:```|#|//).*")
_BLOCK = 1 << 18


class NoHeader(Unreadable):
    """No row names the required columns."""


@dataclass(frozen=True)
class _Wanted:
    required: tuple[str, ...]
    columns: tuple[str, ...]

    def places(self, cells: Iterable[object]) -> dict[str, int]:
        return match_headers(tuple(map(text_of, cells)), self.columns)

    def is_header(self, cells: Iterable[object]) -> bool:
        places = self.places(cells)
        return all(name in places for name in self.required) and bool(places or not self.columns)

    def row(self, line: int, headers: Sequence[str], values: Sequence[object], error: str = "") -> Row:
        places = match_headers(tuple(headers), self.columns)
        check_unambiguous(places)
        values = [*values, *[None] * (len(headers) - len(values))]
        others = {
            header: text_of(values[at])
            for at, header in enumerate(headers)
            if header and at not in places.values()
        }
        return Row(line, {column: values[at] for column, at in places.items()}, others, error)

    def missing(self) -> NoHeader:
        names = " and ".join(f"'{name}'" for name in self.required or self.columns)
        return NoHeader(f"no header row names {names}; put these names above the columns")


def read_table(
    source: Source | Records, columns: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[Row]:
    """The rows that are not empty. The table must have `columns`, and may have `optional` ones."""
    wanted = _Wanted(tuple(columns), tuple(dict.fromkeys((*columns, *optional))))
    if not isinstance(source, Source):
        with naming("the rows"):
            yield from _from_records(enumerate(_records(source), 1), wanted)
        return
    if (suffix := suffix_of(source)) not in _READERS:
        with naming(name_of(source)):
            raise Unreadable(f"it is not a table; save it as one of {' '.join(_READERS)}")
    reader, limit = _READERS[suffix]
    with opened(source, limit) as stream:
        yield from reader(stream, wanted)


def _records(source: Any) -> Iterable[object]:
    if hasattr(source, "itertuples"):
        frame = source.reset_index() if any(source.index.names) else source
        return (
            dict(zip(frame.columns, row, strict=True)) for row in frame.itertuples(index=False, name=None)
        )
    records: Iterable[object] = [source] if isinstance(source, Mapping) else source
    return records


def _from_records(records: Iterable[tuple[int, object]], wanted: _Wanted) -> Iterator[Row]:
    """Each record brings its own headers, so one that lacks a column is one bad row."""
    for line, record in records:
        if isinstance(record, ValueError | RecursionError):
            yield Row(line, error=f"Line {line} is not valid JSON; write one object a line.")
        elif not isinstance(record, Mapping):
            yield Row(
                line, error=f"Line {line} is not an object with named fields; give a dict for each row."
            )
        elif any(map(text_of, record.values())):
            headers = [text_of(key) for key in record]
            absent = [name for name in wanted.required if name not in wanted.places(headers)]
            error = f"Line {line} has no '{absent[0]}' field; add it." if absent else ""
            try:
                yield wanted.row(line, headers, list(record.values()), error)
            except Unreadable as cause:
                yield Row(line, error=f"Line {line}: {cause}.")


def _from_grid(grid: Iterator[tuple[int, Sequence[object] | str]], wanted: _Wanted) -> Iterator[Row]:
    """The grid holds each row's cells, or the reason why they cannot be read."""
    filled = ((line, cells) for line, cells in grid if isinstance(cells, str) or any(map(text_of, cells)))
    above = (cells for _, cells in islice(filled, _TITLE_ROWS) if not isinstance(cells, str))
    if (header := next(filter(wanted.is_header, above), None)) is None:
        raise wanted.missing()
    headers = [text_of(cell) for cell in header]
    for line, cells in filled:
        if isinstance(cells, str):
            yield Row(line, error=f"Line {line} {cells}.")
        elif any(map(text_of, cells[len(headers) :])):
            cause = "has more cells than the header; put quotes around text that holds the separator"
            yield wanted.row(line, headers, cells, f"Line {line} {cause}.")
        elif [text_of(cell) for cell in cells] != headers and not _is_footer(cells):
            yield wanted.row(line, headers, cells)


def _is_footer(cells: Sequence[object]) -> bool:
    """A spreadsheet's row of totals, or the fence that closes a table copied from a chat."""
    first, *rest = filter(None, map(text_of, cells))
    return bool(pattern("footers").fullmatch(first)) and not any(map(str.isalpha, "".join(rest)))


def _text(stream: BinaryIO) -> TextIO:
    """The encoding is read off the first block that is not plain ASCII, so memory stays flat."""
    while (block := stream.read(_BLOCK)) and b"\0" not in block:
        if not (block := block + stream.readline(_BLOCK)).isascii():
            break
    stream.seek(0)
    return io.TextIOWrapper(stream, encoding_of(block) if block else "utf_8", errors="replace", newline="")


def _read_separated(stream: BinaryIO, wanted: _Wanted) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.CHARACTERS))
    text = _text(stream)
    head = list(islice(text, 4 * _TITLE_ROWS))

    def named_columns(separator: str) -> tuple[int, int]:
        rows = (cells for _, cells in _split(head, separator) if not isinstance(cells, str))
        header = next(filter(wanted.is_header, rows), [])
        return len(wanted.places(header)), len(header)

    return _from_grid(_split(chain(head, text), max(_SEPARATORS, key=named_columns)), wanted)


def _split(lines: Iterable[str], separator: str) -> Iterator[tuple[int, Sequence[object] | str]]:
    """A quote that is never closed spoils its own line; the lines that it swallowed are read again."""
    source, again, taken = iter(lines), list[str](), list[str]()

    def feed() -> Iterator[str]:
        while (line := again.pop() if again else next(source, None)) is not None:
            taken.append(line)
            yield line

    def parse(feeding: Iterable[str], strict: bool) -> list[str] | None:
        return next(csv.reader(feeding, delimiter=separator, skipinitialspace=True, strict=strict), None)

    number = 1
    while True:
        taken.clear()
        cells: Sequence[object] | str | None
        try:
            cells = parse(feed(), strict=True)
        except csv.Error:
            again.extend(reversed(taken[1:]))
            del taken[1:]
            closed = taken[0].count('"') % 2 == 0 and len(taken[0]) < limits.CHARACTERS
            cells = parse(taken, strict=False) if closed else _BROKEN
        if cells is None:
            return
        yield number, _MIXED if any("\ufffd" in line for line in taken) else cells
        number += len(taken)


_BROKEN = f"has a quote that is never closed, or a cell over {limits.CHARACTERS:,} characters; mend that cell"
_MIXED = "has characters that were lost to another encoding; retype them and save the file as UTF-8"


def _parsed(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        return error


def _read_json_lines(stream: BinaryIO, wanted: _Wanted) -> Iterator[Row]:
    text = _text(stream)
    if text.read(64).lstrip().startswith("[") and stream.seek(0, io.SEEK_END) <= limits.WORKBOOK_BYTES:
        text.seek(0)
        if isinstance(records := _parsed(text.read()), list):
            return _from_records(enumerate(records, 1), wanted)
    text.seek(0)
    lines = ((number, line.strip("\ufeff \t\r\n")) for number, line in enumerate(text, 1))
    objects = ((number, line.rstrip(",")) for number, line in lines if not _NO_RECORD.fullmatch(line))
    return _from_records(((number, _parsed(line)) for number, line in objects), wanted)


def _read_json(stream: BinaryIO, wanted: _Wanted) -> Iterator[Row]:
    if isinstance(records := _parsed(decode(stream.read())), list):
        return _from_records(enumerate(records, 1), wanted)
    raise Unreadable(
        "it is not a JSON list of objects; mend it, or name it .jsonl if it has one object a line"
    )


def _read_workbook(stream: BinaryIO, wanted: _Wanted) -> Iterator[Row]:
    """The first sheet that has the columns."""
    import python_calamine as calamine

    from .formats.package import PROTECTED, damaged

    try:
        if zipfile.is_zipfile(stream):
            unpacked = sum(part.file_size for part in zipfile.ZipFile(stream).infolist())
            limits.check_bytes(unpacked, limits.UNPACKED_WORKBOOK_BYTES, " unpacked")
        stream.seek(0)
        workbook = calamine.CalamineWorkbook.from_filelike(stream)
        shown = calamine.SheetVisibleEnum.Visible
        for sheet in sorted(workbook.sheets_metadata, key=lambda sheet: sheet.visible != shown):
            cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            try:
                yield from _from_grid(enumerate(cells.iter_rows() if cells.height else (), 1), wanted)
            except NoHeader:
                continue
            return
    except calamine.PasswordError as error:
        raise Unreadable(PROTECTED) from error
    except (calamine.CalamineError, zipfile.BadZipFile) as error:
        raise damaged("a workbook") from error
    raise wanted.missing()


_READERS: dict[str, tuple[Callable[[BinaryIO, _Wanted], Iterator[Row]], int]] = {
    **dict.fromkeys((".csv", ".tsv", ".txt"), (_read_separated, limits.TABLE_BYTES)),
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), (_read_workbook, limits.WORKBOOK_BYTES)),
    **dict.fromkeys((".jsonl", ".ndjson"), (_read_json_lines, limits.TABLE_BYTES)),
    ".json": (_read_json, limits.WORKBOOK_BYTES),
}
TABLE_FORMATS = tuple(_READERS)
