"""The client that a workspace keeps, and the view of it that agents ask."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from pydantic import BaseModel, JsonValue

from interviewer.errors import ModelError, SettingsError
from interviewer.models.settings import ChatSettings, Endpoint, ModelChoice
from interviewer.state_contract import Agent

from .inquiry import Inquiry, UnusableAnswer
from .limiter import Limiter, WindowLimiter
from .lookups import Masker, compact, masked
from .messages import Failure, Fault
from .route import Line, Record, Route
from .verification import verify

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

logger = logging.getLogger(__name__)

_OFF = {
    Failure.UNREACHABLE: "No chat server answers at {}; start it or correct base_url.",
    Failure.QUOTA: "The account at {} has no credit left; add some or choose another model.",
}


@dataclass(frozen=True)
class Result[T: BaseModel]:
    """`model` is the one that answered: a fallback if it differs from `Chat.model_for(step)`."""

    value: T
    model: str


class ChatClient:
    """Holds the connections and what is known of each model. Safe to share between threads.

    `limiter` replaces the one made from `requests_per_minute`, which counts this client's requests only.
    """

    def __init__(self, settings: ChatSettings, limiter: Limiter | None = None) -> None:
        self.settings = settings
        if limiter is None and settings.requests_per_minute:
            limiter = WindowLimiter(settings.requests_per_minute)
        self._limiter = limiter or (lambda: None)
        self._routes: dict[Endpoint, Route] = {}
        self._verified = False
        self._lock = threading.Lock()

    def bind(self, mask: Masker, record: Record) -> Chat:
        return Chat(self, mask, record)

    def route(self, choice: ModelChoice) -> Route:
        endpoint = self.settings.endpoint(choice)
        with self._lock:
            if endpoint not in self._routes:
                self._routes[endpoint] = Route(endpoint, self.settings, self._limiter)
            return self._routes[endpoint]

    def verify(self, record: Record = lambda call: None) -> None:
        """Raise SettingsError for a wrong key, model name or address. Once it has passed, it costs nothing.

        An outage is no wrong setting, and a server that is off is none while a fallback can be reached.
        """
        if self._verified:
            return
        off: dict[ModelChoice, str] = {}
        for choice in self.settings.choices:
            route = self.route(choice)
            try:
                verify(Line(route, "verify", record))
            except Fault as fault:
                off[choice] = _OFF.get(fault.kind, "").format(route.endpoint.base_url)
                logger.info("%s at %s does not answer (%s).", choice.model, route.endpoint.base_url, fault)
        main, fallbacks = self.settings.choices[0], self.settings.fallbacks
        covered = any(not off.get(choice) for choice in fallbacks)
        for choice, cause in off.items():
            spare = choice in fallbacks and choice != main
            if cause and (choice in self.settings.jury or not (covered or spare)):
                raise SettingsError(cause)
            if cause:
                logger.warning(cause)
        self._verified = True

    def close(self) -> None:
        with self._lock:
            for route in self._routes.values():
                route.close()


@dataclass(frozen=True, repr=False)
class Chat:
    """The client, bound to one candidate's mask and one record of calls."""

    client: ChatClient
    mask: Masker
    record: Record
    only: ModelChoice | None = None

    def model_for(self, step: Agent) -> str:
        return self._chain(step)[0].model

    def using(self, model: str | ModelChoice) -> Chat:
        """A chat that asks this model at every step and never another, as a jury or a comparison needs."""
        if isinstance(model, str):
            named = (choice for choice in self.client.settings.choices if choice.model == model)
            return replace(self, only=next(named, ModelChoice(model=model)))
        return replace(self, only=model)

    def ask[T: BaseModel](
        self,
        step: Agent,
        instructions: str,
        data: Mapping[str, JsonValue],
        schema: type[T],
        *,
        tools: Sequence[BaseTool] = (),
        check: Callable[[T], str | None] | None = None,
        max_tokens: int = 800,
        expect_lookup: bool = False,
    ) -> Result[T]:
        """Get a value of `schema`, or raise ModelError. A wrong key or model name raises SettingsError.

        `instructions` is fixed text. All outside text goes in `data`, from the least to the most changeable,
        and is masked here. `check` returns a reason to send a draft back, which happens once.
        `expect_lookup` says that `data` is probably not enough, which a small model cannot tell by itself.
        """
        text = compact({name: masked(value, self.mask) for name, value in data.items()})
        faults = []
        for choice in self._chain(step):
            line = Line(self.client.route(choice), step.value, self.record)
            inquiry = Inquiry(
                line, instructions, text, schema, tools, check, max_tokens, self.mask, expect_lookup
            )
            try:
                return Result(inquiry.answer(), choice.model)
            except Fault as fault:
                faults.append(f"{choice.model}: {fault}")
                if fault.kind is not Failure.RESTING:
                    logger.warning("%s failed as the %s (%s).", choice.model, step.replace("_", " "), fault)
                if isinstance(fault, UnusableAnswer):
                    break
        raise ModelError(f"No chat model gave a usable answer ({'; '.join(faults)}).")

    def _chain(self, step: Agent) -> tuple[ModelChoice, ...]:
        return (self.only,) if self.only else self.client.settings.chain(step)
