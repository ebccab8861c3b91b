"""One model on one server, through langchain-openai. Slow to import, so loaded on first use."""

import math
import re
import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from email.utils import mktime_tz, parsedate_tz
from queue import Empty, SimpleQueue

import httpx2
import openai
from langchain_core.exceptions import ContextOverflowError
from langchain_core.messages import AIMessageChunk
from langchain_core.messages.ai import add_ai_message_chunks
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from interviewer.models.settings import ChatSettings, Endpoint

from .dialect import Dialect
from .messages import Completion, Failure, Fault, Prompt, ToolCall
from .schema import Json
from .tracing import untraced

CONNECT_SECONDS = 10
# The SDK insists on a key, and would otherwise take OpenAI's from the environment.
_NO_KEY = "none"
# Servers open with up to two empty chunks at once. Later empty ones are a model's reasoning.
_OPENING_CHUNKS = 2
_TOO_LONG = re.compile(r"context[ _](?:length|size|window)|maximum model length", re.IGNORECASE)
# A reply that is not in OpenAI's format surfaces from the libraries as any of the built-in errors here.
_ERRORS = (openai.OpenAIError, httpx2.HTTPError, ValueError, TypeError, LookupError, AttributeError)


class Connection:
    def __init__(self, endpoint: Endpoint, settings: ChatSettings) -> None:
        self.dialect = Dialect.guess(endpoint)
        self._timeout = settings.timeout
        self._first_token_timeout = patience = min(settings.first_token_timeout, settings.timeout)
        self._http = httpx2.Client(
            # A proxy from the environment must not see what is meant for this machine.
            trust_env=not endpoint.on_loopback,
            # A candidate takes minutes to reply, and a new TLS connection would add to each wait.
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=32, keepalive_expiry=120),
        )
        self._model = ChatOpenAI(
            model=endpoint.model,
            base_url=endpoint.base_url,
            api_key=SecretStr(endpoint.key or _NO_KEY),
            reasoning_effort=endpoint.reasoning_effort,
            temperature=None,
            timeout=httpx2.Timeout(patience, connect=min(CONNECT_SECONDS, patience)),
            max_retries=0,
            http_client=self._http,
            openai_proxy=None,
            http_socket_options=(),
            use_responses_api=False,
            output_version="v0",
            cache=False,
        )

    def close(self) -> None:
        self._http.close()

    def listing(self) -> list[Json]:
        """The server's entries for its models."""
        try:
            page = self._model.root_client.models.list(
                timeout=min(CONNECT_SECONDS, self._first_token_timeout)
            )
            return [{**dict(entry), "id": str(entry.id)} for entry in page.data]
        except _ERRORS as error:
            raise self._fault(error, self.dialect) from None

    def complete(self, prompt: Prompt, completion: Completion) -> None:
        """Send one request and fill `completion`, or raise a Fault."""
        started = time.monotonic()
        chunks: list[AIMessageChunk] = []
        try:
            chunks.extend(self._chunks_in_time(prompt, completion, started))
        finally:
            completion.seconds = time.monotonic() - started
        if not chunks:
            raise Fault(Failure.BROKEN_STREAM)
        # vLLM can repeat the running usage on every chunk, so the last one counts, not the sum.
        if usage := next((chunk.usage_metadata for chunk in reversed(chunks) if chunk.usage_metadata), None):
            completion.input_tokens, completion.output_tokens = usage["input_tokens"], usage["output_tokens"]
            completion.cached_tokens = usage.get("input_token_details", {}).get("cache_read") or 0
        message = add_ai_message_chunks(*chunks)
        ending = str(
            message.response_metadata.get("finish_reason") or message.response_metadata.get("status")
        )
        if ending == "None":
            raise Fault(Failure.BROKEN_STREAM)
        if "content_filter" in ending:
            raise Fault(Failure.REFUSED)
        completion.text = str(message.text)
        completion.truncated = "length" in ending or "incomplete" in ending
        completion.calls = tuple(
            ToolCall(call["id"] or f"call{number:05}", call["name"] or "", call["args"] or "{}")
            for number, call in enumerate(message.tool_call_chunks)
        )
        if completion.truncated and not completion.calls and completion.text.strip()[:7] in ("", "<think>"):
            self.dialect = replace(self.dialect, thinks=self.dialect.thinks or prompt.max_tokens > 16)

    def _chunks_in_time(
        self, prompt: Prompt, completion: Completion, started: float
    ) -> Iterator[AIMessageChunk]:
        """A socket's timeout restarts with each keep-alive byte, so another thread reads the stream."""
        arrivals: SimpleQueue[AIMessageChunk | Fault | None] = SimpleQueue()
        abandoned = threading.Event()
        threading.Thread(target=self._read, args=(prompt, arrivals, abandoned), daemon=True).start()
        count = 0
        try:
            while True:
                waiting = completion.first_token_seconds is None
                left = started + (self._first_token_timeout if waiting else self._timeout) - time.monotonic()
                if left <= 0:
                    raise Empty
                if (arrival := arrivals.get(timeout=left)) is None:
                    return
                if isinstance(arrival, Fault):
                    raise Empty if arrival.kind is Failure.TIMEOUT else arrival
                count += 1
                if waiting and (arrival.text or arrival.tool_call_chunks or count > _OPENING_CHUNKS):
                    completion.first_token_seconds = time.monotonic() - started
                yield arrival
        except Empty:
            raise Fault(Failure.LATE if completion.first_token_seconds is None else Failure.TIMEOUT) from None
        finally:
            abandoned.set()

    def _read(
        self, prompt: Prompt, arrivals: SimpleQueue[AIMessageChunk | Fault | None], abandoned: threading.Event
    ) -> None:
        dialect, model = self.dialect, self._model
        if dialect.responses_api:
            model = model.model_copy(update={"use_responses_api": True, "output_version": "responses/v1"})
        try:
            with untraced():
                for chunk in model.stream(prompt.messages, **dialect.arguments(prompt)):
                    if abandoned.is_set():
                        break
                    arrivals.put(chunk)
        except _ERRORS as error:
            arrivals.put(self._fault(error, dialect))
        finally:
            arrivals.put(None)

    def _fault(self, error: Exception, used: Dialect) -> Fault:
        if isinstance(error, openai.APITimeoutError | httpx2.TimeoutException):
            return Fault(Failure.TIMEOUT)
        if isinstance(error.__cause__, httpx2.ConnectError) or isinstance(
            getattr(error.__cause__, "__cause__", None), httpx2.ConnectError
        ):
            return Fault(Failure.UNREACHABLE)
        if isinstance(error, ContextOverflowError) or _TOO_LONG.search(str(error)):
            return Fault(Failure.CONTEXT)
        if not isinstance(error, openai.APIStatusError):
            return Fault(Failure.BROKEN_STREAM)
        status, retry_after = error.status_code, _retry_after(error.response.headers)
        if status in (401, 403):
            return Fault(Failure.KEY)
        if status == 402 or error.code == "insufficient_quota":
            return Fault(Failure.QUOTA)
        if status == 429:
            return Fault(Failure.RATE_LIMIT, 1 if retry_after is None else retry_after)
        if used.after(error.message) != used:
            self.dialect = self.dialect.after(error.message)
            return Fault(Failure.PARAMETER)
        if status in (404, 405) or status < 400 or error.code == "model_not_found":
            return Fault(Failure.MODEL)
        return (
            Fault(Failure.SERVER, retry_after) if status >= 500 or status == 408 else Fault(Failure.REFUSED)
        )


def _retry_after(headers: httpx2.Headers) -> float | None:
    """Seconds, from Azure's header in milliseconds or the standard one, which may be a date."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        value = headers.get(name, "").strip()
        if re.fullmatch(r"\d{1,9}(\.\d+)?", value):
            return float(value) * unit
        if date := parsedate_tz(value):
            return max(0, math.ceil(mktime_tz(date) - time.time()))
    return None
