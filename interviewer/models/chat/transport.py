"""The HTTP client under langchain-openai: what it may send, and when its connections end."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from contextvars import ContextVar

import httpx2

from interviewer.models.settings import Endpoint

# Set by the thread that reads a reply; the event says that nobody waits for it any longer.
ABANDONED: ContextVar[threading.Event | None] = ContextVar("abandoned", default=None)

_PLAIN_HEADERS = ("host", "accept", "accept-encoding", "content-type", "content-length", "user-agent")
# The SDK reads this one back from the request that it sent.
_SDK_HEADER = "x-stainless-raw-response"
_END = b"data: [DONE]"


def http_client(endpoint: Endpoint) -> httpx2.Client:
    def sign(request: httpx2.Request) -> None:
        # The SDK adds OpenAI's account details from the environment, whichever server it talks to.
        if not endpoint.on_openai:
            for name in set(request.headers) - {*_PLAIN_HEADERS, _SDK_HEADER}:
                del request.headers[name]
        if endpoint.key:
            request.headers["authorization"] = f"Bearer {endpoint.key}"

    def watch(response: httpx2.Response) -> None:
        if isinstance(response.stream, httpx2.SyncByteStream):
            response.stream = _Body(response.stream)

    return httpx2.Client(
        # A proxy from the environment must not see what is meant for this machine.
        trust_env=not endpoint.on_loopback,
        follow_redirects=False,
        # A candidate takes minutes to reply, and a new TLS connection would add to each wait.
        limits=httpx2.Limits(max_connections=None, max_keepalive_connections=32, keepalive_expiry=120),
        event_hooks={"request": [sign], "response": [watch]},
    )


class _Body(httpx2.SyncByteStream):
    def __init__(self, source: httpx2.SyncByteStream) -> None:
        self._source = source
        self._parts = iter(source)
        self._tail = b""

    def __iter__(self) -> Iterator[bytes]:
        abandoned = ABANDONED.get()
        for part in self._parts:
            # Hanging up frees a local server's slot, and stops a provider's meter.
            if abandoned and abandoned.is_set():
                return
            self._tail = (self._tail + part)[-2 * len(_END) :]
            yield part

    def close(self) -> None:
        """The SDK stops at the last event, but a connection is reused only if its body was read out."""
        if _END not in self._tail:
            self._source.close()
            return
        reader = threading.Thread(target=self._drain, daemon=True)
        reader.start()
        reader.join(0.1)

    def _drain(self) -> None:
        with suppress(httpx2.HTTPError):
            next(self._parts, None)
        self._source.close()
