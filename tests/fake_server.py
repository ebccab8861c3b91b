"""An OpenAI-compatible server on loopback, for tests and benchmarks.

    with FakeServer() as server:                      # in a test: the `fake_server` fixture
        server.script("Verdicts", {"met": True})      # a queue for each schema name
        server.always("Draft", lambda request: {"question": request.data["topic"]})
        server.chat().ask(...)

A reply is a dict or pydantic model (the answer), a str (sent as it is), one of the classes below, or a
function of the `Request` that returns one of these. A request with no reply fails the test.
"""

import json
import math
import re
import socket
import threading
import time
from bisect import bisect_left
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import pytest
from pydantic_core import to_jsonable_python

from interviewer.models.chat import ChatClient
from interviewer.models.settings import ChatSettings

MODEL = "fake"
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
    return f"```json\n{_json(answer)}\n```"


@dataclass(frozen=True)
class Pace:
    """Seconds for a request, an input token that is not cached, and an output token."""

    request: float = 0.4
    input_token: float = 0.0001
    output_token: float = 0.02


@dataclass
class Quirks:
    """Where servers differ. The defaults are a lenient OpenAI."""

    owner: str = "openai"
    listing: tuple[str, ...] | None = None  # what /models shows, if not the models that are served
    open_listing: bool = False  # /models needs no key
    any_model: bool = False
    ignores_tools: bool = False  # answers in prose when tools are offered
    ignores_tool_choice: bool = False  # answers in text, not through the answer's tool
    refuses: dict[str, str] = field(default_factory=dict)  # a parameter, and the message of its 400
    thinking_tokens: int = 0  # spent out of sight, and counted against the limit
    usage: bool = True
    context: int | None = None  # tokens
    limit_must_fit: bool = False  # refuses a token limit that the context has no room for
    responses_only: bool = False  # sends the client to /v1/responses
    drops_overflow: bool = False  # cuts the start of a long prompt and says nothing

    @classmethod
    def llama_cpp(cls):
        return cls(owner="llamacpp", any_model=True, open_listing=True)

    @classmethod
    def ollama(cls):
        return cls(owner="library", ignores_tool_choice=True, context=4096, drops_overflow=True)

    @classmethod
    def vllm(cls, context=8192):
        return cls(owner="vllm", context=context, limit_must_fit=True)

    @classmethod
    def azure(cls):
        return cls(listing=("gpt-4o", "gpt-4o-mini"))

    @classmethod
    def reasoning(cls):
        refuses = {
            "max_tokens": "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
            "temperature": "Unsupported value: 'temperature' does not support 0 with this model.",
        }
        return cls(refuses=refuses, thinking_tokens=1500)


@dataclass
class Request:
    body: dict
    headers: dict
    port: int
    at: float = field(default_factory=time.monotonic)

    @property
    def model(self):
        return self.body["model"]

    @property
    def messages(self):
        return self.body["messages"]

    @property
    def functions(self):
        return [tool["function"] for tool in self.body.get("tools", ())]

    @property
    def answer_tool(self):
        return next((function for function in self.functions if function.get("strict")), None)

    @property
    def _form(self):
        return self.body.get("response_format", {}).get("json_schema") or self.answer_tool or {}

    @property
    def schema(self):
        """The name of the schema that is asked for, or ""."""
        return self._form.get("name", "")

    @property
    def json_schema(self):
        return self._form.get("schema") or self._form.get("parameters")

    @property
    def tools(self):
        """The names of the look-up tools on offer."""
        return [function["name"] for function in self.functions if function is not self.answer_tool]

    @property
    def tool_results(self):
        return [message["content"] for message in self.messages if message["role"] == "tool"]

    @property
    def instructions(self):
        return self.messages[0]["content"]

    @property
    def data(self):
        """The `data` given to `Chat.ask`, as the model sees it."""
        first = next(message for message in self.messages if message["role"] == "user")
        return json.JSONDecoder().raw_decode(first["content"])[0]

    @property
    def prompt(self):
        """All that is paid for as input, in the order in which a prefix cache sees it."""
        parts = [_json(self.body[key]) for key in ("tools", "response_format") if key in self.body]
        for message in self.messages:
            parts.append(f"{message['role']}: {message.get('content') or ''}")
            parts.extend(_json(call["function"]) for call in message.get("tool_calls", ()))
        return "\n".join(parts)


def tokens(text):
    """Four bytes a token: about four English letters, or a Korean syllable and a third."""
    return math.ceil(len(text.encode()) / 4)


def _shared_length(one, other):
    return bisect_left(range(len(one)), True, key=lambda end: not other.startswith(one[: end + 1]))


def _json(value):
    return json.dumps(to_jsonable_python(value), ensure_ascii=False, separators=(",", ":"))


_NOT_STRICT = {"allOf", "oneOf", "not", "if", "default", "prefixItems", "uniqueItems", "patternProperties"}


def strict_fault(node, root=True):
    """Why OpenAI's strict mode would refuse this schema, or None."""
    if root and node.get("type") != "object":
        return "the root must be an object"
    if refused := _NOT_STRICT & node.keys():
        return f"{min(refused)} is not permitted"
    if "$ref" in node and len(node) > 1:
        return "$ref cannot have other keywords"
    if not node.keys() & {"type", "anyOf", "$ref"}:
        return "a schema must have a type"
    if node.get("type") == "array" and "items" not in node:
        return "an array must have items"
    fields = node.get("properties", {})
    if node.get("type") == "object":
        if node.get("additionalProperties") is not False:
            return "additionalProperties must be false"
        if set(node.get("required", ())) != set(fields):
            return "every property must be required"
    parts = [*fields.values(), *node.get("anyOf", ()), *node.get("$defs", {}).values()]
    parts += [node["items"]] if "items" in node else []
    return next(filter(None, (strict_fault(part, root=False) for part in parts)), None)


def _protocol_fault(request):
    if request.schema and not re.fullmatch(r"[\w-]{1,64}", request.schema, re.ASCII):
        return "Invalid schema name."
    if request._form.get("strict") and (fault := strict_fault(request.json_schema)):
        return f"Invalid schema for {request.schema}: {fault}."
    asked = [call["id"] for message in request.messages for call in message.get("tool_calls", ())]
    if asked != [message["tool_call_id"] for message in request.messages if message["role"] == "tool"]:
        return "Each tool call must be followed by its result."
    return None


def _as_chat(body):
    """Add a chat request's fields to one for the Responses API, so that it is read in the same way."""
    messages = []
    for item in body["input"]:
        if item.get("type") == "function_call":
            messages.append({"role": "assistant", "tool_calls": [{"id": item["call_id"], "function": item}]})
        elif item.get("type") == "function_call_output":
            messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": item["output"]})
        else:
            messages.append(item)
    chat = {**body, "messages": messages, "tools": [{"function": tool} for tool in body.get("tools", ())]}
    if form := body.get("text", {}).get("format"):
        chat["response_format"] = {"json_schema": form}
    return chat


def _response_events(model, tool, text, usage):
    place = {"output_index": 0, "item_id": "item_1"}
    if tool:
        item = {"type": "function_call", "id": "item_1", "call_id": "call_1", "name": tool, "arguments": ""}
        delta, done = {"type": "response.function_call_arguments.delta"}, {**item, "arguments": text}
    else:
        item = {"type": "message", "id": "item_1", "role": "assistant", "status": "completed", "content": []}
        delta = {"type": "response.output_text.delta", "content_index": 0}
        done = {**item, "content": [{"type": "output_text", "text": text, "annotations": []}]}
    counts = {
        "input_tokens": usage["prompt_tokens"],
        "output_tokens": usage["completion_tokens"],
        "total_tokens": usage["total_tokens"],
        "input_tokens_details": usage["prompt_tokens_details"],
    }
    response = {"id": "resp_1", "object": "response", "created_at": 0, "model": model, "output": []}
    yield {"type": "response.created", "response": {**response, "status": "in_progress"}}
    yield {"type": "response.output_item.added", "output_index": 0, "item": item}
    yield {**delta, **place, "delta": text}
    yield {"type": "response.output_item.done", "output_index": 0, "item": done}
    ended = {**response, "status": "completed", "output": [done], "usage": counts}
    yield {"type": "response.completed", "response": ended}


class FakeServer:
    def __init__(self, *, models=(MODEL,), key=None, quirks=None, pace=None):
        self.models, self.key, self.quirks, self.pace = list(models), key, quirks or Quirks(), pace
        self.requests = []  # every chat request
        self.listings = []  # the headers of every request for /models
        self.calls = []  # the ModelCalls recorded by `chat()`
        self.problems = []
        self.closing = threading.Event()
        self._queues, self._standing = defaultdict(deque), {"": "OK"}
        self._prompts, self._clients = defaultdict(lambda: deque(maxlen=256)), []
        self._lock = threading.Lock()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.fake = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def script(self, schema, *replies):
        """Queue replies for a schema, given as a name or a class. "*" stands for any schema."""
        self._queues[getattr(schema, "__name__", schema)].extend(replies)

    def always(self, schema, reply):
        """The reply once the queue is empty."""
        self._standing[getattr(schema, "__name__", schema)] = reply

    def asked(self, schema):
        return [r for r in self.requests if r.schema == getattr(schema, "__name__", schema)]

    def settings(self, **changes):
        given = {"model": self.models[0], "base_url": self.url, "api_key": self.key or "unused"}
        return ChatSettings(**{**given, **changes})

    def chat(self, mask=lambda text: text, **settings):
        self._clients.append(client := ChatClient(self.settings(**settings)))
        return client.bind(mask, self.calls.append)

    def close(self):
        self.closing.set()
        for client in self._clients:
            client.close()
        self._http.shutdown()
        self._http.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
        assert not self.problems, "\n".join(self.problems)

    def reply_to(self, request):
        quirks = self.quirks
        if not quirks.any_model and not {request.model, f"{request.model}:latest"} & set(self.models):
            return Status(404, None, f"The model `{request.model}` does not exist.", "model_not_found")
        given = {name for name, value in request.body.items() if value is not False}
        if refused := [message for name, message in quirks.refuses.items() if name in given]:
            return Status(400, message=refused[0])
        if fault := _protocol_fault(request):
            self.problems.append(fault)
            return Status(400, message=fault)
        if quirks.responses_only and "input" not in request.body:
            return Status(404, message="This model is only supported in v1/responses.")
        if (
            quirks.limit_must_fit
            and tokens(request.prompt) + request.body.get("max_tokens", 0) > quirks.context
        ):
            return Status(400, message="'max_tokens' is too large for the maximum context length.")
        if quirks.context and tokens(request.prompt) > quirks.context:
            if not quirks.drops_overflow:
                return Status(400, None, "Over the maximum context length.", "context_length_exceeded")
            request.messages[-1]["content"] = request.messages[-1]["content"][-quirks.context * 3 :]
        if quirks.ignores_tools and request.functions:
            return PROSE
        with self._lock:
            queue = self._queues[request.schema] or self._queues["*"]
            reply = queue.popleft() if queue else self._standing.get(request.schema, self._standing.get("*"))
        if callable(reply):
            self.problems.append(failed := f"The function scripted for {request.schema!r} raised an error.")
            reply = reply(request)
            self.problems.remove(failed)
        if reply is None:
            self.problems.append(f"Nobody expected a call for {request.schema!r}: {request.prompt[-300:]}")
            return Status(400)
        return reply

    def cached_tokens(self, request):
        prompt = request.prompt
        with self._lock:
            earlier = self._prompts[request.model]
            shared = max((_shared_length(prompt, other) for other in earlier), default=0)
            earlier.append(prompt)
        return len(prompt[:shared].encode()) // 4


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def handle(self):
        # A client that gives up closes its end.
        with suppress(ConnectionError):
            super().handle()

    @property
    def fake(self):
        return self.server.fake

    def _key_is_wrong(self):
        return self.fake.key and self.headers.get("Authorization") != f"Bearer {self.fake.key}"

    def _refuse_key(self):
        self._error(Status(401, None, f"Incorrect API key: {self.headers.get('Authorization')}"))

    def do_GET(self):
        fake = self.fake
        fake.listings.append(dict(self.headers))
        if self.path != "/v1/models":
            return self._error(Status(404))
        if self._key_is_wrong() and not fake.quirks.open_listing:
            return self._refuse_key()
        names = fake.models if fake.quirks.listing is None else fake.quirks.listing
        data = [{"id": name, "object": "model", "owned_by": fake.quirks.owner} for name in names]
        if fake.quirks.owner == "vllm":
            data = [{**entry, "max_model_len": fake.quirks.context} for entry in data]
        return self._send(200, _json({"object": "list", "data": data}))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/v1/responses":
            body = _as_chat(body)
        elif self.path != "/v1/chat/completions":
            return self._error(Status(404))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.fake.requests.append(request := Request(body, headers, self.client_address[1]))
        if self._key_is_wrong():
            return self._refuse_key()
        match reply := self.fake.reply_to(request):
            case Status():
                return self._error(reply)
            case Garbage():
                return self._send(200, reply.body, {"Content-Type": reply.content_type})
            case Hang():
                self.fake.closing.wait()
                self.close_connection = True
                return None
        return self._complete(request, reply)

    def _error(self, status):
        headers = {} if status.retry_after is None else {"Retry-After": str(status.retry_after)}
        self._send(
            status.code, _json({"error": {"message": status.message, "code": status.error_code}}), headers
        )

    def _send(self, code, text, headers=()):
        self.send_response(code)
        given = {"Content-Type": "application/json", "Content-Length": len(text.encode()), **dict(headers)}
        for name, value in given.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def _complete(self, request, scripted):
        fake, quirks, pace = self.fake, self.fake.quirks, self.fake.pace or Pace(0, 0, 0)
        reply = scripted.reply if isinstance(scripted, Late | Cut | Truncated) else scripted
        if isinstance(reply, Call):
            tool, text = reply.tool, _json(reply.arguments)
        elif isinstance(reply, str):
            tool, text = None, reply
        else:
            as_tool = request.answer_tool and not quirks.ignores_tool_choice
            tool, text = request.schema if as_tool else None, _json(reply)
        finish = "tool_calls" if tool else "stop"
        limit = request.body.get("max_tokens") or request.body.get("max_completion_tokens") or 10**9
        room = max(0, limit - quirks.thinking_tokens)
        if isinstance(scripted, Cut | Truncated):
            text, finish = text[: len(text) // 2], "length"
        elif tokens(text) > room:
            tool = tool if room else None
            text, finish = text.encode()[: room * 4].decode(errors="ignore"), "length"
        read, cached = tokens(request.prompt), fake.cached_tokens(request)
        written = tokens((tool or "") + text) + min(limit, quirks.thinking_tokens)
        usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        usage["prompt_tokens_details"] = {"cached_tokens": cached}
        first = request.at + pace.request + (read - cached) * pace.input_token
        first += scripted.seconds if isinstance(scripted, Late) else 0
        last = first + written * pace.output_token
        head = {"id": "chatcmpl-1", "created": 0, "model": request.model}
        call = {"id": f"call_{len(fake.requests)}", "type": "function"}

        if "input" in request.body:
            events = _response_events(request.model, tool, text, usage)
            stream = "".join(f"event: {part['type']}\ndata: {_json(part)}\n\n" for part in events)
            return self._send(200, stream, {"Content-Type": "text/event-stream"})
        if not request.body.get("stream"):
            fake.closing.wait(last - time.monotonic())
            message = {"role": "assistant", "content": None if tool else text}
            if tool:
                message["tool_calls"] = [{**call, "function": {"name": tool, "arguments": text}}]
            choices = [{"index": 0, "message": message, "finish_reason": finish}]
            return self._send(
                200, _json({**head, "object": "chat.completion", "choices": choices, "usage": usage})
            )

        def event(delta=None, finish=None, **more):
            choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": finish}]
            return (
                f"data: {_json({**head, 'object': 'chat.completion.chunk', 'choices': choices, **more})}\n\n"
            )

        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        self._chunk(event({"role": "assistant", "content": ""}))
        while (left := first - time.monotonic()) > 0 and not fake.closing.wait(min(left, 0.05)):
            self._chunk(": keep-alive\n\n")
        if tool:
            self._chunk(
                event({"tool_calls": [{**call, "index": 0, "function": {"name": tool, "arguments": ""}}]})
            )
        size = max(16, len(text) // 8)
        for start in range(0, len(text), size):
            piece = text[start : start + size]
            delta = {"tool_calls": [{"index": 0, "function": {"arguments": piece}}]}
            self._chunk(event(delta if tool else {"content": piece}))
            fake.closing.wait(first + (last - first) * (start + len(piece)) / len(text) - time.monotonic())
        if isinstance(scripted, Cut):
            self.close_connection = True
            return self.connection.shutdown(socket.SHUT_RDWR)
        self._chunk(event({}, finish))
        if quirks.usage and request.body.get("stream_options", {}).get("include_usage"):
            self._chunk(event(usage=usage))
        self._chunk("data: [DONE]\n\n")
        return self._chunk("")

    def _chunk(self, text):
        self.wfile.write(b"%x\r\n%b\r\n" % (len(text.encode()), text.encode()))


@pytest.fixture
def fake_server():
    with FakeServer() as server:
        yield server
