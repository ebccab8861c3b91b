"""Seconds that each feature takes through the API and as a command, at its usual size and at ten times that.

python -m benchmarks.features [--cpu] [--language ko] [GROUP ...]

A feature's name gives its usual size. The API is timed once its libraries and models are loaded, and a
command from its launch to its exit. `benchmarks.dashboard` does the same for the dashboard.
"""

import argparse
import gc
import resource
import tempfile
import time
from pathlib import Path

from benchmarks.features_cases import GROUPS, Bench, Command
from benchmarks.features_table import show_table
from benchmarks.features_workspace import hold_sample
from interviewer import Language

# The first is a rehearsal, which loads what the API needs and is not shown.
SCALES = (0.1, 1, 10)


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("groups", nargs="*", help=", ".join(GROUPS))
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a machine that is busy")
    parser.add_argument("--language", type=Language, default=Language.EN, help="of kits, documents, replies")
    given = parser.parse_args()
    if unknown := set(given.groups) - set(GROUPS):
        parser.error(f"there is no group {min(unknown)}")
    clock, seconds = cpu_seconds if given.cpu else time.perf_counter, {}
    with tempfile.TemporaryDirectory() as folder:
        hold_sample(sample := Path(folder, "sample"))
        for name in given.groups or GROUPS:
            for scale in SCALES:
                # A collection that searched all that is loaded would outweigh the quick features.
                gc.freeze()
                bench = Bench(Path(folder, f"{name}-{scale}"), sample, scale, given.language)
                for feature, action in GROUPS[name](bench):
                    interface = "command" if isinstance(action, Command) else "API"
                    if scale >= 1:
                        started = clock()
                        action()
                        seconds.setdefault((feature, interface), []).append(clock() - started)
                    elif interface == "API":
                        action()
    show_table(seconds)


if __name__ == "__main__":
    main()
