"""A table's row, and how its headers are matched to the columns that were asked for."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from itertools import product
from unicodedata import normalize

from interviewer.errors import InputError

from .limits import Unreadable
from .lines import BULLET, NUMBERED
from .vocabulary import in_every_language, squeezed

TWICE = -1
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_PYTHON_LIST = re.compile(rf"\[\s*(?:(?:{_QUOTED})\s*(?:,\s*)?)+\]")


@dataclass(frozen=True)
class Row:
    """`line` is where the row starts in its file, or its place among dicts. A bad row has an `error`."""

    line: int
    cells: Mapping[str, object] = field(default_factory=dict)
    others: Mapping[str, str] = field(default_factory=dict)
    error: str = ""

    def __getitem__(self, column: str) -> str:
        return text_of(self.cells.get(column))

    def entries(self, column: str) -> tuple[str, ...]:
        """A list, or a cell that holds one: as JSON, or parted by line breaks, `|` or `;`."""
        parts = (_unmarked(text_of(part)) for part in _listed(self.cells.get(column)))
        return tuple(filter(None, parts))

    def number(self, column: str) -> float | None:
        """`0.5`, `0,5` or `50%`. `1,234` could be either of two numbers, so it is refused."""
        if (text := normalize("NFKC", self[column])).casefold() in (
            "",
            "-",
            "na",
            "n/a",
            "#n/a",
            "nan",
            "null",
        ):
            return None
        digits = text.removesuffix("%").strip()
        if re.fullmatch(r"[-+]?(?:\d+,\d{1,2}|0,\d+|\d+,\d{4,})", digits):
            digits = digits.replace(",", ".")
        with suppress(ValueError):
            if math.isfinite(number := float(digits)):
                return number / 100 if text.endswith("%") else number
        raise InputError(f"Line {self.line}: '{column}' is not a plain number; write it like 0.75.")


def text_of(value: object) -> str:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return ""
    if isinstance(value, float):
        return "" if math.isnan(value) else str(int(value) if value.is_integer() else value)
    if isinstance(value, list | tuple):
        return "\n".join(filter(None, map(text_of, value)))
    text = str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)
    return normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def _listed(value: object) -> Sequence[object]:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return value
    text = text_of(value)
    if text.startswith("["):
        with suppress(ValueError, RecursionError):
            return list(json.loads(text))
        # A DataFrame writes its lists to CSV as Python does.
        if _PYTHON_LIST.fullmatch(text):
            return [re.sub(r"\\(['\"\\])", r"\1", quoted[1:-1]) for quoted in re.findall(_QUOTED, text)]
    if "\n" in text:
        return text.split("\n")
    parts = re.split(r"(?<!\|)\|(?!\|)", text)
    return parts if len(parts) > 1 else re.split(r";(?![^()]{0,80}\))", text)


def _unmarked(entry: str) -> str:
    mark = BULLET.match(entry) or NUMBERED.match(entry)
    return entry[mark.end() :].strip() if mark else entry


@lru_cache(maxsize=256)
def _spellings(column: str) -> tuple[str, ...]:
    aliases = (alias for listed in in_every_language("columns") for alias in listed.get(column, ()))
    return tuple(dict.fromkeys(_key(name) for name in (column, *aliases)))


def _key(header: str) -> str:
    return squeezed(header) or header.strip()


@lru_cache(maxsize=256)
def match_headers(headers: tuple[str, ...], columns: tuple[str, ...]) -> dict[str, int]:
    """Each column's place among the headers. Its own name wins over an alias, and aliases go in order."""
    whole = [_key(header) if len(header) <= 80 else "" for header in headers]
    unannotated = [_key(re.split(r"[(\[]", header[:80])[0]) for header in headers]
    places: dict[str, int] = {}
    for own_name_only in (True, False):
        for column in columns:
            spellings = _spellings(column)[: 1 if own_name_only else None]
            for keys, spelling in product((whole, unannotated), spellings):
                found = [at for at, key in enumerate(keys) if key == spelling and at not in places.values()]
                if found and column not in places:
                    places[column] = found[0] if len(found) == 1 else TWICE
    return places


def check_unambiguous(places: Mapping[str, int]) -> None:
    if twice := [column for column, place in places.items() if place == TWICE]:
        raise Unreadable(f"more than one column is named '{twice[0]}'; rename or remove the others")
