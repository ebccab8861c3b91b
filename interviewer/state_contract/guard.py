"""Enforces the contract, which LangGraph itself does not."""

from collections.abc import Mapping
from typing import Any, NoReturn, cast

from pydantic import ValidationError

from .table import CONTRACT, Agent, State

Update = Mapping[str, object]


class ContractError(Exception):
    """An agent broke the state contract. This is a fault in the code, never in a user's input."""

    def __init__(self, agent: Agent, key: str, fault: str) -> None:
        super().__init__(f"{agent} {fault.format(key=repr(key))}")
        self.agent, self.key = agent, key


class _View:
    """Holds the readable keys and nothing else. Their values are frozen, so it copies nothing."""

    def __init__(self, agent: Agent, readable: Mapping[str, object]) -> None:
        vars(self).update(readable, _agent=agent)

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in CONTRACT:
            raise ContractError(self._agent, name, "read {key}, which is not in the contract")
        if not may_read(self._agent, name):
            raise ContractError(self._agent, name, "may not read {key}")
        raise ContractError(self._agent, name, "read {key} before it was written")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise ContractError(self._agent, name, "changed {key} in place; return an update instead")

    def __delattr__(self, name: str) -> NoReturn:
        raise ContractError(self._agent, name, "deleted {key}")


def may_read(agent: Agent, key: str) -> bool:
    """The caller owns the interview, and may read all of it."""
    return agent is Agent.CALLER or agent in CONTRACT[key].rule.readers


def view(agent: Agent, values: Mapping[str, Any]) -> State:
    """The state as the agent may see it."""
    readable: dict[str, object] = {}
    for name, key in CONTRACT.items():
        if not may_read(agent, name):
            continue
        if name in values:
            readable[name] = values[name]
        elif not key.required:
            readable[name] = () if key.many else None
    return cast(State, _View(agent, readable))


def checked(agent: Agent, update: Update) -> dict[str, Any]:
    """The update, once every key in it is known, the agent's own and of the right type."""
    accepted = {}
    for name, value in update.items():
        key = CONTRACT.get(name)
        if key is None:
            raise ContractError(agent, name, "wrote {key}, which is not in the contract")
        if agent not in key.rule.writers:
            raise ContractError(agent, name, "may not write {key}")
        frozen = tuple(value) if key.many and isinstance(value, list) else value
        try:
            # A stored value that cannot be read back would end the interview, so try it now.
            items = frozen if isinstance(frozen, tuple) else (frozen,)
            if any(isinstance(item, Mapping) for item in items):
                raise TypeError
            stored = key.adapter.dump_json(key.adapter.validate_python(frozen, strict=True), warnings=False)
            accepted[name] = key.adapter.validate_json(stored)
        except ValidationError, TypeError:
            fault = f"wrote a value to {{key}} that is not a valid {key.type_name}"
            raise ContractError(agent, name, fault) from None
    return accepted


def dump(values: Mapping[str, Any]) -> dict[str, Any]:
    """The contract's keys as plain JSON, so that no class path is ever stored."""
    return {
        name: CONTRACT[name].adapter.dump_python(value, mode="json")
        for name, value in values.items()
        if name in CONTRACT
    }


def load(stored: Mapping[str, Any]) -> dict[str, Any]:
    return {name: CONTRACT[name].adapter.validate_python(value) for name, value in stored.items()}
