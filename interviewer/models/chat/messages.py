"""What goes to a model and what comes back, free of any library's types."""

from dataclasses import dataclass, field
from enum import StrEnum

from .schema import Json


class Failure(StrEnum):
    """The kinds of fault that a `ModelCall` records."""

    KEY = "key"
    MODEL = "model"
    UNREACHABLE = "unreachable"
    LATE = "late"
    TIMEOUT = "timeout"
    RATE_LIMIT = "rate_limit"
    QUOTA = "quota"
    SERVER = "server"
    BROKEN_STREAM = "broken_stream"
    CONTEXT = "context_too_short"
    PARAMETER = "unsupported_parameter"
    REFUSED = "refused"
    RESTING = "resting"
    TRUNCATED = "truncated"
    INVALID = "invalid_json"
    IGNORED_TOOLS = "ignored_tools"
    REJECTED = "failed_check"


class Fault(Exception):
    """A request failed. The server's own words are left out, because they can quote the prompt or the key."""

    def __init__(self, kind: Failure, retry_after: float | None = None) -> None:
        super().__init__(kind.value)
        self.kind = kind
        self.retry_after = retry_after


@dataclass(frozen=True)
class Prompt:
    messages: list[Json]
    max_tokens: int
    response_format: Json | None = None
    tools: list[Json] = field(default_factory=list)


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str


@dataclass
class Completion:
    """Filled as the reply streams in, so that a request that fails still has its figures."""

    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    truncated: bool = False
    seconds: float = 0
    first_token_seconds: float | None = None
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
