"""Turns an agent's policy into a graph node that keeps the contract."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from interviewer.state_contract import Agent, State, Update, checked, view

from .context import Context

Policy = Callable[[State, Context], Update]


@dataclass(frozen=True)
class Node:
    agent: Agent
    policy: Policy

    def __call__(self, values: Mapping[str, Any], context: Context) -> dict[str, Any]:
        with context.journal.step(self.agent) as entry:
            update = checked(self.agent, self.policy(view(self.agent, values), context))
            entry.wrote.extend(update)
        return update


def agent(name: Agent) -> Callable[[Policy], Node]:
    return lambda policy: Node(name, policy)
