"""Puts a reply on the wire, at the server's pace."""

import json
import socket
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

from .quirks import Pace
from .replies import Call, Cut, Garbage, Hang, Late, Status, Truncated, as_json
from .request import Request, tokens
from .responses_api import as_chat, response_events


class Handler(BaseHTTPRequestHandler):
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
        return self._send(200, as_json({"object": "list", "data": data}))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/v1/responses":
            body = as_chat(body)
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
            status.code, as_json({"error": {"message": status.message, "code": status.error_code}}), headers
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
            tool, text = reply.tool, as_json(reply.arguments)
        elif isinstance(reply, str):
            tool, text = None, reply
        else:
            as_tool = request.answer_tool and not quirks.ignores_tool_choice
            tool, text = request.schema if as_tool else None, as_json(reply)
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
            events = response_events(request.model, tool, text, usage)
            stream = "".join(f"event: {part['type']}\ndata: {as_json(part)}\n\n" for part in events)
            return self._send(200, stream, {"Content-Type": "text/event-stream"})
        if not request.body.get("stream"):
            fake.closing.wait(last - time.monotonic())
            message = {"role": "assistant", "content": None if tool else text}
            if tool:
                message["tool_calls"] = [{**call, "function": {"name": tool, "arguments": text}}]
            choices = [{"index": 0, "message": message, "finish_reason": finish}]
            return self._send(
                200, as_json({**head, "object": "chat.completion", "choices": choices, "usage": usage})
            )

        def event(delta=None, finish=None, **more):
            choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": finish}]
            chunk = {**head, "object": "chat.completion.chunk", "choices": choices, **more}
            return f"data: {as_json(chunk)}\n\n"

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
