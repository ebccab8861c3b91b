"""What a test can script the model to do."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_jsonable_python

PROSE = "Certainly! Here is what I think."


class Call:
    """The model calls a tool."""

    def __init__(self, tool, /, **arguments):
        self.tool, self.arguments = tool, arguments


@dataclass
class Status:
    """An HTTP error."""

    code: int
    retry_after: Any = None
    message: str = "Something went wrong."
    error_code: str | None = None


@dataclass
class Late:
    """The stream opens at once, and is kept alive, but the first token takes this long."""

    seconds: float
    reply: Any = PROSE


@dataclass
class Hang:
    """Not a byte comes."""


@dataclass
class Garbage:
    """Status 200, but not OpenAI's format."""

    body: str = "<html>Sign in to this network</html>"
    content_type: str = "text/html"


@dataclass
class Cut:
    """The connection drops halfway through the reply."""

    reply: Any


@dataclass
class Truncated:
    """The token limit is reached halfway through the reply."""

    reply: Any


def fenced(answer):
    return f"```json\n{as_json(answer)}\n```"


def as_json(value):
    return json.dumps(to_jsonable_python(value), ensure_ascii=False, separators=(",", ":"))
