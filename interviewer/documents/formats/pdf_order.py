"""Puts a page's words into phrases, and the phrases into the order in which a person reads them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median

from ..lines import BULLET, NUMBERED, clean
from ..vocabulary import section_of
from .pdf_words import Word

_WIDE_GAP_EMS = 1.5
_LINES_OF_A_COLUMN = 4
_LINES_OF_AN_ENTRY = 100
# A page of a resume has a few hundred phrases. One with more is a data table, with no columns to find.
_MOST_PHRASES = 600


@dataclass(eq=False)
class Phrase:
    """Words on one line with no wide gap between them."""

    words: list[Word]

    @cached_property
    def text(self) -> str:
        spaces = _spaces(self.words)
        text = "".join(
            " " * space + word.text.strip() for space, word in zip(spaces, self.words, strict=True)
        )
        text = re.sub(r"(?<=\w)---(?=\w)", "-", text).strip()
        dotted = self.words[0].dotted and not BULLET.match(text)
        return f"• {text}" if dotted else text

    @cached_property
    def left(self) -> float:
        return min(word.left for word in self.words)

    @cached_property
    def right(self) -> float:
        return max(word.right for word in self.words)

    @cached_property
    def middle(self) -> float:
        return median((word.top + word.bottom) / 2 for word in self.words)

    @cached_property
    def points(self) -> float:
        return max(self.words, key=lambda word: len(word.text)).pen.points

    @cached_property
    def is_title(self) -> bool:
        return bool(section_of(self.text)) and not BULLET.match(self.text)

    def is_beside(self, other: Phrase) -> bool:
        return abs(self.middle - other.middle) < 0.5 * max(self.points, other.points)


def _spaces(words: Sequence[Word]) -> list[bool]:
    """Whether a space comes before each word. In letter-spaced text only the wider gaps are spaces."""
    spaces = [word.spaced for word in words]
    tokens = "".join(" " * word.spaced + word.text for word in words).split()
    single = sum(len(token) == 1 and token.isalpha() for token in tokens)
    enough = 2 if re.fullmatch("[가-힣]+", "".join(tokens)) else 4
    if single < max(enough, 0.7 * len(tokens)) or max(map(len, tokens)) > 3:
        return spaces
    gaps = [after.left - before.right for before, after in pairwise(words)]
    usual = median(gaps)
    return [False, *(gap > usual + 0.15 * word.pen.points for gap, word in zip(gaps, words[1:], strict=True))]


def phrases_of(words: Sequence[Word]) -> list[Phrase]:
    groups: list[list[Word]] = []
    for word in words:
        if groups and not word.walled and _adjoins(groups[-1], word):
            word.spaced = (
                word.spaced or word.starts_line or word.left - groups[-1][-1].right > word.pen.points / 5
            )
            groups[-1].append(word)
        else:
            groups.append([word])
    return [phrase for group in groups if clean((phrase := Phrase(group)).text)]


def _adjoins(group: Sequence[Word], word: Word) -> bool:
    last = group[-1]
    em = max(last.pen.points, word.pen.points)
    level = abs(last.top + last.bottom - word.top - word.bottom) < 1.2 * em
    marker = len(group) == 1 and (
        BULLET.fullmatch(f"{last.text.strip()} ") or NUMBERED.fullmatch(f"{last.text.strip()} ")
    )
    sideways = not word.starts_line and not level and abs(word.left - last.left) < em / 2
    return sideways or (level and -em < word.left - last.right < (4 if marker else _WIDE_GAP_EMS) * em)


def in_reading_order(pages: Sequence[list[Phrase]]) -> list[list[Phrase]]:
    """Columns to read one after another. A sidebar comes last, so that a role can run over a page."""
    main: list[list[Phrase]] = []
    sidebars: list[list[Phrase]] = []
    gutter: float | None = None
    for number, phrases in enumerate(pages):
        if not (found := _columns(phrases, gutter)):
            main.append(_downwards(phrases))
            continue
        gutter, band = found
        rest = [phrase for phrase in phrases if phrase not in band]
        top = max(phrase.middle for phrase in band)
        left, right = (
            [p for p in phrases if p in band and (p.left < gutter) is side] for side in (True, False)
        )
        narrow, wide = sorted((left, right), key=lambda side: sum(len(phrase.text) for phrase in side))
        main.append(_downwards([phrase for phrase in rest if phrase.middle > top]))
        holds_the_name = number == 0 and max([*rest, *wide, *narrow], key=lambda p: p.points) in narrow
        (main if holds_the_name else sidebars).append(_downwards(narrow))
        main += [_downwards(wide), _downwards([phrase for phrase in rest if phrase.middle <= top])]
    return [column for column in (*main, *sidebars) if column]


def _columns(phrases: Sequence[Phrase], earlier: float | None) -> tuple[float, set[Phrase]] | None:
    """A gutter with section titles on both sides. Dates or labels beside their entries are no column."""
    if len(phrases) > _MOST_PHRASES:
        return None
    downwards = sorted(phrases, key=lambda phrase: -phrase.middle)
    found: list[tuple[float, set[Phrase]]] = []
    # Right to left, so that the dates at the end of a left column's lines stay in that column.
    for gutter in sorted({int(phrase.left) - 1 for phrase in phrases}, reverse=True):
        bands: list[list[Phrase]] = [[]]
        for phrase in downwards:
            if phrase.left < gutter < phrase.right:
                bands.append([])
            else:
                bands[-1].append(phrase)
        for band in bands:
            sides = [[phrase for phrase in band if (phrase.left < gutter) is side] for side in (True, False)]
            if all(map(_is_column, sides)):
                found.append((gutter, set(band)))
    if found:
        return max(found, key=lambda candidate: len(candidate[1]))
    if earlier is not None and phrases and not any(p.left < earlier < p.right for p in phrases):
        return earlier, set(phrases)
    return None


def _is_column(side: Sequence[Phrase]) -> bool:
    titles = [phrase for phrase in side if phrase.is_title]
    if len(side) < _LINES_OF_A_COLUMN or 2 * len(titles) > len(side):
        return False
    return any(not any(other is not title and other.is_beside(title) for other in side) for title in titles)


def _downwards(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Blocks from top to bottom, each in the order in which it was written, which keeps a cell together."""
    ordered: list[Phrase] = []
    for block in _by_rows(_blocks(phrases)):
        recent = range(len(ordered) - 1, max(len(ordered) - _LINES_OF_AN_ENTRY, 0) - 1, -1)
        owners = (
            at for at in recent if ordered[at].is_beside(block[0]) and ordered[at].right < block[0].left
        )
        # Dates set beside an entry belong after its title, though they were written after its bullets.
        owner = next(owners, None) if _is_a_date_note(block) else None
        if owner is None or BULLET.match(ordered[owner].text):
            ordered += block
        else:
            ordered[owner + 1 : owner + 1] = block
    return ordered


def _blocks(phrases: Sequence[Phrase]) -> list[list[Phrase]]:
    blocks: list[list[Phrase]] = []
    left = 0.0
    for before, phrase in zip([None, *phrases], phrases, strict=False):
        follows = before is not None and -0.5 < (before.middle - phrase.middle) / max(phrase.points, 1) < 2.2
        if not follows or phrase.right < left:
            blocks.append([])
            left = phrase.left
        blocks[-1].append(phrase)
        left = min(left, phrase.left)
    return blocks


def _by_rows(blocks: list[list[Phrase]]) -> list[list[Phrase]]:
    rows: list[list[list[Phrase]]] = []
    for block in sorted(blocks, key=lambda block: -block[0].middle):
        if not rows or not rows[-1][0][0].is_beside(block[0]):
            rows.append([])
        rows[-1].append(block)
    return [block for row in rows for block in sorted(row, key=lambda block: block[0].left)]


def _is_a_date_note(block: Sequence[Phrase]) -> bool:
    short = len(block) <= 3 and all(len(phrase.text) <= 30 for phrase in block)
    return short and any(re.search(r"(?:19|20)\d\d", phrase.text) for phrase in block)
