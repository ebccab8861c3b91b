"""Wait and prompt size per turn with a chat model, beside the common design on the same interview.

python -m benchmarks.turns
python -m benchmarks.turns --base-url http://127.0.0.1:8080/v1 --model NAME --turns 5
"""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice
from statistics import mean, median

from benchmarks.baseline import Baseline
from benchmarks.turns_data import Candidate, candidate
from benchmarks.turns_script import long_interview, play_both, sample_kit
from interviewer import Workspace
from interviewer.documents.kits import read_kit
from interviewer.errors import ModelError
from interviewer.models.chat import ChatClient
from interviewer.state_contract import Agent, Kit, Language, ModelCall, Origin
from interviewer.workspace.interview import Interview
from interviewer.workspace.sample import Sample
from interviewer.workspace.warming import warm
from tests.fake_server import MODEL, FakeServer, Pace

POSTING = Sample.of(Language.EN).posting
CORE, FOLLOW_UP, TOOL = "to the next core question", "to a follow-up", "with a tool call"
PERSONAL, REQUEST, LAST = "to a personal question", "after a request", "last"


@dataclass
class Cost:
    """Characters are known only on the fake server, which sees the requests."""

    seconds: float = 0
    calls: list[ModelCall] = field(default_factory=list)
    characters: int = 0


@dataclass
class Timed:
    question: str
    reply: str
    following: str
    kind: str
    cost: Cost


@dataclass
class Bench:
    workspace: Workspace
    fake: FakeServer | None

    def booked(self) -> list[ModelCall]:
        return [row.call for row in self.workspace._parts.books.calls()]

    @contextmanager
    def costing(self, calls: Callable[[], list[ModelCall]]) -> Iterator[Cost]:
        requests = self.fake.requests if self.fake else []
        cost, called, seen, started = Cost(), len(calls()), len(requests), time.perf_counter()
        yield cost
        cost.seconds = time.perf_counter() - started
        cost.calls = calls()[called:]
        # The report's request is sent in the background, and may or may not have arrived by now.
        cost.characters = sum(len(each.prompt) for each in requests[seen : seen + len(cost.calls)])

    def ours(self, kit: Kit, person: Candidate, most: int | None) -> tuple[Interview, list[Timed]]:
        interview = self.workspace.start_interview(self.workspace.add_job(POSTING, kit=kit), person.resume)
        # Stands for the time that a candidate takes to read the first question.
        warm(judge=False)
        turns = []
        for turn, said in islice(person.facing(interview), most):
            with self.costing(self.booked) as cost:
                following = interview.reply(said, turn_id=turn.id)
            text = following.text if following else interview.closing
            kind = kind_of(interview, len(turns) + 1) if following else LAST
            turns.append(Timed(turn.text, said, text, kind, cost))
        return interview, turns

    def theirs(self, kit: Kit, person: Candidate, turns: Sequence[Timed]) -> list[Cost]:
        """The same questions and replies. On the fake server its next turn is ours, so is as long."""
        calls, costs = [], []
        with closing(ChatClient(self.workspace.settings.chat)) as client:
            client.verify()
            baseline = Baseline(client.bind(str, calls.append), kit, person.resume)
            for turn in turns:
                if self.fake:
                    self.fake.script("NextTurn", {"text": turn.following})
                with self.costing(calls.copy) as cost, suppress(ModelError):
                    baseline.reply(turn.question, turn.reply)
                costs.append(cost)
        return costs

    def kit_calls(self, resume: str) -> int:
        with self.costing(self.booked) as cost:
            self.workspace.start_interview(self.workspace.add_job(POSTING), resume)
        return sum(call.step == Agent.POSITION_ANALYST for call in cost.calls)


def kind_of(interview: Interview, number: int) -> str:
    if any(step.tools for after, step in interview.steps if after == number):
        return TOOL
    state = interview.state
    if state.history[-1].response:
        return REQUEST
    if state.question.follow_up:
        return FOLLOW_UP
    return CORE if state.question.origin is Origin.CORE else PERSONAL


@contextmanager
def bench(base_url: str | None = None, model: str = MODEL, pace: Pace | None = None) -> Iterator[Bench]:
    with ExitStack() as stack:
        fake = None if base_url else stack.enter_context(FakeServer(pace=pace))
        if fake:
            play_both(fake)
        home = stack.enter_context(tempfile.TemporaryDirectory())
        yield Bench(stack.enter_context(Workspace(home, model, base_url=base_url or fake.url)), fake)


def total(name: str) -> Callable[[Cost], float]:
    return lambda cost: sum(getattr(call, name) for call in cost.calls)


def compare(turns: Sequence[Timed], theirs: Sequence[Cost]) -> None:
    ours = [turn.cost for turn in turns]
    print(f"{f'per turn, {len(turns)} turns':32}{'ours':>10}{'baseline':>10}{'ratio':>8}")
    for label, average, figure in (
        ("wait, median (s)", median, lambda cost: cost.seconds),
        ("wait, mean (s)", mean, lambda cost: cost.seconds),
        ("prompt characters, mean", mean, lambda cost: cost.characters),
        ("input tokens, mean", mean, total("input_tokens")),
        ("of those cached", mean, total("cached_tokens")),
        ("output tokens, mean", mean, total("output_tokens")),
        ("failed calls, in all", sum, lambda cost: sum(bool(call.failure) for call in cost.calls)),
    ):
        one, other = average(map(figure, ours)), average(map(figure, theirs))
        if one or other:
            print(f"{label:32}{one:10,.2f}{other:10,.2f}" + (f"{one / other:8.2f}" if other else ""))
    print(
        f"\n{'our turns':28}{'count':>6}{'most calls':>12}{'wait (s)':>10}{'baseline':>10}{'characters':>12}"
    )
    for kind in (CORE, FOLLOW_UP, TOOL, PERSONAL, REQUEST, LAST):
        if pairs := [
            (turn.cost, cost) for turn, cost in zip(turns, theirs, strict=True) if turn.kind == kind
        ]:
            waits = "".join(f"{mean(c.seconds for c in side):10.2f}" for side in zip(*pairs, strict=True))
            calls, size = max(len(c.calls) for c, _ in pairs), mean(c.characters for c, _ in pairs)
            print(f"{kind:28}{len(pairs):6}{calls:12}{waits}" + (f"{size:12,.0f}" if size else ""))


def report_cost(held: Bench, interview: Interview) -> None:
    interview.finish()
    interview.report()
    calls = [call for call in held.booked() if call.step == Agent.REPORT_WRITER]
    seconds, read, written = (
        total(n)(Cost(calls=calls)) for n in ("seconds", "input_tokens", "output_tokens")
    )
    print(f"report, after the last turn: {len(calls)} call(s), {seconds:.1f} s, {read} + {written} tokens\n")


def growth() -> None:
    kit, person = long_interview()
    with bench() as held:
        _, turns = held.ours(kit, person, 30)
        sides = {"ours": [turn.cost for turn in turns], "baseline": held.theirs(kit, person, turns)}
    for name, costs in sides.items():
        early, late = costs[2].characters, costs[29].characters
        print(f"{name}: {early:,} characters at turn 3 and {late:,} at turn 30, {late / early:.2f} times")


def short_replies() -> None:
    """A short reply whose purpose is not obvious costs a call before it is judged."""
    for language in Language:
        sample, counts = Sample.of(language), Counter()
        with bench() as held:
            for each in sample.candidates:
                person = Candidate(
                    resume=each.resume, replies=each.replies, other=(), nothing_more=each.nothing_more
                )
                _, turns = held.ours(read_kit(sample.kit), person, None)
                counts.update(len(turn.cost.calls) for turn in turns if turn.kind == CORE)
        found = ", ".join(f"{turns} with {calls}" for calls, turns in sorted(counts.items()))
        print(f"sample candidates, {language}, turns {CORE} by calls: {found}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--base-url", help="a real server, in place of the paced fake")
    parser.add_argument("--model", default=MODEL)
    parser.add_argument("--turns", type=int, help="stop after this many, and write no report")
    given = parser.parse_args()
    kit, person = sample_kit(), candidate()
    with bench(given.base_url, given.model, Pace()) as held:
        interview, turns = held.ours(kit, person, given.turns)
        if not given.turns:
            report_cost(held, interview)
        compare(turns, held.theirs(kit, person, turns))
        print(f"steps that fell to the embedded engine: {sum(bool(s.fallback) for _, s in interview.steps)}")
    if not given.base_url:
        growth()
        short_replies()
        with bench() as held:
            first, second = (
                held.kit_calls(person.resume),
                held.kit_calls(Sample.of(Language.EN).candidates[0].resume),
            )
        print(f"kit calls: {first} for a job's first candidate, {second} for its second")


if __name__ == "__main__":
    main()
