"""An OpenAI-compatible server on loopback, for tests and benchmarks.

    with FakeServer() as server:                      # in a test: the `fake_server` fixture
        server.script("Verdicts", {"met": True})      # a queue for each schema name
        server.always("Draft", lambda request: {"question": request.data["topic"]})
        server.chat().ask(...)

A reply is a dict or pydantic model (the answer), a str (sent as it is), a class from `replies`, or a
function of the `Request` that returns one of these. A request with no reply fails the test.
"""

import pytest

from .checks import strict_fault
from .quirks import Pace, Quirks
from .replies import Call, Cut, Garbage, Hang, Late, Status, Truncated, fenced
from .request import Request
from .server import MODEL, FakeServer

__all__ = [
    "MODEL",
    "Call",
    "Cut",
    "FakeServer",
    "Garbage",
    "Hang",
    "Late",
    "Pace",
    "Quirks",
    "Request",
    "Status",
    "Truncated",
    "fenced",
    "strict_fault",
]


@pytest.fixture
def fake_server():
    with FakeServer() as server:
        yield server
