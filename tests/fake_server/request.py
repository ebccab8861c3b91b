"""A request, as a test looks at it."""

import json
import math
import time
from dataclasses import dataclass, field

from .replies import as_json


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
    def form(self):
        return self.body.get("response_format", {}).get("json_schema") or self.answer_tool or {}

    @property
    def schema(self):
        """The name of the schema that is asked for, or ""."""
        return self.form.get("name", "")

    @property
    def json_schema(self):
        return self.form.get("schema") or self.form.get("parameters")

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
        parts = [as_json(self.body[key]) for key in ("tools", "response_format") if key in self.body]
        for message in self.messages:
            parts.append(f"{message['role']}: {message.get('content') or ''}")
            parts.extend(as_json(call["function"]) for call in message.get("tool_calls", ()))
        return "\n".join(parts)


def tokens(text):
    """Four bytes a token: about four English letters, or a Korean syllable and a third."""
    return math.ceil(len(text.encode()) / 4)
