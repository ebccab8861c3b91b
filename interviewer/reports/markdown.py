"""Draws a page as Markdown."""

import re
from collections.abc import Iterable
from typing import assert_never

from . import blocks
from .characters import printable
from .highlights import Span

_MARKUP = re.compile(r"[\\`*_\[\]|~$#{}]|:(?=//)|(?<=www)\.|^[-+=:]")
_ENTITY = re.compile(r"&(?=#|\w{1,32};)")
_NUMBERED = re.compile(r"^(\d+)(?=[.)](?:\s|$))")


def escape_markdown(text: str, line_break: str = "<br>") -> str:
    """Text that a Markdown viewer shows as it is: no image, link, tag, list, table or formula."""
    return line_break.join(_escape_line(line.strip()) for line in printable(text).strip().split("\n"))


def _escape_line(line: str) -> str:
    # Entities, because not every viewer honours a backslash before an angle bracket.
    line = _MARKUP.sub(r"\\\g<0>", _ENTITY.sub("&amp;", line)).replace("<", "&lt;").replace(">", "&gt;")
    return _NUMBERED.sub(r"\1\\", line)


def to_markdown(page: blocks.Page) -> bytes:
    parts = (f"# {escape_markdown(page.name)}", *map(_block, page.blocks))
    return ("\n\n".join(parts) + "\n").encode()


def _block(block: blocks.Block) -> str:
    text = escape_markdown
    match block:
        case blocks.Heading():
            return f"{'#' * (block.level + 1)} {text(block.text, ' ')}"
        case blocks.Paragraph():
            return text(block.text, "  \n")
        case blocks.Notice():
            return "\n>\n".join(f"> **{text(line)}**" for line in block.lines)
        case blocks.Tiles():
            return "\n".join(
                f"- {text(tile.label)}: **{text(tile.value)}**"
                + (f" ({text(tile.note)})" if tile.note else "")
                for tile in block.tiles
            )
        case blocks.Chart():
            return "\n".join(map(_bar, block.bars))
        case blocks.Bullets():
            return _bullets(block.items)
        case blocks.Columns():
            return "\n\n".join(f"## {text(each.title)}\n\n{_bullets(each.items)}" for each in block.columns)
        case blocks.Result():
            return f"**{text(block.text)}**" + (f" · {text(block.note)}" if block.note else "")
        case blocks.Answer():
            return "> " + _answer(block.spans).replace("\n", "  \n> ")
        case blocks.Table():
            return _table(block)
        case _:
            assert_never(block)


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {escape_markdown(item)}" for item in items)


def _bar(bar: blocks.Bar) -> str:
    drawn = bar.in_characters and f"`{bar.in_characters}` "
    note = f" ({escape_markdown(bar.note)})" if bar.note else ""
    return f"- {drawn}**{escape_markdown(bar.value)}** {escape_markdown(bar.label)}{note}"


def _answer(spans: Iterable[Span]) -> str:
    """Bold holds only within a line and between spaces, so each line's stretches are set apart."""
    lines: list[list[str]] = [[]]
    for span in spans:
        for index, part in enumerate(span.text.split("\n")):
            if index:
                lines.append([])
            if escaped := escape_markdown(part):
                lines[-1].append(f"**{escaped}**" if span.highlighted else escaped)
    return "\n".join(map(" ".join, lines))


def _table(table: blocks.Table) -> str:
    rows = [[escape_markdown(cell.text) for cell in row] for row in table.rows]
    if not table.header:
        return "\n".join(f"- {label}: {value}" for label, value in rows)
    lines = ([escape_markdown(label) for label in table.header], ["---"] * len(table.header), *rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
