"""Holds the scripts, and picks each request's reply."""

import threading
from bisect import bisect_left
from collections import defaultdict, deque
from http.server import ThreadingHTTPServer

from interviewer.models.chat import ChatClient
from interviewer.models.settings import ChatSettings

from .checks import protocol_fault
from .handler import Handler
from .quirks import Quirks
from .replies import PROSE, Status
from .request import tokens

MODEL = "fake"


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
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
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
        if fault := protocol_fault(request):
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


def _shared_length(one, other):
    return bisect_left(range(len(one)), True, key=lambda end: not other.startswith(one[: end + 1]))
