"""Records what each agent did, for the Inspect page and the report's record."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from interviewer.state_contract import Agent, ModelCall, Step


@dataclass
class Entry:
    wrote: list[str] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)
    fallback: str = ""


# Agents run side by side in threads, so each finds its own entry here.
_ENTRY: ContextVar[Entry | None] = ContextVar("entry", default=None)


@dataclass
class Journal:
    steps: list[Step] = field(default_factory=list)
    calls: list[ModelCall] = field(default_factory=list)

    @contextmanager
    def step(self, agent: Agent) -> Iterator[Entry]:
        entry, started = Entry(), time.perf_counter()
        token = _ENTRY.set(entry)
        try:
            yield entry
        finally:
            _ENTRY.reset(token)
        seconds = time.perf_counter() - started
        wrote, tools = tuple(entry.wrote), tuple(entry.tools)
        self.steps.append(
            Step(agent=agent, wrote=wrote, tools=tools, fallback=entry.fallback, seconds=seconds)
        )

    def used_tool(self, name: str) -> None:
        if entry := _ENTRY.get():
            entry.tools.append(name)

    def fell_back(self, cause: str) -> None:
        if entry := _ENTRY.get():
            entry.fallback = cause
