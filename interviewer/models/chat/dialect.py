"""How one model on one server wants to be asked: guessed from its name, then corrected by its refusals."""

import re
from dataclasses import dataclass, replace
from typing import Self

from interviewer.models.settings import Endpoint

from .messages import Prompt
from .schema import Json

# Hidden reasoning counts against the token limit. Only the tokens that are used are paid for.
THINKING_TOKENS = 8000

_OPENAI_REASONING = re.compile(r"o\d|gpt-[5-9](?!.*chat)", re.IGNORECASE)
_OPEN_REASONING = re.compile(r"gpt-oss|qwen3(?!.*instruct)|qwq|-r1|think|reason|magistral", re.IGNORECASE)


@dataclass(frozen=True)
class Dialect:
    limit_name: str | None
    temperature: bool
    thinks: bool
    streams: bool = True
    stream_usage: bool = True
    tools: bool = True
    tool_choice: bool = True
    answers_by_tool: bool = True
    json_schema: bool = True
    responses_api: bool = False

    @classmethod
    def guess(cls, endpoint: Endpoint) -> Self:
        fixed_sampling = bool(_OPENAI_REASONING.match(endpoint.model.rpartition("/")[2]))
        thinks = fixed_sampling or bool(endpoint.reasoning_effort or _OPEN_REASONING.search(endpoint.model))
        # Ollama ignores the newer name, and OpenAI's reasoning models refuse the older one.
        newer = endpoint.on_openai or endpoint.on_azure or fixed_sampling
        return cls("max_completion_tokens" if newer else "max_tokens", not fixed_sampling, thinks)

    def after(self, refusal: str) -> Self:
        """The dialect that avoids what a server complained of; this one if the complaint is unknown."""
        refusal = refusal.lower()
        if "v1/responses" in refusal:
            return replace(self, responses_api=True)
        # vLLM refuses a limit that the context has no room for. Without one, it stops at the context's end.
        if re.search(r"tokens'? is too large|in the completion\)|requested \d+ output tokens", refusal):
            return replace(self, limit_name=None)
        if "verified to stream" in refusal:
            return replace(self, streams=False)
        if "max_completion_tokens" in refusal and re.search("support|unrecognized|not permitted", refusal):
            older = "max_tokens" not in refusal
            name = "max_tokens" if older else "max_completion_tokens"
            return replace(self, limit_name=name, thinks=self.thinks or not older)
        if "temperature" in refusal:
            return replace(self, temperature=False, thinks=True)
        if "stream_options" in refusal:
            return replace(self, stream_usage=False)
        if re.search("not support tools|--jinja|tool-call-parser", refusal):
            return replace(self, tools=False)
        if "tool_choice" in refusal:
            return replace(self, tool_choice=False)
        if re.search("response_format|json_schema", refusal) and "invalid schema" not in refusal:
            return replace(self, json_schema=False)
        return self

    def arguments(self, prompt: Prompt) -> Json:
        """Keyword arguments for `ChatOpenAI.stream`."""
        limit = prompt.max_tokens + (THINKING_TOKENS if self.thinks else 0)
        body: Json = {}
        if prompt.response_format:
            body["response_format"] = prompt.response_format if self.json_schema else {"type": "json_object"}
        arguments: Json = {"temperature": 0} if self.temperature else {}
        if prompt.tools:
            arguments["tools"] = prompt.tools
            if self.tool_choice:
                arguments["tool_choice"] = "required"
        if self.responses_api:
            return {**arguments, **body, "max_tokens": limit if self.limit_name else None, "store": False}
        if self.streams:
            arguments["stream_usage"] = self.stream_usage
        if self.limit_name:
            body[self.limit_name] = limit
        # As plain arguments, the limit is renamed, and a truncated reply raises and loses its usage.
        return {**arguments, "extra_body": body}
