"""Draws a page as one HTML file that fetches nothing and runs nothing."""

from base64 import b64encode
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from . import fonts
from .blocks import HIGHLIGHT, INK, WASH, Page


def to_html(page: Page) -> bytes:
    characters = set(page.model_dump_json() + page.name)
    faces = {weight: b64encode(fonts.subset(weight, characters)).decode() for weight in fonts.FILES}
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
