"""Works out from the contract which agents must run, and which can run side by side."""

from collections.abc import Collection
from graphlib import TopologicalSorter

from .guard import ContractError
from .table import CONTRACT, Agent


def stages(have: Collection[str], want: str) -> list[tuple[Agent, ...]]:
    """The agents that make `want` from the keys in `have`. Agents of one stage are independent."""
    waits_for: dict[Agent, set[Agent]] = {}

    def make(name: str) -> Agent:
        agent = CONTRACT[name].rule.writers[0]
        if agent is Agent.CALLER:
            raise ContractError(agent, name, "must supply {key}")
        if agent not in waits_for:
            waits_for[agent] = set()
            needed = (key for key in CONTRACT.values() if key.required and agent in key.rule.readers)
            waits_for[agent].update(make(key.name) for key in needed if key.name not in have)
        return agent

    if want not in have:
        make(want)
    order = TopologicalSorter(waits_for)
    order.prepare()
    planned = []
    while ready := tuple(sorted(order.get_ready())):
        planned.append(ready)
        order.done(*ready)
    return planned
