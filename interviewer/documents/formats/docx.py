"""Word documents, with their tables, text boxes, headers, footers and notes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..lines import Content, margin_lines, styled, table
from .package import Element, Package, attribute, own, tag, unpacked
from .visibility import WHITE, Colour, Look, colour

# `Fallback` repeats a text box for older programs; the others are tracked deletions and field codes.
_SKIPPED = {"Fallback", "del", "moveFrom", "instrText", "pPr", "rPr", "rt"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_FILLS = {"solidFill", "gradFill", "blipFill", "pattFill"}
_OFF = ("0", "false", "off")


def read(data: bytes) -> Content:
    with unpacked(data, "a DOCX file") as package:
        return package.or_pictures(_Reader(package).read())


def _value(parent: Element | None, name: str, key: str = "val") -> str | None:
    return None if parent is None else attribute(parent.find("{*}" + name), key)


def _shading(properties: Element | None) -> Colour | None:
    solid = _value(properties, "shd") == "solid"
    return colour(_value(properties, "highlight")) or colour(
        _value(properties, "shd", "color" if solid else "fill")
    )


def _is_filled(shape: Element) -> bool:
    """Whether a drawing paints anything but white."""
    if attribute(shape, "fillcolor") and attribute(shape, "filled") not in ("f", "false"):
        return colour(str(attribute(shape, "fillcolor")).split()[0]) != WHITE
    if tag(shape) != "spPr":
        return tag(shape) == "imagedata"
    if (fill := next((child for child in shape if tag(child) in _FILLS), None)) is None:
        return shape.find("{*}noFill") is None
    return not any(attribute(part, "val") in ("FFFFFF", "bg1", "lt1") and not len(part) for part in fill)


class _Reader:
    def __init__(self, package: Package) -> None:
        self._body = package.xml(next(iter(package.names(r"word/document\d*\.xml")), "word/document.xml"))
        self._headers = package.parts(r"word/header\d*\.xml")
        self._after = package.parts(r"word/(?:footnotes|endnotes|footer\d*)\.xml")
        sheets = package.parts(r"word/styles\.xml")
        self._styles = {attribute(s, "styleId"): s for sheet in sheets for s in sheet.iter("{*}style")}
        self._hidden: list[str] = []

    def read(self) -> Content:
        page = Look(paper=colour(_value(self._body, "background", "color")) or WHITE)
        # A floating shape may be the dark band that light text stands on; only a layout engine could tell.
        if any(self._has_backdrop(part) for part in (self._body, *self._headers)):
            page = replace(page, paper=None)
        before, after = (
            margin_lines(line for part in parts for line in self._blocks(part, page))
            for parts in (self._headers, self._after)
        )
        return Content([*before, *self._blocks(self._body, page), *after], self._hidden)

    @staticmethod
    def _has_backdrop(part: Element) -> bool:
        for shape in part.iter("{*}anchor", "{*}pict"):
            behind = attribute(shape, "behindDoc") in ("1", "true") or any(
                "z-index:-" in (attribute(child, "style") or "") for child in shape
            )
            empty = shape.find(".//{*}txbxContent//{*}t") is None and shape.find(".//{*}blip") is None
            if (behind or (empty and tag(shape) == "anchor")) and any(map(_is_filled, shape.iter())):
                return True
        return False

    def _blocks(self, parent: Element, look: Look) -> list[str]:
        lines: list[str] = []
        for child in parent:
            if tag(child) == "p":
                lines += self._paragraph(child, look)
            elif tag(child) == "tbl":
                lines += self._table(child, look)
            elif tag(child) not in _SKIPPED:
                lines += self._blocks(child, look)
        return lines

    def _table(self, element: Element, look: Look) -> list[str]:
        properties = element.find("{*}tblPr")
        look = look.under(paper=_shading(properties))
        styles = self._lineage(_value(properties, "tblStyle"))
        if any(colour(attribute(s, "fill")) not in (None, WHITE) for t in styles for s in t.iter("{*}shd")):
            look = replace(look, paper=None)
        return table(
            [self._blocks(cell, look.under(paper=_shading(cell.find("{*}tcPr")))) for cell in own(row, "tc")]
            for row in own(element, "tr")
        )

    def _lineage(self, style_id: str | None) -> list[Element]:
        """A style after those that it is based on."""
        lineage: list[Element] = []
        while (style := self._styles.get(style_id)) is not None and style not in lineage:
            lineage.insert(0, style)
            style_id = _value(style, "basedOn")
        return lineage

    def _paragraph(self, element: Element, look: Look) -> list[str]:
        styles = self._lineage(_value(element.find("{*}pPr"), "pStyle"))
        level, depth = 0, None
        for holder in (*styles, element):
            properties = holder.find("{*}pPr")
            look = _formatted(look.under(paper=_shading(properties)), holder.find("{*}rPr"))
            name = (_value(holder, "name") or "").lower()
            if named := re.fullmatch(r"title|heading (\d)", name):
                level = int(named[1] or 1)
            if properties is not None and (numbering := properties.find("{*}numPr")) is not None:
                nested = int(name[-1]) - 1 if re.fullmatch(r"list \w+ \d", name) else 0
                depth = (
                    None if _value(numbering, "numId") == "0" else int(_value(numbering, "ilvl") or nested)
                )
        boxes: list[str] = []
        text = "".join(self._words(element, look, boxes))
        return [*styled(text, level, depth), *boxes]

    def _words(self, parent: Element, look: Look, boxes: list[str]) -> Iterator[str]:
        for child in parent:
            name = tag(child)
            if name == "t":
                yield look.sift((child.text or "").replace("\n", " "), self._hidden)
            elif name in _CHARACTERS:
                yield _CHARACTERS[name]
            elif name == "txbxContent":
                boxes += self._blocks(child, Look(paper=look.paper))
            elif name == "r":
                inner, own = look, child.find("{*}rPr")
                for style in self._lineage(_value(own, "rStyle")):
                    inner = _formatted(inner, style.find("{*}rPr"))
                yield from self._words(child, _formatted(inner, own), boxes)
            elif name not in _SKIPPED:
                filled = name in ("drawing", "pict") and any(map(_is_filled, child.iter()))
                yield from self._words(child, replace(look, paper=None) if filled else look, boxes)


def _formatted(look: Look, run: Element | None) -> Look:
    if run is None:
        return look
    half_points, vanish = _value(run, "sz") or "", run.find("{*}vanish")
    if _value(run, "color") == "auto":
        look = replace(look, ink=None)
    return look.under(
        ink=colour(_value(run, "color")),
        paper=_shading(run),
        points=int(half_points) / 2 if half_points.isdigit() else None,
        concealed=None if vanish is None else attribute(vanish, "val") not in _OFF,
    )
