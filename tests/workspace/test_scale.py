import sqlite3
import threading
from contextlib import closing

import psycopg
import pytest

from interviewer import SettingsError, Upload, Workspace
from tests.fake_server import Hang, Status
from tests.interviews import GOOD, HALF, RESUME, add_job, say, sit
from tests.servers import free_port, wait_for
from tests.workspace.batching import JUDGING, all_met, chat_options, dialogue, numbered_rows, row, running

pytest_plugins = ["tests.servers", "tests.workspace.batching"]


@pytest.fixture
def on_postgres(postgres_url, monkeypatch):
    """Name it before any workspace fixture."""
    monkeypatch.setenv("INTERVIEWER_DATABASE_URL", postgres_url)
    return postgres_url


def worker(workspace, *more):
    return running("worker", "--patience", 3, *chat_options(workspace), *more)


def queued(url):
    with psycopg.connect(url) as connection:
        return connection.execute("SELECT args, status::text FROM procrastinate_jobs ORDER BY id").fetchall()


def dump(folder):
    with closing(sqlite3.connect(folder / "interviewer.db")) as connection:
        return list(connection.iterdump())


def test_killed_workers_items_are_finished_by_another_and_stored_once(on_postgres, lenient, fake_server):
    fake_server.script(JUDGING, all_met, all_met, Hang(), Hang())
    answers = lenient.submit_grade(numbered_rows(6))
    transcripts = lenient.submit_evaluate(job := add_job(lenient), dialogue("Ada", GOOD))
    with Workspace(lenient.path) as embedded:
        of_another_judge = embedded.submit_grade([row("q1", GOOD["q1"])])
    assert queued(on_postgres)[0] == ({"batch_id": answers.id, "number": 1}, "todo")
    with worker(lenient, "--concurrency", 2):
        wait_for(lambda: len(fake_server.asked(JUDGING)) == 4)
    assert answers.row.done == 2
    with worker(lenient) as second:
        wait_for(lambda: answers.row.finished and transcripts.row.finished)
        second.terminate()
        assert second.wait(60) == 0
    assert [booked.call for booked in lenient._parts.books.calls() if booked.call.failure] == []
    assert [(each.id, each.score) for each in answers.results()] == [(f"r{n}", 1) for n in range(6)]
    assert [row.summary.total for row in job.interviews()] == [100]
    assert len(fake_server.asked(JUDGING)) == 6 + 2 + 4
    assert queued(on_postgres) == [({"batch_id": of_another_judge.id, "number": 1}, "todo")]


def test_worker_with_a_revoked_key_hands_its_item_back_and_exits(on_postgres, lenient, fake_server):
    fake_server.script(JUDGING, Status(401))
    batch = lenient.submit_grade(numbered_rows(1))
    with pytest.raises(SettingsError, match="key"):
        lenient.work()
    assert batch.row.done == 0
    assert [status for _, status in queued(on_postgres)] == ["todo"]


def test_item_that_keeps_killing_workers_gets_an_error_row(on_postgres, lenient, fake_server):
    batch = lenient.submit_grade(numbered_rows(2))
    with psycopg.connect(on_postgres) as connection:
        connection.execute("UPDATE procrastinate_jobs SET attempts = 6 WHERE args->>'number' = '1'")
    fake_server.script(JUDGING, Status(401))
    with pytest.raises(SettingsError):
        lenient.work(concurrency=1)
    assert [(each.id, each.score, "6 times" in each.error) for each in batch.results()] == [
        ("r0", None, True)
    ]


def test_rate_limit_counts_every_machines_requests(on_postgres, tmp_path, fake_server, monkeypatch):
    fake_server.always(JUDGING, all_met)
    waits = []
    for machine in (tmp_path / "one", tmp_path / "two"):
        machine.mkdir()
        (machine / "interviewer.toml").write_text("[chat]\nrequests_per_minute = 3")
        with Workspace(machine, "fake", base_url=fake_server.url) as workspace:
            monkeypatch.setattr("interviewer.store.pacing.sleep", waits.append)
            workspace.grade(numbered_rows(2), concurrency=1, remember=False)
    assert [wait > 0 for wait in waits] == [False, False, False, True]


def test_worker_needs_postgresql(workspace):
    with pytest.raises(SettingsError, match="need PostgreSQL"):
        workspace.work()


def test_moved_workspace_goes_on_from_another_machine(
    workspace, job, postgres_url, chroma_url, tmp_path, command, monkeypatch
):
    job.add_document(Upload("handbook.md", b"We work from home on Fridays."))
    report = (finished := sit(workspace.start_interview(job, RESUME), HALF)).report()
    say(paused := workspace.start_interview(job, RESUME), GOOD["q1"])
    turn, log = paused.turn, workspace.log()
    workspace.close()
    waiting = workspace.submit_grade([row("q1", GOOD["q1"])])
    before = dump(workspace.path)

    command("move", "--database-url", postgres_url, "--chroma-url", chroma_url, "--home", workspace.path)
    with Workspace(workspace.path) as moved:
        assert moved.log() == log
        assert moved.batch(waiting.id).queued
    assert queued(postgres_url) == [({"batch_id": waiting.id, "number": 1}, "todo")]
    with pytest.raises(SystemExit, match="already holds a workspace"):
        command("move", "--database-url", postgres_url, "--home", workspace.path)

    monkeypatch.setenv("INTERVIEWER_DATABASE_URL", postgres_url)
    monkeypatch.setenv("INTERVIEWER_CHROMA_URL", chroma_url)
    with Workspace(tmp_path / "elsewhere") as elsewhere:
        assert elsewhere.interview(finished.id).report() == report
        assert elsewhere.job(job.id).documents == ["handbook.md"]
        assert elsewhere.interview(paused.id).turn == turn
        assert sit(elsewhere.interview(paused.id), GOOD).report().total > report.total
        elsewhere.erase(elsewhere.interview(paused.id).candidate_id)
        assert [each.id for each in elsewhere.interviews()] == [finished.id]
    assert dump(workspace.path) == before


def test_move_that_fails_changes_nothing(workspace, job, postgres_url, command):
    arguments = ("move", "--database-url", postgres_url, "--home", workspace.path)
    with pytest.raises(SystemExit, match="Chroma server"):
        command(*arguments, "--chroma-url", f"http://127.0.0.1:{free_port()}")
    assert not (workspace.path / "interviewer.toml").exists()
    assert "Copied 2 rows" in command(*arguments)


def test_two_machines_replying_at_once_count_once(on_postgres, workspace, job, tmp_path):
    interview = workspace.start_interview(job)
    turn_id = interview.turn.id
    with Workspace(tmp_path / "elsewhere") as elsewhere:
        there = threading.Thread(
            target=lambda: elsewhere.interview(interview.id).reply(GOOD["q1"], turn_id=turn_id)
        )
        there.start()
        interview.reply(GOOD["q1"], turn_id=turn_id)
        there.join()
    assert [exchange.reply.text for exchange in interview.history] == [GOOD["q1"]]
