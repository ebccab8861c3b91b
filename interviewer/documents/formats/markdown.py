"""Markdown, which may hold HTML and so may hide text as a web page does."""

import re

from markdown_it import MarkdownIt

from ..limits import CHARACTERS, check_count
from ..lines import Content
from ..source import decode
from .html import read_html
from .plain import unwrapped

_HTML_TAGS = (
    "a|b|i|u|s|p|br|hr|em|strong|span|div|font|small|sub|sup|center|img|h[1-6]|[uod]l|li|d[td]|table|thead|"
    "tbody|t[rdh]|details|summary|code|pre|kbd|mark|style|script|section|blockquote|picture|source|del|ins"
)
_STAND_IN = "\ufdd0"
# `List<String>` is text, though a browser would take it for a tag.
_NOT_A_TAG = re.compile(rf"<(?!/?(?:{_HTML_TAGS})[\s/>]|!--|[^\s<>]{{1,200}}[@:])(?=/?[a-z])", re.IGNORECASE)


def read(data: bytes) -> Content:
    text = decode(data).replace("\xa0", " ")
    check_count(len(text := re.sub(r"\(data:[^()\s]+\)", "()", text)), CHARACTERS, "characters")
    text = _NOT_A_TAG.sub(_STAND_IN, "\n".join(unwrapped(text.splitlines())))
    # Front matter stays, as lines of text; the rule that closes it would make them a heading.
    text = re.sub(r"\A---\n(.*?)\n---\n", r"\1\n\n", text, flags=re.DOTALL)
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    return read_html(markdown.render(text).replace(_STAND_IN, "&lt;"))
