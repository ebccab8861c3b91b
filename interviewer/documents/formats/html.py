"""Web pages. Nothing that they link to is fetched."""

import re
from collections import defaultdict
from dataclasses import replace

from lxml import etree

from ..limits import ELEMENTS, PARAGRAPHS, Unreadable, check_count
from ..lines import Content, heading, is_item, item, paragraph, table
from ..source import decode
from ..vocabulary import section_of
from .package import Element, tag
from .visibility import Look, colour

_UNREAD = {"head", "script", "style", "template", "noscript", "svg", "iframe", "object", "select", "nav", ""}
_BLOCKS = {
    *("p", "div", "section", "article", "header", "footer", "main", "aside", "blockquote", "pre", "address"),
    *(
        "ul",
        "ol",
        "li",
        "dl",
        "dt",
        "dd",
        "table",
        "figure",
        "figcaption",
        "details",
        "summary",
        "form",
        "hr",
    ),
    *("h1", "h2", "h3", "h4", "h5", "h6", "center", "fieldset", "caption", "body", "tr"),
}
_POINTS = {"pt": 1, "px": 0.75, "": 0.75, "rem": 12}
_SIMPLE_SELECTOR = re.compile(r"([a-z][a-z\d]*)?((?:[.#][\w-]+)*)")
_OUT_OF_SIGHT = re.compile(r"-\d{4,}(?:px|em|pt)?|-[5-9]\d\dpx")

Style = dict[str, str]


def read(data: bytes) -> Content:
    return read_html(decode(data))


def read_html(text: str) -> Content:
    check_count(text.count("<"), ELEMENTS, "elements")
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    if (root := etree.fromstring(text.encode(), parser)) is None:
        return Content()
    check_count(sum(1 for _ in root.iter("p", "br", "li", "tr")), PARAGRAPHS, "paragraphs")
    reader = _Reader(root)
    try:
        return Content(reader.lines(root, reader.page), reader.hidden)
    except RecursionError as error:
        raise Unreadable("its elements are nested too deeply; print it to PDF and send that") from error


def _declarations(text: str) -> Style:
    pairs = (part.partition(":") for part in text.lower().replace("!important", "").split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs}


class _Reader:
    def __init__(self, root: Element) -> None:
        self.hidden: list[str] = []
        self._rules: dict[str, list[tuple[tuple[int, ...], list[set[str]], Style]]] = defaultdict(list)
        # A style sheet that is not in the file may paint any background.
        linked = any(link.get("rel") == "stylesheet" for link in root.iter("link"))
        self.page = Look(paper=None) if linked else Look()
        sheet = " ".join(style.text or "" for style in root.iter("style") if style.get("media") != "print")
        self._read_sheet(re.sub(r"/\*(?:[^*]|\*(?!/))*(?:\*/|$)", "", sheet))

    def _read_sheet(self, sheet: str) -> None:
        """Rules for tags, classes, ids and their descendants. Those inside `@media` are conditional."""
        selectors, depth = "", 0
        for order, (text, brace) in enumerate(re.findall(r"([^{}]*)([{}]|$)", sheet)):
            if brace == "{" and not depth:
                selectors = text.rpartition(";")[2]
            elif brace == "}" and depth == 1:
                for selector in selectors.split(","):
                    steps = selector.replace(">", " ").split()
                    if steps and all(map(_SIMPLE_SELECTOR.fullmatch, steps)):
                        path = [set(re.findall(r"[.#]?[\w-]+", step)) for step in steps]
                        weight = (selector.count("#"), selector.count("."), len(steps), order)
                        self._rules[min(path[-1])].append((weight, path, _declarations(text)))
            depth = max(0, depth + (1 if brace == "{" else -1))

    def _style(self, element: Element) -> Style:
        style = {"color": element.get("color", ""), "background": element.get("bgcolor", "")}
        names = _names(element)
        rules = [rule for name in names for rule in self._rules.get(name, ()) if rule[1][-1] <= names]
        for _, path, declared in sorted(rules, key=lambda rule: rule[0]):
            ancestors = map(_names, element.iterancestors())
            if all(any(step <= found for found in ancestors) for step in reversed(path[:-1])):
                style |= declared
        return style | _declarations(element.get("style", ""))

    def lines(self, element: Element, look: Look, depth: int = -1) -> list[str]:
        lines: list[str] = []
        words: list[str] = []
        self._gather(element, look, depth, lines, words)
        return [*lines, *_paragraphs(words)]

    def _gather(self, parent: Element, look: Look, depth: int, lines: list[str], words: list[str]) -> None:
        self._say(parent.text, look, words, tag(parent) in ("pre", "code"))
        for child in parent:
            name = tag(child)
            if name == "br":
                words.append("\n")
            elif name not in _UNREAD:
                style = self._style(child)
                inner = _styled(look, style, child.get("hidden") is not None)
                if name in _BLOCKS or style.get("display") == "block":
                    lines += [*_paragraphs(words), *self._block(child, inner, depth)]
                    words.clear()
                else:
                    # Two spans that touch are set apart by the layout: a title and its dates, or skill tags.
                    touching = name == "span" and not child.tail and _is_laid_out(child, child.getnext())
                    self._gather(child, inner, depth, lines, words)
                    words.append("\t" * touching)
            self._say(child.tail, look, words, False)

    def _say(self, text: str | None, look: Look, words: list[str], preformatted: bool) -> None:
        if text:
            words.append(look.sift(text if preformatted else re.sub(r"\s+", " ", text), self.hidden))

    def _block(self, element: Element, look: Look, depth: int) -> list[str]:
        name = tag(element)
        if name == "table":
            captions = (line for caption in element.findall("caption") for line in self.lines(caption, look))
            rows = (row for row in element.iter("tr") if next(row.iterancestors("table")) is element)
            return [*captions, *table(self._cells(row, look) for row in rows)]
        if name == "ol":
            start = element.get("start", "")
            for number, entry in enumerate(element.findall("li"), int(start) if start.isdecimal() else 1):
                entry.set("value", str(number))
        lines = self.lines(element, look, depth + (name in ("ul", "ol")))
        filled = [line for line in lines if line]
        if re.fullmatch(r"h\d", name):
            return ["", heading(" ".join(filled), int(name[1]))]
        if name == "li" and filled:
            first, *rest = filled
            listing = element.getparent()
            if listing is not None and tag(listing) == "ol" and not is_item(first):
                return [f"{'  ' * depth}{element.get('value', '1')}. {first}", *rest]
            return filled if is_item(first) else [item(first, max(depth, 0)), *rest]
        if name == "p" and len(filled) == 1 and section_of(filled[0]) and depth < 0:
            return ["", heading(filled[0])]
        return [*lines, ""] if name in ("p", "ul", "ol") and depth < 0 else lines

    def _cells(self, row: Element, look: Look) -> list[list[str]]:
        for holder in (row.getparent(), row):
            if holder is not None:
                look = _styled(look, self._style(holder), holder.get("hidden") is not None)
        return [self.lines(cell, _styled(look, self._style(cell), False)) for cell in row]


def _is_laid_out(span: Element, following: Element | None) -> bool:
    if following is None or tag(following) != "span" or span.get("style") or following.get("style"):
        return False
    # Word processors export one word as several spans with generated classes, such as `c12` and `T3`.
    return not re.fullmatch(r"(?:[a-zA-Z]{1,2}\d+ ?)+", span.get("class", ""))


def _names(element: Element) -> set[str]:
    return {tag(element), f"#{element.get('id')}", *(f".{name}" for name in element.get("class", "").split())}


def _paragraphs(words: list[str]) -> list[str]:
    return [line for text in "".join(words).split("\n") if (line := paragraph(text))]


def _styled(look: Look, style: Style, hidden: bool) -> Look:
    background = style.get("background-image") or style.get("background-color") or style.get("background")
    if background not in (None, "", "none", "transparent", "inherit"):
        look = replace(look, paper=colour(background))
    if style.get("color") not in (None, "", "inherit"):
        look = replace(look, ink=colour(style["color"]))
    if size := re.fullmatch(r"(\d*\.?\d+)(pt|px|rem|em|%|)", style.get("font-size", "")):
        scale = {**_POINTS, "em": look.points, "%": look.points / 100}[size[2]]
        look = replace(look, points=float(size[1]) * scale)
    clipped = style.get("overflow") == "hidden" and any(
        re.fullmatch(r"[01](?:px)?", style.get(side, "")) for side in ("height", "width", "max-height")
    )
    concealed = (
        hidden
        or clipped
        or style.get("display") == "none"
        or style.get("visibility") == "hidden"
        or re.fullmatch(r"0?\.0\d*|0", style.get("opacity", ""))
        or (re.fullmatch(r"transparent|rgba\(.*, *0?\.?0\)", style.get("color", "")) and not background)
        or any(_OUT_OF_SIGHT.fullmatch(style.get(side, "")) for side in ("left", "top", "text-indent"))
    )
    return replace(look, concealed=True) if concealed else look
