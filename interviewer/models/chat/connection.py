"""One model on one server, through langchain-openai. Slow to import, so loaded on first use."""

import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from queue import Empty, SimpleQueue

# The SDK uses httpx if it is in sys.modules, even while another thread has imported only half of it.
import httpx  # noqa: F401
import httpx2
import openai
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.messages.ai import add_ai_message_chunks
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from interviewer.models.settings import ChatSettings, Endpoint

from .dialect import Dialect
from .messages import Completion, Failure, Fault, Prompt, ToolCall
from .refusals import fault_of
from .schema import Json
from .tracing import untraced
from .transport import ABANDONED, http_client

CONNECT_SECONDS = 10
# Servers open with up to two empty chunks at once. Later empty ones are a model's reasoning.
_OPENING_CHUNKS = 2
# A reply that is not in OpenAI's format surfaces from the libraries as any of the built-in errors here.
_ERRORS = (openai.OpenAIError, httpx2.HTTPError, ValueError, TypeError, LookupError, AttributeError)


class Connection:
    def __init__(self, endpoint: Endpoint, settings: ChatSettings) -> None:
        self.dialect = Dialect.guess(endpoint)
        self._timeout = settings.timeout
        self._first_token_timeout = patience = min(settings.first_token_timeout, settings.timeout)
        self._http = http_client(endpoint)
        self._model = ChatOpenAI(
            model=endpoint.model,
            base_url=endpoint.base_url,
            # The SDK would take OpenAI's key from the environment. The HTTP client adds the real one.
            api_key=SecretStr("none"),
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
            raise fault_of(error) from None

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
        ending = message.response_metadata.get("normalized_finish_reason")
        if ending in ("content_filter", "refusal"):
            raise Fault(Failure.REFUSED)
        if not (ending or message.text or message.tool_call_chunks):
            raise Fault(Failure.BROKEN_STREAM)
        completion.text = str(message.text)
        completion.truncated = ending == "length"
        completion.calls = tuple(
            ToolCall(call["id"] or f"call{number:05}", call["name"] or "", call["args"] or "{}")
            for number, call in enumerate(message.tool_call_chunks)
        )
        # The whole limit went on thinking, so the next request gets room for it.
        if completion.truncated and not completion.calls and completion.text.strip()[:7] in ("", "<think>"):
            self.dialect = replace(self.dialect, thinks=True)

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
        ABANDONED.set(abandoned)
        dialect = self.dialect
        changes: Json = {"disable_streaming": not dialect.streams}
        if dialect.responses_api:
            changes |= {"use_responses_api": True, "output_version": "responses/v1"}
        model = self._model.model_copy(update=changes)
        try:
            with untraced():
                for message in model.stream(prompt.messages, **dialect.arguments(prompt)):
                    arrivals.put(_as_chunk(message))
        except _ERRORS as error:
            arrivals.put(self._fault(error, dialect))
        finally:
            arrivals.put(None)

    def _fault(self, error: Exception, used: Dialect) -> Fault:
        # llama.cpp refuses tools with a 500, and OpenAI sends some models to its other API with a 404.
        refused = isinstance(error, openai.APIStatusError) and error.status_code in (400, 404, 422, 500)
        if refused and used.after(str(error)) != used:
            self.dialect = self.dialect.after(str(error))
            return Fault(Failure.PARAMETER)
        return fault_of(error)


def _as_chunk(message: AIMessage) -> AIMessageChunk:
    """A model that may not stream sends one whole message."""
    if isinstance(message, AIMessageChunk):
        return message
    return AIMessageChunk(**message.model_dump(exclude={"type"}))
