"""Draws a page as one HTML file that fetches nothing and runs nothing."""

from base64 import b64encode
from functools import cache
from pathlib import Path

import uharfbuzz
from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from . import fonts
from .blocks import HIGHLIGHT, INK, WASH, Page


def to_html(page: Page) -> bytes:
    characters = set(page.model_dump_json() + page.name)
    faces = {weight: _subset(file, characters) for weight, file in fonts.FILES.items()}
    return _template().render(page=page, faces=faces, ink=INK, wash=WASH, highlight=HIGHLIGHT).encode()


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("report.html")


def _subset(file: Path, characters: set[str]) -> str:
    """The font with only these characters: tens of kilobytes in place of sixteen megabytes."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(file))
    return b64encode(uharfbuzz.subset(face, wanted).blob.data).decode()
