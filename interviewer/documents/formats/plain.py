"""Plain and pasted text."""

from collections.abc import Sequence
from itertools import pairwise

from ..limits import CHARACTERS, PARAGRAPHS, check_count
from ..lines import BULLET, NUMBERED, Content, is_heading, paragraph
from ..source import decode
from .wrapping import is_finished, is_labelled, runs_on, starts_afresh, width

_SHORTEST_WRAPPED = 40
_MARGINS = range(60, 125)


def read(data: bytes) -> Content:
    return read_text(decode(data))


def read_text(text: str) -> Content:
    check_count(len(text), CHARACTERS, "characters")
    lines: list[str] = []
    indents: list[int] = []
    for line in unwrapped(text.splitlines()):
        if BULLET.match(line.lstrip()):
            indents = [indent for indent in indents if indent < _indent(line)] + [_indent(line)]
        elif line.strip():
            indents = []
        lines.append(paragraph(line, len(indents) - 1))
    return Content(lines)


def unwrapped(lines: Sequence[str]) -> list[str]:
    """Join the lines that an editor or a mail program broke at its margin."""
    check_count(sum(map(bool, lines)), PARAGRAPHS, "lines")
    margin = _margin(lines)
    joined: list[list[str]] = []
    for before, line in zip(["", *lines], lines, strict=False):
        if before.strip() and line.strip() and _continues(joined[-1][0], before.rstrip(), line, margin):
            joined[-1].append(line.strip())
        else:
            joined.append([line.rstrip()])
    return [" ".join(parts) for parts in joined]


def _margin(lines: Sequence[str]) -> int | None:
    """The column that the text is wrapped at, if several lines show that it is."""
    widths = sorted(
        width(before)
        for before, after in pairwise(lines)
        if len(before) < _MARGINS.stop and after.strip() and runs_on(before.strip(), after.strip())
    )
    widths = [found for found in widths if found in _MARGINS]
    return widths[len(widths) * 3 // 4] if len(widths) >= 3 else None


def _continues(first: str, before: str, line: str, margin: int | None) -> bool:
    words = line.strip()
    if starts_afresh(words) or is_heading(first) or "|" in before or not any(map(str.isalnum, words)):
        return False
    # A long link is put on a line of its own, however short that leaves the line before it.
    if words.startswith("[") and "](" in words and before.split()[-1].islower() and not is_finished(before):
        return True
    if max(width(before), width(first)) < _SHORTEST_WRAPPED or is_labelled(words):
        return False
    listed = BULLET.match(first.lstrip()[:9]) or NUMBERED.match(first.lstrip()[:9])
    if runs_on(before, words) or (listed and _indent(line) > _indent(first)):
        return True
    full = margin is not None and width(before) + width(words.split()[0]) >= margin >= width(before) - 5
    return full and not is_finished(before) and "  " not in before.strip()


def _indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))
