"""Sends requests to one model: in turn, within its rate limit, and on the record."""

import contextvars
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from interviewer.errors import SettingsError
from interviewer.models.settings import ChatSettings, Endpoint
from interviewer.state_contract import ModelCall

from .health import Health
from .limiter import Limiter
from .messages import Completion, Failure, Fault, Prompt

if TYPE_CHECKING:
    from .connection import Connection

Record = Callable[[ModelCall], None]

_MOST_WAITS = 2
_MOST_CORRECTIONS = 5


class WrongModelError(SettingsError):
    """The server does not have the model."""


class Route:
    """What a workspace knows about one model. Shared by all its threads."""

    def __init__(self, endpoint: Endpoint, settings: ChatSettings, limiter: Limiter) -> None:
        self.endpoint = endpoint
        self.settings = settings
        self.limiter = limiter
        self.health = Health(settings.rest_seconds)
        self._connection: Connection | None = None
        self._lock = threading.Lock()

    @property
    def connection(self) -> Connection:
        with self._lock:
            if self._connection is None:
                if not self.endpoint.key and (self.endpoint.on_openai or self.endpoint.on_azure):
                    raise self.wrong_key()
                from .connection import Connection

                # In an empty context, because a caller's LangSmith gateway would redirect the requests.
                self._connection = contextvars.Context().run(Connection, self.endpoint, self.settings)
            return self._connection

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def wrong_key(self) -> SettingsError:
        at = self.endpoint
        if not at.key:
            return SettingsError(f"{at.base_url} needs an API key for {at.model}; set {at.key_setting}.")
        return SettingsError(
            f"{at.base_url} refused the key in {at.key_setting} for {at.model}; set a key that may use it."
        )

    def wrong_model(self, offered: tuple[str, ...] = ()) -> WrongModelError:
        mend = "check the model's name, and that base_url ends in /v1"
        if offered:
            mend = f"set the model to one that it has, such as {', '.join(offered[:5])}"
        return WrongModelError(f"{self.endpoint.base_url} has no model {self.endpoint.model!r}; {mend}.")


@dataclass(frozen=True)
class Line:
    """A route as one step uses it."""

    route: Route
    step: str
    record: Record

    def send(self, prompt: Callable[[], Prompt]) -> Completion:
        """Get a completion for the caller to judge and `note`. Failed requests are noted here.

        `prompt` is built for each try, because a refusal can change how the model is to be asked.
        """
        route, waits, corrections = self.route, 0, 0
        while True:
            connection, completion = route.connection, Completion()
            route.health.admit(route.settings.max_retry_wait)
            route.limiter()
            try:
                connection.complete(prompt(), completion)
            except Fault as fault:
                self.note(completion, fault.kind)
                route.health.failed(fault, completion.seconds)
                if fault.kind is Failure.KEY:
                    raise route.wrong_key() from None
                if fault.kind is Failure.MODEL:
                    raise route.wrong_model() from None
                if fault.kind is Failure.PARAMETER and corrections < _MOST_CORRECTIONS:
                    corrections += 1
                elif fault.retry_after is not None and waits < _MOST_WAITS:
                    waits += 1
                else:
                    raise
            else:
                route.health.answered()
                return completion

    def note(self, completion: Completion, failure: Failure | None = None) -> None:
        model = self.route.endpoint.model
        price = self.route.settings.prices.get(model)
        tokens = completion.input_tokens, completion.cached_tokens, completion.output_tokens
        # A model that wrote something but reported no usage cost an unknown amount, not nothing.
        unknown = completion.first_token_seconds is not None and not any(tokens)
        call = ModelCall(
            step=self.step,
            model=model,
            seconds=completion.seconds,
            first_token_seconds=completion.first_token_seconds,
            input_tokens=completion.input_tokens,
            cached_tokens=completion.cached_tokens,
            output_tokens=completion.output_tokens,
            cost=price.of(*tokens) if price and not unknown else None,
            failure=failure.value if failure else "",
        )
        self.record(call)
