"""What the chat model's calls took and cost, step by step."""

from collections import defaultdict
from statistics import median

from interviewer.state_contract import ModelCall, Value

from .job import Job
from .spending import Spent


class StepUsage(Value):
    """`seconds` and `first_token_seconds` are the medians of a call."""

    step: str
    spent: Spent
    failures: int
    seconds: float
    first_token_seconds: float | None


def usage_by_step(job: Job, interview_id: str | None = None) -> list[StepUsage]:
    steps: dict[str, list[ModelCall]] = defaultdict(list)
    for row in job._parts.books.calls(job_id=job.id, interview_id=interview_id):
        steps[row.call.step].append(row.call)
    return [summed(step, calls) for step, calls in steps.items()]


def summed(step: str, calls: list[ModelCall]) -> StepUsage:
    firsts = [call.first_token_seconds for call in calls if call.first_token_seconds is not None]
    return StepUsage(
        step=step,
        spent=Spent.on(calls).replace(seconds=sum(call.seconds for call in calls)),
        failures=sum(bool(call.failure) for call in calls),
        seconds=median(call.seconds for call in calls),
        first_token_seconds=median(firsts) if firsts else None,
    )
