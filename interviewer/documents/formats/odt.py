"""OpenDocument text."""

from collections.abc import Iterator
from dataclasses import replace

from ..lines import Content, margin_lines, styled, table
from .package import Element, Package, attribute, own, tag, unpacked
from .visibility import WHITE, Look, colour

_SKIPPED = {"tracked-changes", "annotation", "note-citation", "desc", "title", "binary-data"}
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_SHAPES = {"frame", "custom-shape", "rect", "g", "note"}


def read(data: bytes) -> Content:
    with unpacked(data, "an ODT file") as package:
        return package.or_pictures(_Reader(package).read())


class _Reader:
    def __init__(self, package: Package) -> None:
        self._content = package.xml("content.xml")
        self._sheets = package.parts("styles.xml")
        self._styles: dict[str | None, Element] = {}
        self._hidden: list[str] = []

    def read(self) -> Content:
        # Each part names its own automatic styles, so the margins are read before the body's are added.
        self._learn(self._sheets)
        headers, footers = (
            margin_lines(
                line
                for sheet in self._sheets
                for margin in sheet.iter(*(f"{{*}}{name}{page}" for page in ("", "-first", "-left")))
                for line in self._blocks(margin, Look())
            )
            for name in ("header", "footer")
        )
        self._learn([self._content])
        shapes = self._content.iter("{*}custom-shape", "{*}rect")
        backdrop = any(
            self._look(s, Look()).paper != WHITE and not "".join(s.itertext()).strip() for s in shapes
        )
        body = self._blocks(self._content, Look(paper=None if backdrop else WHITE))
        return Content([*headers, *body, *footers], self._hidden)

    def _learn(self, parts: list[Element]) -> None:
        self._styles |= {attribute(style, "name"): style for part in parts for style in part.iter("{*}style")}

    def _look(self, element: Element, look: Look) -> Look:
        lineage: list[Element] = []
        name = attribute(element, "style-name")
        while name and (style := self._styles.get(name)) is not None and style not in lineage:
            lineage.insert(0, style)
            name = attribute(style, "parent-style-name")
        for properties in (properties for style in lineage for properties in style):
            size, fill = attribute(properties, "font-size") or "", attribute(properties, "fill")
            if fill in ("gradient", "bitmap"):
                look = replace(look, paper=None)
            look = look.under(
                ink=colour(attribute(properties, "color")),
                paper=colour(attribute(properties, "fill-color" if fill == "solid" else "background-color")),
                points=float(size[:-2]) if size.endswith("pt") else None,
                concealed=attribute(properties, "display") == "none" or None,
            )
        return look.under(concealed=attribute(element, "display") == "none" or None)

    def _blocks(self, parent: Element, look: Look, depth: int | None = None) -> list[str]:
        lines: list[str] = []
        for child in parent:
            name, inner = tag(child), self._look(child, look)
            if name in ("p", "h"):
                boxes: list[str] = []
                level = int(attribute(child, "outline-level") or 2) if name == "h" else 0
                lines += [*styled("".join(self._words(child, inner, boxes)), level, depth), *boxes]
            elif name == "table":
                rows = (own(row, "table-cell") for row in own(child, "table-row"))
                lines += table([self._blocks(cell, self._look(cell, inner)) for cell in row] for row in rows)
            elif name == "list":
                lines += self._blocks(child, look, 0 if depth is None else depth + 1)
            elif name not in _SKIPPED:
                lines += self._blocks(child, inner, depth)
        return lines

    def _words(self, parent: Element, look: Look, boxes: list[str]) -> Iterator[str]:
        yield self._seen(parent.text, look)
        for child in parent:
            if tag(child) in _CHARACTERS:
                yield _CHARACTERS[tag(child)]
            elif tag(child) in _SHAPES:
                boxes += self._blocks(child, self._look(child, Look(paper=look.paper)))
            elif tag(child) not in _SKIPPED:
                yield from self._words(child, self._look(child, look), boxes)
            yield self._seen(child.tail, look)

    def _seen(self, text: str | None, look: Look) -> str:
        return look.sift((text or "").replace("\n", " "), self._hidden)
