"""Turns a PDF's phrases into headings, list items and paragraphs."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..lines import BULLET, NUMBERED, heading, paragraph
from ..vocabulary import section_of
from .pdf_order import Phrase
from .pdf_words import Word
from .wrapping import is_finished, is_labelled, runs_on, seam, starts_afresh, width

_SHORTEST_WRAPPED = 30
_POINTS_OF_A_NAME = 20
_SYLLABLE = re.compile(
    r"(?!led|user|tier)[a-z]{0,2}(?:[ts]ions?|ments?|ing|ed|ly|[ae]nce|it(?:y|ies)|ers?|tures?|[ai]ble|tive|i[sz]e)"
)


@dataclass
class _Row:
    phrases: list[Phrase]
    margin: float = 0

    @property
    def text(self) -> str:
        return "\t".join(phrase.text for phrase in self.phrases)

    @property
    def first(self) -> Phrase:
        return self.phrases[0]

    @property
    def last(self) -> Phrase:
        return self.phrases[-1]

    @property
    def listed(self) -> bool:
        return bool(BULLET.match(self.first.text) or NUMBERED.match(self.first.text))

    @property
    def opening(self) -> Word:
        """The first word after any bullet."""
        return next(
            (word for word in self.last.words if any(map(str.isalpha, word.text))), self.last.words[0]
        )


def lines_of(columns: Sequence[Sequence[Phrase]]) -> list[str]:
    sizes, vocabulary = Counter[float](), set[str]()
    for phrase in (phrase for column in columns for phrase in column):
        sizes[phrase.points] += len(phrase.text)
        vocabulary.update(re.findall(r"\w+", phrase.text.lower()))
    paragraphs: list[list[_Row]] = []
    for row in (row for column in columns for row in _rows(column)):
        if paragraphs and _continues(paragraphs[-1], row):
            paragraphs[-1].append(row)
        else:
            paragraphs.append([row])
    body = max(sizes, key=lambda size: sizes[size], default=0)
    titles = (rows[0].first for rows in paragraphs if rows[0].first.is_title and rows[0].first.text.isupper())
    capitals = {title.words[0].pen for title in titles if title.words[0].pen.bold or title.points > body}
    lines: list[str] = []
    indents: list[float] = []
    for rows in paragraphs:
        first, text = rows[0].first, _joined(rows, vocabulary)
        indents = [*(left for left in indents if left < first.left - 4), first.left] if rows[0].listed else []
        large = first.points >= 1.25 * body and len(text) < 50 and "\t" not in text and not is_finished(text)
        like_a_title = first.words[0].pen in capitals and text.isupper() and len(text) < 40
        if "\t" not in text and not rows[0].listed and (section_of(text) or like_a_title):
            lines += ["", heading(text)]
        elif large and not rows[0].listed:
            lines += ["", heading(text, 1 if first.points == max(sizes) else 3)]
        else:
            lines.append(paragraph(text, len(indents) - 1))
    return lines


def _rows(column: Sequence[Phrase]) -> list[_Row]:
    rows: list[_Row] = []
    for phrase in column:
        if rows and rows[-1].last.is_beside(phrase) and phrase.left > rows[-1].last.left:
            rows[-1].phrases.append(phrase)
        else:
            rows.append(_Row([phrase]))
    # The margin of a row is the furthest that rows which start near it reach.
    reach: dict[int, float] = {}
    for row in rows:
        reach[int(row.last.left // 20)] = max(reach.get(int(row.last.left // 20), 0), row.last.right)
    for row in rows:
        row.margin = max(reach.get(int(row.last.left // 20) + step, 0) for step in (-1, 0, 1))
    return rows


def _continues(rows: Sequence[_Row], row: _Row) -> bool:
    start, before, after = rows[0], rows[-1].last, row.first
    em = before.points
    if len(row.phrases) > 1 or abs(after.points - em) > 0.6 or before.is_title or after.left > before.right:
        return False
    if len(rows) == 1 and len(start.phrases) == 1 and _halves_of_a_title(before, after):
        return True
    if before.text.endswith("\xad"):
        return True
    if starts_afresh(after.text) and not (after.text[0].islower() and not after.is_title):
        return False
    goes_on = runs_on(before.text, after.text)
    drop = before.middle - after.middle
    if not (0 < drop < 2.1 * em or (drop < 0 and goes_on)):
        return False
    aligned = abs(after.left - (start.opening.left if start.listed else start.last.left)) < 0.4 * em
    if start.listed and aligned and len(start.phrases) == 1 and width(before.text) >= _SHORTEST_WRAPPED:
        hangs = start.first.words[0].dotted or after.left > start.first.left + 0.3 * em
        if hangs and before.words[-1].pen == after.words[0].pen:
            return True
    first_word = after.words[0].right - after.words[0].left
    full = before.right + first_word + 1.5 * em > rows[-1].margin
    if full and aligned and len(start.phrases) > 1 and after.words[0].walled:
        return not (after.words[0].roofed or is_finished(before.text))
    if not full or is_labelled(after.text) or width(before.text) < _SHORTEST_WRAPPED:
        return False
    if goes_on:
        return len(start.phrases) == 1 or aligned
    same_pen = before.words[-1].pen == after.words[0].pen
    prose = width(before.text) >= 2 * _SHORTEST_WRAPPED or not before.text[-1].isascii()
    return (
        aligned and same_pen and prose and not is_finished(before.text) and not _ends_in_a_date(before.text)
    )


def _halves_of_a_title(before: Phrase, after: Phrase) -> bool:
    """A name in large type, or a section's title, on two lines of a narrow column."""
    if (
        before.words[0].pen != after.words[0].pen
        or not 0 < before.middle - after.middle < 1.6 * before.points
    ):
        return False
    whole = f"{before.text} {after.text}"
    return bool(section_of(whole)) or (before.points >= _POINTS_OF_A_NAME and len(whole.split()) <= 3)


def _ends_in_a_date(text: str) -> bool:
    return bool(re.search(r"(?:19|20)\d\d\W*(?:\d\d?|present|current|현재)?\W*$", text[-24:], re.IGNORECASE))


def _joined(rows: Sequence[_Row], vocabulary: set[str]) -> str:
    parts = [rows[0].text]
    for before, row in pairwise(rows):
        if before.text.endswith("\xad"):
            parts.append("" if _splits_a_word(before.text, row.text, vocabulary) else "-")
        else:
            parts.append(
                " "
                if before.last.words[-1].text.endswith(" ") and before.text[-1] != "-"
                else seam(before.text, row.text)
            )
        parts.append(row.text)
    return "".join(parts)


def _splits_a_word(before: str, after: str, vocabulary: set[str]) -> bool:
    """`develop-ment` loses its hyphen and `incident-response` keeps it."""
    head, tail = re.split(r"\W", before[:-1].lower())[-1], re.split(r"\W", after.lower())[0]
    return head + tail in vocabulary or bool(_SYLLABLE.fullmatch(tail))
