"""Which chat models to use and where they are: the `[chat]` table of interviewer.toml."""

import os
from dataclasses import dataclass, field
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, ConfigDict, Field, SecretStr, field_validator, model_validator

from interviewer.errors import SettingsError
from interviewer.state_contract import Agent, Value, Words

OPENAI_URL = "https://api.openai.com/v1"
KEY_VARIABLE = "OPENAI_API_KEY"
STEPS = tuple(agent for agent in Agent if agent not in (Agent.CALLER, Agent.WAIT, Agent.PLANNER))


def _address(url: str) -> str:
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("must be an address such as http://localhost:11434/v1")
    # Addresses are shown in errors, so they must not be able to hold a secret.
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValueError("must hold no user name, password or query; name the key's variable in api_key_env")
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return f"{parts.scheme}://{parts.netloc.lower()}{path}"


def _variable(name: str) -> str:
    if not (name.isidentifier() and name.isupper()):
        raise ValueError("must be the name of an environment variable, in capitals, not the key itself")
    return name


Address = Annotated[str, AfterValidator(_address)]
Variable = Annotated[str, AfterValidator(_variable)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Price(Value):
    """For a million tokens, in any one currency. Without `cached`, a cached token costs as much as input."""

    input: Amount
    output: Amount
    cached: Amount | None = None

    def of(self, input_tokens: int, cached_tokens: int, output_tokens: int) -> float:
        cached = self.input if self.cached is None else self.cached
        fresh_tokens = input_tokens - cached_tokens
        return (fresh_tokens * self.input + cached_tokens * cached + output_tokens * self.output) / 1e6


class ModelChoice(Value):
    """A model besides the main one. A bare name means a model on the main server."""

    model_config = ConfigDict(hide_input_in_errors=True)

    model: Words
    base_url: Address | None = None
    api_key_env: Variable | None = None
    reasoning_effort: Words | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"model": given} if isinstance(given, str) else given


@dataclass(frozen=True)
class Endpoint:
    """A model, its server, and the key that belongs to that server."""

    model: str
    base_url: str
    key: str = field(repr=False)
    key_setting: str
    reasoning_effort: str | None

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).hostname or ""

    @property
    def on_loopback(self) -> bool:
        return self.host in ("localhost", "127.0.0.1", "::1")

    @property
    def on_openai(self) -> bool:
        return self.host.endswith("api.openai.com")

    @property
    def on_azure(self) -> bool:
        return self.host.endswith((".azure.com", ".azure.us", ".azure.cn"))


class ChatSettings(Value):
    model_config = ConfigDict(hide_input_in_errors=True)

    model: Words
    base_url: Address = Field(
        default_factory=lambda: os.environ.get("OPENAI_BASE_URL") or OPENAI_URL, validate_default=True
    )
    api_key: SecretStr | None = Field(default=None, exclude=True, repr=False)
    api_key_env: Variable = KEY_VARIABLE
    reasoning_effort: Words | None = None
    steps: dict[Agent, ModelChoice] = Field(default_factory=dict)
    fallbacks: tuple[ModelChoice, ...] = ()
    jury: tuple[ModelChoice, ...] = ()
    timeout: Seconds = 300
    # A server on a CPU loads the model and reads the whole prompt before its first token.
    first_token_timeout: Seconds = 90
    max_retry_wait: Seconds = 20
    rest_seconds: Seconds = 300
    max_lookups: Annotated[int, Field(ge=0, le=10)] = 3
    requests_per_minute: Annotated[int, Field(gt=0)] | None = None
    prices: dict[str, Price] = Field(default_factory=dict)

    @field_validator("steps", mode="before")
    @classmethod
    def _known_steps(cls, given: Any) -> Any:
        if isinstance(given, dict) and any(step not in STEPS for step in given):
            raise ValueError(f"the steps that use a model are {', '.join(STEPS)}")
        return given

    @property
    def choices(self) -> tuple[ModelChoice, ...]:
        """Every model that is named, the main one first."""
        main = ModelChoice(model=self.model, reasoning_effort=self.reasoning_effort)
        return tuple(dict.fromkeys((main, *self.steps.values(), *self.jury, *self.fallbacks)))

    def chain(self, step: Agent) -> tuple[ModelChoice, ...]:
        """The models for a step, in the order in which they are tried."""
        main = self.choices[0]
        return tuple(dict.fromkeys((self.steps.get(step, main), main, *self.fallbacks)))

    def endpoint(self, choice: ModelChoice) -> Endpoint:
        """Find a model's server and key. The main key goes to the main server alone."""
        base_url = choice.base_url or self.base_url
        if choice.api_key_env:
            setting, key = choice.api_key_env, os.environ.get(choice.api_key_env, "")
        elif base_url != self.base_url:
            setting, key = "api_key_env", ""
        elif self.api_key:
            setting, key = "api_key", self.api_key.get_secret_value()
        else:
            setting, key = self.api_key_env, os.environ.get(self.api_key_env, "")
        key = key.strip()
        if not (key.isascii() and key.isprintable()):
            raise SettingsError(f"{setting} holds characters that no API key has; copy the key again.")
        return Endpoint(choice.model, base_url, key, setting, choice.reasoning_effort)
