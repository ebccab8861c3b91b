"""The one shape that every format is read into: a line for each heading, list item, paragraph or row."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from .vocabulary import section_of

SEPARATOR = " | "
BULLETS = "•●○◦▪▫■□‣⁃∙·・ㆍ▣◼◾▶▷►▸➢➤➔→✓✔◆◇◈◎❖★☆"
BULLET = re.compile(rf"(?:[{BULLETS}\uf000-\uf0ff]\s*|[-*+–—ㅇ]\s+|-(?=[가-힣]))")
NUMBERED = re.compile(r"(?:\d{1,2}[.)]\s|\(\d{1,2}\)|[①-⑳])")
PAGE_NUMBER = re.compile(r"(?:page |- ?)?\d{1,3}(?: ?(?:of|/) ?\d{1,3}| ?-| ?쪽)?", re.IGNORECASE)
# Bullets that people also type before headings. A round one heads only where no bolder one does.
_BOLD, _ROUND = "■□▣◼◾▶▷►◆◇◈◎❖★☆", "●○"
_ITEM = re.compile(rf"\s*[-{_BOLD}{_ROUND}] ")
_TYPED_BULLET = re.compile(rf"^( *)[{_BOLD}{_ROUND}] ")
_MARK = re.compile(rf"\s*#{{1,6}} |{_ITEM.pattern}")
_LABELLED = re.compile(r"[^:|]{1,30}(?:[:|] |(?<!\d):(?!//))\S")
_TITLE_WORDS, _TITLE_CHARACTERS = 7, 60
_SENTENCE_END = re.compile(r"(?:[.!。]|니다|[해어아세]요)$")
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
    """A typed bullet makes it a list item, and a tab sets two things apart as cells do.

    A bullet that may mark a heading stays as it was typed, until `with_headings` has the whole text.
    """
    text = text.strip()
    if _LETTER_SPACED.fullmatch(text):
        text = re.sub(r"(?<! ) (?! )", "", text)
    if bullet := BULLET.match(text):
        words = clean(text[bullet.end() :])
        mark = text[0] if text[0] in _BOLD + _ROUND else "-"
        return f"{'  ' * min(depth, 8)}{mark} {words}" if words else ""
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
    return bool(_ITEM.match(line))


def is_heading(line: str) -> bool:
    return bool(_MARK.match(line)) and not is_item(line)


def with_headings(lines: Sequence[str]) -> list[str]:
    """Each bullet that was left as typed becomes a heading or a list item, by how the text uses it."""
    filled = [(index, line) for index, line in enumerate(lines) if line.strip()]
    heads = {
        index: _heads(line, below)
        for (index, line), (_, below) in pairwise([*filled, (0, "")])
        if line[0] in _BOLD + _ROUND and is_item(line)
    }
    marks = _heading_marks((lines[i][0], heads[i]) for i in heads if not _LABELLED.match(bare(lines[i])))
    settled = [_TYPED_BULLET.sub(r"\1- ", line) for line in lines]
    for index, is_head in heads.items():
        if (mark := lines[index][0]) in marks:
            # "■ Pay: monthly" is a section in one line, and no item of the list above it.
            words = bare(lines[index])
            settled[index] = heading(words.strip(f"{mark}: ")) if is_head else words
    return settled


def _heads(line: str, below: str) -> bool:
    """A few words above a line of another kind. Word processors nest their lists as ●, ○ and ■."""
    peers = _BOLD + _ROUND if line[0] in _ROUND else line[0]
    return bool(below) and below.lstrip()[0] not in peers and not is_heading(below) and _is_title(bare(line))


def _heading_marks(uses: Iterable[tuple[str, bool]]) -> set[str]:
    """The bullets that head more often than they list."""
    count = Counter(uses)
    marks = {mark for mark, _ in count if count[mark, True] > count[mark, False]}
    return marks & {*_BOLD} or {mark for mark in marks if count[mark, True] > 1}


def _is_title(words: str) -> bool:
    short = len(words) <= _TITLE_CHARACTERS and len(words.split()) <= _TITLE_WORDS
    return short and not _LABELLED.match(words) and not _SENTENCE_END.search(words)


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
