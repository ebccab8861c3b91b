"""Hangul's XML format."""

from collections.abc import Iterator
from dataclasses import replace

from ..lines import Content, styled, table
from .package import Element, Package, attribute, damaged, own, tag, unpacked
from .visibility import Colour, Look, colour

_SKIPPED = {"hiddenComment", "shapeComment", "parameters", "default", "secPr"}
_CHARACTERS = {"tab": "\t", "lineBreak": "\n", "nbSpace": " ", "fwSpace": " ", "hyphen": "-"}


def read(data: bytes) -> Content:
    with unpacked(data, "an HWPX file") as package:
        return package.or_pictures(_Reader(package).read())


def _filled(look: Look, holder: Element | None) -> Look:
    brush = None if holder is None else holder.find("{*}fillBrush")
    if brush is None:
        return look
    if (plain := brush.find("{*}winBrush")) is None:
        return replace(look, paper=None)
    return look.under(paper=_colour(plain.get("faceColor")))


def _colour(code: str | None) -> Colour | None:
    """Eight digits mean no colour."""
    return colour(code) if code and len(code) == len("#000000") else None


class _Reader:
    def __init__(self, package: Package) -> None:
        self._sections = package.parts(r"Contents/section\d+\.xml")
        if not self._sections:
            raise damaged("an HWPX file")
        self._shapes = {
            (tag(shape), shape.get("id")): shape
            for header in package.parts(r"Contents/header\.xml")
            for shape in header.iter("{*}charPr", "{*}paraPr", "{*}borderFill")
        }
        self._hidden: list[str] = []

    def read(self) -> Content:
        return Content([line for part in self._sections for line in self._blocks(part, Look())], self._hidden)

    def _shape(self, kind: str, user: Element | None) -> Element | None:
        return self._shapes.get((kind, attribute(user, f"{kind}IDRef")))

    def _blocks(self, parent: Element, look: Look) -> list[str]:
        name = tag(parent)
        if name == "p":
            return self._paragraph(parent, look)
        if name in _SKIPPED:
            return []
        look = _filled(_filled(look, parent), self._shape("borderFill", parent))
        if name == "tbl":
            captions = (line for part in parent.findall("{*}caption") for line in self._blocks(part, look))
            rows = ([self._blocks(cell, look) for cell in own(row, "tc")] for row in parent.findall("{*}tr"))
            return [*captions, *table(rows)]
        return [line for child in parent for line in self._blocks(child, look)]

    def _paragraph(self, element: Element, look: Look) -> list[str]:
        shape = self._shape("paraPr", element)
        marker = None if shape is None else shape.find(".//{*}heading")
        look = _filled(look, self._shape("borderFill", None if shape is None else shape.find("{*}border")))
        listed = attribute(marker, "type") in ("BULLET", "NUMBER")
        objects: list[str] = []
        text = "".join(word for run in element.findall("{*}run") for word in self._words(run, look, objects))
        return [*styled(text, 0, int(attribute(marker, "level") or 0) if listed else None), *objects]

    def _words(self, run: Element, around: Look, objects: list[str]) -> Iterator[str]:
        letters = self._shape("charPr", run)
        look = _filled(around, self._shape("borderFill", letters)).under(
            ink=_colour(attribute(letters, "textColor")),
            paper=_colour(attribute(letters, "shadeColor")),
            points=int(attribute(letters, "height") or 1000) / 100,
        )
        for child in run:
            if tag(child) == "t":
                marks = (_CHARACTERS.get(tag(mark), "") + (mark.tail or "") for mark in child)
                yield look.sift((child.text or "") + "".join(marks), self._hidden)
            else:
                objects += self._blocks(child, around)
