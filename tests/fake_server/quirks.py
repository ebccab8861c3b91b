"""How fast a server is, and where it differs from OpenAI."""

from dataclasses import dataclass, field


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
