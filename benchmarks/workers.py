"""Answers a second with one worker and with four, on a real PostgreSQL and the paced fake chat server.

python -m benchmarks.workers
"""

import argparse
import os
import tempfile
from contextlib import ExitStack

from interviewer import Workspace
from tests.fake_server import MODEL, FakeServer, Pace
from tests.servers import postgres_server
from tests.workspace.batching import JUDGING, all_met, chat_options, numbered_rows, running


def throughput(workers: int, answers: int, database_url: str) -> float:
    """From submission to the last stored result, once the workers have loaded what they need."""
    os.environ["INTERVIEWER_DATABASE_URL"] = database_url
    with ExitStack() as stack:
        server = stack.enter_context(FakeServer(pace=Pace()))
        server.always(JUDGING, all_met)
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        workspace = stack.enter_context(Workspace(folder, MODEL, base_url=server.url))
        for process in [
            stack.enter_context(running("worker", *chat_options(workspace))) for _ in range(workers)
        ]:
            process.stdout.readline()
        rows = numbered_rows(answers + 16 * workers)
        workspace.submit_grade(rows[answers:]).finish()
        results = workspace.submit_grade(rows[:answers]).wait()
        if results.usage.calls != answers or {each.judge for each in results} != {MODEL}:
            raise SystemExit("Not every answer was judged exactly once by the chat model.")
        return answers / results.usage.seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=320)
    answers = parser.parse_args().answers
    with postgres_server() as new_database:
        one, four = (throughput(workers, answers, new_database()) for workers in (1, 4))
    print(f"1 worker: {one:.2f} answers/s; 4 workers: {four:.2f} answers/s; {four / one:.2f}x")


if __name__ == "__main__":
    main()
