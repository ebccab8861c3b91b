"""The one way that text from a candidate, a file or a model reaches a page: escaped, inside `tag`.

Streamlit reads labels, captions, alerts, toasts and help as Markdown, images included. Those take only
sentences from dashboard.yaml with numbers filled in. The options of a select box and the values of
inputs are plain text, and may hold anything.
"""

from collections.abc import Iterable
from urllib.parse import urlencode

import streamlit as st
from markupsafe import Markup, escape

type Content = str | int | Iterable[Content] | None


def tag(selector: str, *children: Content, **attributes: object) -> Markup:
    """`tag("p.muted", text, data_x=1)`. Children and attributes are escaped unless made by `tag`."""
    name, *classes = selector.split(".")
    named = {"class": " ".join(classes) or None, **{k.replace("_", "-"): v for k, v in attributes.items()}}
    written = Markup().join(Markup(' {}="{}"').format(*pair) for pair in named.items() if pair[1] is not None)
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, _joined(children))


def show(*content: Content) -> None:
    if joined := _joined(content):
        # Streamlit would take the indentation out of the lines of a text.
        st.html(str(tag("div.iv", joined)).replace("\n", "&#10;"))


def _joined(content: Content) -> Markup:
    if content is None:
        return Markup()
    if isinstance(content, str | int):
        return escape(content)
    return Markup().join(map(_joined, content))


def heading(title: str, about: Content = None) -> Markup:
    return tag("header", tag("h1", title), tag("p.muted", about) if about else None)


def section(title: str, about: str = "") -> Markup:
    return tag("h2", title) + (muted(about) if about else "")


def muted(*content: Content) -> Markup:
    return tag("p.muted", content)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def chip(text: str, tone: str | None = "muted") -> Markup:
    """A tone is a name that style.css knows: good, caution, bad, accent, or a grade, verdict or outcome."""
    return tag(f"span.chip.{tone or 'muted'}", text)


def notice(*lines: Content, tone: str = "caution") -> Markup:
    shown = [tag("p", line) for line in lines if line]
    return tag(f"div.notice.{tone}", shown, role="alert" if tone == "bad" else "note") if shown else Markup()


def empty(title: str, *what_next: Content) -> Markup:
    return tag("div.empty", tag("h2", title), (tag("p", line) for line in what_next))


def bullets(items: Iterable[Content]) -> Markup:
    return tag("ul", (tag("li", item) for item in items))


def tile(label: str, value: Content, note: Content = None, tone: str = "plain") -> Markup:
    return tag(f"div.tile.{tone}", tag("small", label), tag("b", value), tag("small", note))


def tiles(*shown: Content) -> Markup:
    return tag("div.tiles", shown)


def table(header: Iterable[Content], rows: Iterable[Iterable[Content]], kind: str = "plain") -> Markup:
    head = [tag("th", label, scope="col") for label in header]
    body = (tag("tr", (tag("td", cell) for cell in row)) for row in rows)
    return tag(
        "div.scroll",
        tag(f"table.{kind}", tag("thead", tag("tr", head)) if head else None, tag("tbody", body)),
    )


def link(text: Content, page: str, kind: str = "link", **query: str) -> Markup:
    """A link to a staff page. bridge.js follows it without loading the page again."""
    return tag(f"a.{kind}", text, href=f"/{page}?{urlencode(query)}".removesuffix("?"), data_go="")
