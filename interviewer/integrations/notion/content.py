"""Draws a report's summary as Notion blocks, in pieces that stay within Notion's limits."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, assert_never

from interviewer.reports import blocks
from interviewer.reports.blocks import Tone

Json = dict[str, Any]

# Notion allows 2,000 characters a text and counts an emoji as two.
_TEXT_LENGTH = 1000
_ARRAY_LENGTH = 100
# A request may hold 500 KB and 1,000 blocks. This many bytes cannot hold that many blocks.
_BYTES = 200_000
_COLOURS = {
    Tone.PLAIN: "default",
    Tone.MUTED: "gray",
    Tone.ACCENT: "blue",
    Tone.GOOD: "green",
    Tone.CAUTION: "orange",
    Tone.BAD: "red",
}


def rich_text(text: str, tone: Tone = Tone.PLAIN, *, bold: bool = False) -> list[Json]:
    pieces = (text[start : start + _TEXT_LENGTH] for start in range(0, len(text), _TEXT_LENGTH))
    return [
        {"type": "text", "text": {"content": part}, "annotations": {"bold": bold, "color": _COLOURS[tone]}}
        for piece in pieces
        for part in _not_json(piece)
        if part
    ]


def _not_json(text: str) -> tuple[str, ...]:
    """The server turns any string that reads as JSON, such as `[1, 2]`, into an array or an object."""
    if not text.replace("\ufeff", "").lstrip().startswith(("[", "{", '"')):
        return (text,)
    end = len(text)
    while end and (text[end - 1].isspace() or text[end - 1] in ']}"\ufeff'):
        end -= 1
    return text[:end], text[end:]


def batches[Item](items: Iterable[Item], most: int = _ARRAY_LENGTH) -> Iterator[list[Item]]:
    """The items in order, as many at a time as one array of one request takes."""
    batch: list[Item] = []
    size = 0
    for item in items:
        weight = len(json.dumps(item))
        if batch and (len(batch) == most or size + weight > _BYTES):
            yield batch
            batch, size = [], 0
        batch.append(item)
        size += weight
    if batch:
        yield batch


def draw(block: blocks.SummaryBlock) -> Iterator[Json]:
    match block:
        case blocks.Heading():
            yield from _text_blocks("heading_2", rich_text(block.text))
        case blocks.Paragraph():
            yield from _text_blocks("paragraph", rich_text(block.text, block.tone))
        case blocks.Notice():
            yield from _text_blocks("quote", rich_text("\n".join(block.lines), block.tone, bold=True))
        case blocks.Tiles():
            for tile in block.tiles:
                value = rich_text(tile.value, tile.tone, bold=True)
                yield from _text_blocks(
                    "paragraph", [*rich_text(f"{tile.label}: "), *value, *_aside(tile.note)]
                )
        case blocks.Chart():
            for bar in block.bars:
                value = rich_text(f"{bar.in_characters} {bar.value}".strip(), bar.tone, bold=True)
                yield from _text_blocks(
                    "paragraph", [*value, *rich_text(f"  {bar.label}"), *_aside(bar.note)]
                )
        case blocks.Columns():
            for column in block.columns:
                yield from _text_blocks("heading_2", rich_text(column.title, column.tone))
                for item in column.items:
                    yield from _text_blocks("bulleted_list_item", rich_text(item))
        case blocks.Table():
            yield from _tables(block)
        case _:
            assert_never(block)


def _aside(note: str) -> list[Json]:
    return rich_text(note and f"  {note}", Tone.MUTED)


def _text_blocks(kind: str, texts: list[Json]) -> Iterator[Json]:
    return ({"type": kind, kind: {"rich_text": batch}} for batch in batches(texts))


def _tables(table: blocks.Table) -> Iterator[Json]:
    def row(cells: Iterable[str]) -> Json:
        return {"type": "table_row", "table_row": {"cells": list(map(rich_text, cells))}}

    for rows in batches((row(cell.text for cell in cells) for cells in table.rows), _ARRAY_LENGTH - 1):
        body = {
            "table_width": len(table.widths),
            "has_column_header": True,
            "children": [row(table.header), *rows],
        }
        yield {"type": "table", "table": body}
