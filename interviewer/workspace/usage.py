"""What the agents and the chat model took and cost, over a workspace, a job or one interview."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import median

from interviewer.state_contract import ModelCall, Value
from interviewer.store.books import CallRow

from .parts import Parts
from .spending import Spent


class StepUsage(Value):
    """`seconds` and `first_token_seconds` are the medians of a call."""

    step: str
    spent: Spent
    failures: int
    seconds: float
    first_token_seconds: float | None


class AgentTime(Value):
    """`seconds` is the median of a run. `fallbacks` are the runs that the embedded engine took over."""

    agent: str
    runs: int
    seconds: float
    fallbacks: int


class Usage(Value):
    """`agents` covers either engine. The rest is chat calls; in `interviews`, `step` holds the id."""

    agents: tuple[AgentTime, ...]
    steps: tuple[StepUsage, ...]
    interviews: tuple[StepUsage, ...]
    total: StepUsage | None


def usage_of(parts: Parts, job_id: str | None, interview_id: str | None) -> Usage:
    rows = parts.books.calls(job_id=job_id, interview_id=interview_id)
    runs, fallbacks = defaultdict[str, list[float]](list), Counter[str]()
    for step in parts.interviews.all_steps(job_id=job_id, id=interview_id):
        runs[step.agent].append(step.seconds)
        fallbacks[step.agent] += bool(step.fallback)
    return Usage(
        agents=tuple(
            AgentTime(agent=agent, runs=len(seconds), seconds=median(seconds), fallbacks=fallbacks[agent])
            for agent, seconds in runs.items()
        ),
        steps=by_step(rows),
        interviews=_grouped((row.interview_id, row.call) for row in rows if row.interview_id),
        total=next(iter(_grouped(("total", row.call) for row in rows)), None),
    )


def by_step(rows: Iterable[CallRow]) -> tuple[StepUsage, ...]:
    return _grouped((row.call.step, row.call) for row in rows)


def _grouped(named: Iterable[tuple[str, ModelCall]]) -> tuple[StepUsage, ...]:
    groups: defaultdict[str, list[ModelCall]] = defaultdict(list)
    for name, call in named:
        groups[name].append(call)
    return tuple(_summed(name, calls) for name, calls in groups.items())


def _summed(step: str, calls: list[ModelCall]) -> StepUsage:
    firsts = [call.first_token_seconds for call in calls if call.first_token_seconds is not None]
    return StepUsage(
        step=step,
        spent=Spent.on(calls).replace(seconds=sum(call.seconds for call in calls)),
        failures=sum(bool(call.failure) for call in calls),
        seconds=median(call.seconds for call in calls),
        first_token_seconds=median(firsts) if firsts else None,
    )
