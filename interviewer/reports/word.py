"""Draws a page as a Word document that can be edited: real headings, lists and tables."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import assert_never

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_COLOR_INDEX
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Mm, Pt, RGBColor
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from . import blocks
from .blocks import INK, WASH, Tone

_WIDTH_MM = 174
_SMALL = 8.5
# Word brings both. Any other program puts its own Korean font in their place.
_FONTS = {"ascii": "Arial", "hAnsi": "Arial", "cs": "Arial", "eastAsia": "Malgun Gothic"}
# Each style's size, and the space before and after it, in points.
_STYLES = {
    "Normal": (9.5, 0, 4),
    "Title": (22, 0, 2),
    "Heading 1": (12, 11, 4),
    "Heading 2": (10.5, 14, 4),
    "Quote": (9.5, 3, 8),
}


def to_docx(page: blocks.Page) -> bytes:
    document = _blank(page)
    _write(document.add_paragraph(), page.kicker, Tone.ACCENT, bold=True)
    document.add_heading(page.title, 0)
    _write(document.add_paragraph(), page.subtitle, size=12)
    for block in page.blocks:
        _draw(document, block)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _blank(page: blocks.Page) -> Document:
    document = docx.Document()
    about = document.core_properties
    about.title, about.author, about.comments = page.name[:255], "", ""
    about.created = about.modified = datetime.now(UTC)
    section = document.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(18)
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    footer._p.append(_element("fldSimple", instr="PAGE"))
    for name, (size, before, after) in _STYLES.items():
        style = document.styles[name]
        # The template's theme fonts and colours would win over ours.
        style.element._remove_rPr()
        style.element.get_or_add_rPr().extend(
            (_element("rFonts", **_FONTS), _element("lang", val=page.language, eastAsia="ko-KR"))
        )
        style.font.size, style.font.bold = Pt(size), name not in ("Normal", "Quote")
        style.font.color.rgb = RGBColor.from_string(INK[Tone.PLAIN])
        style.paragraph_format.line_spacing = 1.05
        style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(before), Pt(after)
    # Left on, these put a gap between a number or a Latin word and its Korean ending.
    spacing = document.styles["Normal"].element.pPr.find(qn("w:spacing"))
    for setting in ("autoSpaceDE", "autoSpaceDN"):
        spacing.addprevious(_element(setting, val="0"))
    document.styles["Quote"].paragraph_format.left_indent = Mm(5)
    return document


def _draw(document: Document, block: blocks.Block) -> None:
    match block:
        case blocks.Heading():
            document.add_heading(block.text, block.level)
        case blocks.Paragraph():
            size = _SMALL if block.tone is Tone.MUTED else None
            _write(document.add_paragraph(), block.text, block.tone, size=size)
        case blocks.Notice():
            [cell] = _grid(document, (1,), 1)[0]
            _write(_shaded(cell, block.tone), "\n".join(block.lines), block.tone)
        case blocks.Tiles():
            for cell, tile in zip(_grid(document, [1] * len(block.tiles), 1)[0], block.tiles, strict=True):
                paragraph = _shaded(cell, tile.tone)
                _write(paragraph, f"{tile.label}\n", Tone.MUTED, size=_SMALL)
                _write(paragraph, f"{tile.value}\n", tile.tone, size=13, bold=True)
                _write(paragraph, tile.note, Tone.MUTED, size=_SMALL)
        case blocks.Chart():
            for cells, bar in zip(_grid(document, (40, 48, 12), len(block.bars)), block.bars, strict=True):
                _bar(cells, bar)
        case blocks.Bullets():
            for item in block.items:
                document.add_paragraph(item, "List Bullet")
        case blocks.Columns():
            for cell, column in zip(
                _grid(document, [1] * len(block.columns), 1)[0], block.columns, strict=True
            ):
                cell.paragraphs[0].style = "Heading 1"
                # In a cell, a heading would pull the whole row on to the next page.
                cell.paragraphs[0].paragraph_format.keep_with_next = False
                _write(cell.paragraphs[0], column.title, column.tone, bold=True)
                for item in column.items:
                    cell.add_paragraph(item, "List Bullet")
        case blocks.Result():
            paragraph = document.add_paragraph()
            paragraph.paragraph_format.keep_with_next = True
            _write(paragraph, block.text, block.tone, bold=True)
            _write(paragraph, f"   {block.note}", Tone.MUTED, size=_SMALL)
        case blocks.Answer():
            paragraph = document.add_paragraph(style="Quote")
            for span in block.spans:
                paragraph.add_run(span.text).font.highlight_color = (
                    WD_COLOR_INDEX.YELLOW if span.highlighted else None
                )
        case blocks.Table():
            _table(document, block)
        case _:
            assert_never(block)


def _bar(cells: Sequence[_Cell], bar: blocks.Bar) -> None:
    label, track, value = (cell.paragraphs[0] for cell in cells)
    _write(label, bar.label)
    if bar.note:
        _write(label, f"\n{bar.note}", Tone.MUTED, size=_SMALL)
    if bar.share is None:
        _write(track, bar.value, Tone.MUTED)
        return
    colours = {"█": INK[bar.tone], "░": WASH[Tone.MUTED], "|": INK[Tone.PLAIN]}
    for character, run in groupby(bar.in_characters):
        drawn = _write(track, "".join(run).replace("░", "█"))
        drawn.font.color.rgb = RGBColor.from_string(colours[character])
    _write(value, bar.value, bar.tone, bold=True)


def _table(document: Document, block: blocks.Table) -> None:
    rows = _grid(document, block.widths, len(block.rows) + bool(block.header), ruled=True)
    if block.header:
        header = rows.pop(0)
        header[0]._tc.getparent().get_or_add_trPr().append(_element("tblHeader"))
        for cell, label in zip(header, block.header, strict=True):
            paragraph = _shaded(cell, Tone.PLAIN)
            paragraph.paragraph_format.keep_with_next = True
            _write(paragraph, label, Tone.MUTED, size=_SMALL, bold=True)
    for cells, row in zip(rows, block.rows, strict=True):
        for cell, each in zip(cells, row, strict=True):
            _write(
                cell.paragraphs[0],
                each.text,
                each.tone,
                size=9,
                bold=each.tone not in (Tone.PLAIN, Tone.MUTED),
            )


def _grid(
    document: Document, widths: Sequence[int], rows: int, *, ruled: bool = False
) -> list[tuple[_Cell, ...]]:
    table: Table = document.add_table(rows, len(widths))
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Mm(_WIDTH_MM * width / sum(widths))
        # Word reads a cell's width, and LibreOffice a column's.
        for cell in column.cells:
            cell.width = column.width
    borders, margins = _element("tblBorders"), _element("tblCellMar")
    for side in ("top", "bottom", "insideH") if ruled else ():
        borders.append(_element(side, val="single", sz="4", color=WASH[Tone.MUTED]))
    margins.append(_element("top", w="80", type="dxa"))
    # Word refuses a file whose properties are out of the schema's order.
    layout = table._tbl.tblPr.find(qn("w:tblLayout"))
    layout.addprevious(borders)
    layout.addnext(margins)
    # Two tables with nothing between them would merge.
    gap = document.add_paragraph().paragraph_format
    gap.line_spacing, gap.space_after = Pt(6), Pt(0)
    return [row.cells for row in table.rows]


def _shaded(cell: _Cell, tone: Tone) -> Paragraph:
    cell._tc.get_or_add_tcPr().append(_element("shd", val="clear", fill=WASH[tone]))
    paragraph: Paragraph = cell.paragraphs[0]
    return paragraph


def _write(
    paragraph: Paragraph, text: str, tone: Tone = Tone.PLAIN, *, size: float | None = None, bold: bool = False
) -> Run:
    run = paragraph.add_run(text)
    run.bold, run.font.size = bold, Pt(size) if size else None
    run.font.color.rgb = RGBColor.from_string(INK[tone])
    return run


def _element(tag: str, **attributes: str) -> BaseOxmlElement:
    element: BaseOxmlElement = OxmlElement(
        f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()}
    )
    return element
