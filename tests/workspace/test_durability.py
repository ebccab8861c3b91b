import os
import resource
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from interviewer import StorageError, Workspace
from tests import crashes
from tests.interviews import DONT_KNOW, GOOD, add_job, kit, say, sit


@pytest.mark.parametrize("work", [crashes.interview, crashes.batch])
def test_killed_process_loses_and_doubles_nothing(work, tmp_path):
    crashes.survives(work, 3, tmp_path)


def test_of_processes_replying_at_once_one_counts(workspace, job):
    interview = workspace.start_interview(job)
    texts = [DONT_KNOW, DONT_KNOW, "Please skip this one."]
    shared = (crashes.PROCESSES.Barrier(len(texts)), crashes.PROCESSES.Queue())
    turn_id = interview.turn.id
    for text in texts:
        crashes.PROCESSES.Process(
            target=crashes.reply_with_others, args=(workspace.path, interview.id, turn_id, text, *shared)
        ).start()
    outcomes = [shared[1].get(timeout=120) for _ in texts]
    (exchange,) = interview.history
    assert all(outcome == ("q2" if text == exchange.reply.text else "refused") for text, outcome in outcomes)


def test_fifty_interviews_and_a_command_share_one_workspace(workspace, job):
    def hold(number):
        answers = {"q1": GOOD["q1"], "q4": f"{GOOD['q4']}\nTicket {number}."} if number % 10 == 0 else {}
        interview = sit(workspace.start_interview(job, name=f"Person {number}"), answers)
        report = interview.report()
        return report.candidate, report.answers[3].answer == answers.get("q4", DONT_KNOW), report.total > 0

    command = [
        sys.executable,
        "-m",
        "interviewer",
        "kit",
        "--job",
        job.id,
        "--approve",
        "--home",
        workspace.path,
    ]
    with subprocess.Popen(command) as other, ThreadPoolExecutor(50) as pool:
        results = list(pool.map(hold, range(50)))
    assert results == [(f"Person {number}", True, number % 10 == 0) for number in range(50)]
    assert (other.returncode, job.approved, len(job.ranking().rows)) == (0, True, 50)


def test_storage_grows_linearly_with_turns(workspace):
    base = kit().questions
    questions = [base[n % 4].replace(id=f"q{n}", text=f"{base[n % 4].text} Case {n}.") for n in range(31)]
    job = workspace.add_job("Support agent\nAnswer calls.", kit=kit(turns=40).replace(questions=questions))
    interview, sizes = workspace.start_interview(job), []
    for _ in range(3):
        for _ in range(10):
            interview.press("skip", turn_id=interview.turn.id, label="Skip. " * 500)
        workspace._parts.database.scrub()
        sizes.append((workspace.path / "interviewer.db").stat().st_size)
    assert 0 < sizes[2] - sizes[1] <= 1.2 * (sizes[1] - sizes[0])


def test_full_disk_is_a_clear_error_and_the_interview_goes_on(workspace, job):
    interview = workspace.start_interview(job)
    turn, limits = interview.turn, resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1024, limits[1]))
    try:
        with pytest.raises(StorageError, match="free space"):
            interview.reply(GOOD["q1"], turn_id=turn.id)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert interview.turn == turn
    assert say(interview, GOOD["q1"]).question_id == "q2"


def test_read_only_workspace_is_a_clear_error(tmp_path):
    as_user = ["setpriv", "--bounding-set=-all"] if os.geteuid() == 0 else []
    if as_user and not shutil.which("setpriv"):
        pytest.skip("root ignores file modes, and setpriv is not there to drop that right")
    folder = tmp_path / "hiring"
    with Workspace(folder) as workspace:
        job_id = add_job(workspace).id
    before = (folder / "interviewer.db").read_bytes()
    subprocess.run(["chmod", "-R", "a-w", folder], check=True)
    command = [*as_user, sys.executable, "-m", "interviewer", "interview", "--job", job_id, "--home", folder]
    done = subprocess.run(command, capture_output=True, text=True, input="", check=False)
    subprocess.run(["chmod", "-R", "u+w", folder], check=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "writable" in done.stderr
    assert (folder / "interviewer.db").read_bytes() == before
