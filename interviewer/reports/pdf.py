"""Draws a page as a PDF, with Typst."""

import json
import textwrap
from functools import cache
from pathlib import Path

import typst

from . import fonts
from .blocks import HIGHLIGHT, INK, WASH, Page

_TEMPLATE = Path(__file__).parent / "templates" / "report.typ"


def to_pdf(page: Page) -> bytes:
    style = {
        "name": page.name,
        "footer": textwrap.shorten(page.name, 90, placeholder="…"),
        "font": fonts.FAMILY,
        "ink": INK,
        "wash": WASH,
        "highlight": HIGHLIGHT,
    }
    inputs = {"page": page.model_dump_json(), "style": json.dumps(style)}
    return typst.compile(_TEMPLATE, font_paths=_fonts(), sys_inputs=inputs)


@cache
def _fonts() -> typst.Fonts:
    """The machine's own fonts serve only for what ours lacks, such as Arabic or emoji."""
    return typst.Fonts(font_paths=[file.parent for file in fonts.FILES.values()])
