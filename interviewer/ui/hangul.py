"""Serves the reports' Hangul to a browser whose machine has no Korean font. style.css asks for it."""

from functools import cache, partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from interviewer.reports import fonts

_LETTERS = (range(0x3000, 0x3040), range(0x3130, 0x3190), range(0xAC00, 0xD7A4))


def font_routes() -> list[Route]:
    return [Route(f"/hangul-{weight}.otf", partial(_respond, weight)) for weight in fonts.FILES]


def _respond(weight: int, _: Request) -> Response:
    return Response(_font(weight), media_type="font/otf", headers={"Cache-Control": "max-age=2592000"})


@cache
def _font(weight: int) -> bytes:
    return fonts.subset(weight, (chr(code) for block in _LETTERS for code in block))
