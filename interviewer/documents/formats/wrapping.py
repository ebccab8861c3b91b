"""Tells a line that was wrapped from one that was ended, and joins its halves."""

import re
import unicodedata

from interviewer.text.morphology import kiwi

from ..lines import BULLET, NUMBERED, is_heading
from ..vocabulary import pattern, section_of

_LABEL = re.compile(r"[^\s:,.][^:,.]{0,28}:(?:\s|$)")
_ADDRESS = re.compile(r"\S*(?:@|://|\.(?:com|org|net|io|kr)\b)")
_HANGUL_SEAM = re.compile(r"[가-힣]{2}")


def width(text: str) -> int:
    return len(text) + sum(unicodedata.east_asian_width(letter) == "W" for letter in text)


def starts_afresh(line: str) -> bool:
    return bool(BULLET.match(line) or NUMBERED.match(line) or is_heading(line) or section_of(line))


def is_labelled(line: str) -> bool:
    return bool(_LABEL.match(line))


def is_finished(line: str) -> bool:
    return bool(pattern("wrapping.finished").search(line[-20:]))


def runs_on(before: str, after: str) -> bool:
    """Whether the words alone show that a sentence goes on."""
    lower_case = (
        after.split(maxsplit=1)[0].islower() and after[0].islower() and not _ADDRESS.match(after[:80])
    )
    return bool(pattern("wrapping.unfinished").search(before[-20:])) or (
        lower_case and not is_finished(before)
    )


def seam(before: str, after: str) -> str:
    """What a page's line break stood for. Korean is broken inside words as well as between them."""
    if _HANGUL_SEAM.fullmatch(before[-1:] + after[:1]):
        return max((" ", ""), key=lambda gap: kiwi().analyze(before[-30:] + gap + after[:30])[0][1])
    return "" if re.fullmatch(r"\w[-/]", before[-2:]) else " "
