"""The one shape that every format is read into: a line for each heading, list item, paragraph or row."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from .vocabulary import section_of

SEPARATOR = " | "
BULLETS = "•●○◦▪▫■□‣⁃∙·・ㆍ▶▷►▸➢➤➔→✓✔◆◇❖★☆"
BULLET = re.compile(rf"(?:[{BULLETS}\uf000-\uf0ff]\s*|[-*+–—ㅇ]\s+|-(?=[가-힣]))")
NUMBERED = re.compile(r"(?:\d{1,2}[.)]\s|\(\d{1,2}\)|[①-⑳])")
PAGE_NUMBER = re.compile(r"(?:page |- ?)?\d{1,3}(?: ?(?:of|/) ?\d{1,3}| ?-| ?쪽)?", re.IGNORECASE)
_MARK = re.compile(r"\s*(?:#{1,6} |- )")
# Control characters, zero-width marks, direction overrides, icon glyphs and Unicode's invisible tags.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ud800-\uf8ff\ufeff\ufffc"
    "\ufffe\uffff\U000e0000-\U000e007f]"
)
_PRESENTATION_FORMS = re.compile("[\ufb00-\ufb06\uff01-\uff5e\U0001d400-\U0001d7ff]")
_LETTER_SPACED = re.compile(r"[A-Z](?: {1,4}[A-Z&]){4,}")
_SHORT_CELL = 80


@dataclass
class Content:
    """What a format's reader found. `notes` are warnings: keys of the `documents` texts, with values."""

    lines: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)


def clean(text: str) -> str:
    """One line of plain letters and single spaces."""
    text = _PRESENTATION_FORMS.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())


def heading(text: str, level: int = 2) -> str:
    return f"{'#' * min(level, 6)} {words}" if (words := bare(paragraph(text))) else ""


def item(text: str, depth: int = 0) -> str:
    return f"{'  ' * min(depth, 8)}- {words}" if (words := bare(paragraph(text))) else ""


def paragraph(text: str, depth: int = 0) -> str:
    """A typed bullet makes it a list item, and a tab sets two things apart as cells do."""
    text = text.strip()
    if _LETTER_SPACED.fullmatch(text):
        text = re.sub(r"(?<! ) (?! )", "", text)
    if bullet := BULLET.match(text):
        words = clean(text[bullet.end() :])
        return f"{'  ' * min(depth, 8)}- {words}" if words else ""
    if NUMBERED.match(text):
        return clean(text)
    cells = (clean(cell).strip(" |" if "\t" in text else "") for cell in text.split("\t"))
    return SEPARATOR.join(filter(None, cells)).replace(":" + SEPARATOR, ": ")


def styled(text: str, level: int = 0, depth: int | None = None) -> list[str]:
    """A word processor's paragraph, which may hold line breaks. `depth` is set for a list item."""
    if depth is not None and not level:
        return [item(text, depth)]
    first, *rest = text.strip().split("\n")
    level = level or (2 if section_of(first) and not BULLET.match(first) and "\t" not in first else 0)
    return [heading(first, level) if level else paragraph(first), *map(paragraph, rest)]


def margin_lines(lines: Iterable[str]) -> list[str]:
    """The lines of headers or footers, once each though first, odd and even pages repeat them."""
    return [line for line in dict.fromkeys(lines) if line and not PAGE_NUMBER.fullmatch(line)]


def bare(line: str) -> str:
    """The line without its heading or list mark."""
    return line[mark.end() :] if (mark := _MARK.match(line)) else line.strip()


def is_item(line: str) -> bool:
    return line.lstrip().startswith("- ")


def is_heading(line: str) -> bool:
    return bool(_MARK.match(line)) and not is_item(line)


def table(rows: Iterable[Sequence[Sequence[str]]]) -> list[str]:
    """Each cell is a list of lines. A label stays beside its value; a long cell keeps its own lines."""
    lines: list[str] = []
    for row in rows:
        cells = [[line for line in cell if line.strip()] for cell in row]
        beside: list[str] = []
        for cell in cells:
            if sum(map(bool, cells)) > 1 and _fits_a_row(cell):
                beside.append(_inline(cell))
            else:
                lines += [*_row(beside), *cell]
                beside = []
        lines += _row(beside)
    return ["", *lines, ""]


def _fits_a_row(cell: Sequence[str]) -> bool:
    if len(cell) <= 1:
        return not any(map(is_item, cell))
    return len(cell) <= 3 and sum(map(len, cell)) <= _SHORT_CELL and not any(map(_MARK.match, cell))


def _inline(cell: Sequence[str]) -> str:
    broken_label = all(len(line) <= 4 for line in cell) or any(line.strip()[-1] in "~-–" for line in cell)
    return (" " if broken_label else " / ").join(map(bare, cell))


def _row(cells: Sequence[str]) -> list[str]:
    return [" ".join(SEPARATOR.join(cells).split()).rstrip(" |")] if any(cells) else []
