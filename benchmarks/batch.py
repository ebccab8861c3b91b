"""Time and memory of `grade` and `evaluate` on a batch and on one ten times its size.

python -m benchmarks.batch grade 1000 --chat
"""

import argparse
import json
import os
import tempfile
import time
from pathlib import Path

from interviewer import Workspace
from tests.fake_server import MODEL, FakeServer
from tests.interviews import GOOD, add_job
from tests.workspace.batching import JUDGING, all_met, prose, row, running, write_dialogue


def varied(number: int) -> dict[str, str]:
    """No two answers are alike, or remembered verdicts would flatter the larger batch."""
    return {key: answer.replace(". ", f" on day {number}. ") for key, answer in GOOD.items()}


def arguments_for(command: str, size: int, folder: Path) -> list[object]:
    if command == "grade":
        with (folder / "rows.jsonl").open("w") as file:
            file.writelines(f"{json.dumps(row('q1', varied(number)['q1']))}\n" for number in range(size))
        return ["grade", folder / "rows.jsonl", "--out", folder / "grades.csv"]
    for number in range(size):
        write_dialogue(folder / "in" / f"{number}.txt", "Ada", varied(number))
    with Workspace(folder / "home", "embedded") as workspace:
        job_id = add_job(workspace).id
    return ["evaluate", "--job", job_id, folder / "in", "--out", folder / "out"]


def measure(command: str, size: int, engine: list[str]) -> tuple[float, float, float]:
    """Seconds, CPU seconds and peak megabytes of the whole command, its start included."""
    with tempfile.TemporaryDirectory() as name:
        arguments, started = arguments_for(command, size, Path(name)), time.monotonic()
        with running(*arguments, "--home", Path(name, "home"), *engine) as process:
            said = process.stdout.read()
            _, status, used = os.wait4(process.pid, 0)
        if status or "failed" in said:
            raise SystemExit(said)
    return time.monotonic() - started, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["grade", "evaluate"])
    parser.add_argument("size", type=int)
    parser.add_argument("--chat", action="store_true", help="use a fake chat server that answers at once")
    given = parser.parse_args()
    with FakeServer() as server:
        server.always(JUDGING, all_met)
        server.always("ReportProse", prose)
        engine = ["--model", MODEL, "--base-url", server.url] if given.chat else ["--model", "embedded"]
        figures = {size: measure(given.command, size, engine) for size in (given.size, 10 * given.size)}
    for size, (seconds, cpu, megabytes) in figures.items():
        print(f"{size:>7,} items  {seconds:7.1f} s  {cpu:7.1f} CPU s  {megabytes:6.0f} MB")
    ratios = (large / small for small, large in zip(*figures.values(), strict=True))
    print("ten times the items: {:.1f}x the time, {:.1f}x the CPU, {:.2f}x the memory".format(*ratios))


if __name__ == "__main__":
    main()
