"""What the system did. None of it holds a candidate's text."""

from .base import Value


class ModelCall(Value):
    """One request to a chat model. `failure` names the kind of fault, and is empty on success."""

    step: str
    model: str
    seconds: float
    first_token_seconds: float | None = None
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None
    failure: str = ""


class Step(Value):
    """One run of one agent. `fallback` says why the embedded engine took it over."""

    agent: str
    wrote: tuple[str, ...]
    seconds: float
    tools: tuple[str, ...] = ()
    fallback: str = ""
