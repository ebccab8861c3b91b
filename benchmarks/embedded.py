"""Wait, start-up time and memory of the embedded engine. Each figure comes from fresh processes.

python -m benchmarks.embedded [help] [start] [turns]

Run it once beforehand on a new machine, so that the models are on disk.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from benchmarks.turns_data import candidate
from interviewer import Workspace
from interviewer.state_contract import Language
from interviewer.workspace.sample import Sample

COMMAND = [sys.executable, "-m", "interviewer"]
LONG_WORDS = 115
# Less than anyone takes to read the greeting and type a reply.
READING_SECONDS = 10


def seconds_until(arguments: list[object], mark: bytes) -> float:
    """From the start of a command until it has printed `mark`."""
    started, shown = time.perf_counter(), b""
    with subprocess.Popen(
        [*COMMAND, *map(str, arguments)], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        while mark not in shown:
            if not (more := process.stdout.read1()):
                raise SystemExit(f"{arguments[0]} ended before it printed {mark!r}.")
            shown += more
        seconds = time.perf_counter() - started
        process.communicate()
    return seconds


def show(label: str, seconds: list[float]) -> None:
    print(f"{label}: median {median(seconds):.2f} s, most {max(seconds):.2f} s, of {len(seconds)}")


def time_help(runs: int) -> None:
    show("--help", [seconds_until(["--help"], b"Commands:") for _ in range(3 * runs)])


def time_start(runs: int) -> None:
    for language in Language:
        new, known = [], []
        for _ in range(runs):
            with tempfile.TemporaryDirectory() as home:
                (resume := Path(home, "resume.md")).write_text(candidate(language).resume, encoding="utf-8")
                arguments = ["interview", "--job", Sample.of(language).posting, "--resume", resume]
                arguments += ["--home", Path(home, "workspace"), "--model", "embedded"]
                new.append(seconds_until(arguments, b"\n> "))
                known.append(seconds_until(arguments, b"\n> "))
        show(f"first question, {language}, new job", new)
        show(f"first question, {language}, known job", known)


def sit(language: Language) -> None:
    """One interview and its PDF report. The process is new, so no answer has been seen before."""
    person, sample, waits = candidate(language), Sample.of(language), []
    with tempfile.TemporaryDirectory() as home, Workspace(home, "embedded") as workspace:
        # A kit is made too, for the memory that it takes. The replies are to the sample's own kit.
        workspace.add_job(sample.posting)
        interview = workspace.start_interview(
            workspace.add_job(sample.posting, kit=sample.kit), person.resume
        )
        time.sleep(READING_SECONDS)
        for turn, said in person.facing(interview):
            started = time.perf_counter()
            interview.reply(said, turn_id=turn.id)
            if len(said.split()) >= LONG_WORDS:
                waits.append(time.perf_counter() - started)
        interview.report().save(Path(home, "report.pdf"))
    print(json.dumps([waits, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024]))


def time_turns(runs: int) -> None:
    for language in Language:
        command = [sys.executable, "-m", __spec__.name, "--sit", language]
        results = [json.loads(subprocess.check_output(command)) for _ in range(runs)]
        waits = [wait for each, _ in results for wait in each]
        show(f"wait, {language}, p95 {quantiles(waits, n=20, method='inclusive')[-1]:.2f} s", waits)
        print(f"peak memory, {language}: {max(peak for _, peak in results) / 1e9:.2f} GB")


def main() -> None:
    parts = {"help": time_help, "start": time_start, "turns": time_turns}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--sit", type=Language, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.sit:
        return sit(given.sit)
    if unknown := set(given.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    for name in given.parts or parts:
        parts[name](given.runs)
        print(f"load average: {os.getloadavg()[0]:.1f}\n", flush=True)
    return None


if __name__ == "__main__":
    main()
