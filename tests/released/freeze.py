"""Adds a workspace in the current format, for later releases to open: python -m tests.released.freeze"""

import shutil
import tempfile
from pathlib import Path

from interviewer import Workspace
from interviewer.store.migrations import current_format
from tests.interviews import GOOD, HALF, RESUME, add_job, say, sit

if __name__ == "__main__":
    archive = Path(__file__).with_name(f"format-{current_format()}.tar.xz")
    if archive.exists():
        raise SystemExit(f"{archive.name} is released, and never changes.")
    with tempfile.TemporaryDirectory() as folder:
        with Workspace(folder, "embedded") as workspace:
            job = add_job(workspace)
            job.approve(by="lee")
            finished = sit(workspace.start_interview(job, RESUME, name="Finished (fictional)"), GOOD)
            finished.override("q2", 0.5, reason="Too brief", by="lee")
            finished.decide("advance", by="lee")
            finished.report(by="lee").save(Path(folder, "report.json"))
            say(workspace.start_interview(job, RESUME, name="Paused (fictional)"), HALF["q1"])
        shutil.make_archive(str(archive).removesuffix(".tar.xz"), "xztar", folder)
