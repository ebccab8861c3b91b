"""Usage over a workspace, a job or one interview."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import median

from interviewer.state_contract import ModelCall, Step, Value

from .parts import Parts
from .usage import StepUsage, summed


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
    runs: defaultdict[str, list[Step]] = defaultdict(list)
    for interview in parts.interviews.find(job_id=job_id, id=interview_id):
        for _, step in parts.interviews.steps(interview.id):
            runs[step.agent].append(step)
    return Usage(
        agents=tuple(
            AgentTime(
                agent=agent,
                runs=len(steps),
                seconds=median(step.seconds for step in steps),
                fallbacks=sum(bool(step.fallback) for step in steps),
            )
            for agent, steps in runs.items()
        ),
        steps=_grouped((row.call.step, row.call) for row in rows),
        interviews=_grouped((row.interview_id, row.call) for row in rows if row.interview_id),
        total=next(iter(_grouped(("total", row.call) for row in rows)), None),
    )


def _grouped(named: Iterable[tuple[str, ModelCall]]) -> tuple[StepUsage, ...]:
    groups: defaultdict[str, list[ModelCall]] = defaultdict(list)
    for name, call in named:
        groups[name].append(call)
    return tuple(summed(name, calls) for name, calls in groups.items())
