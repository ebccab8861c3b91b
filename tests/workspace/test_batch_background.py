import threading

import pytest

from interviewer import InterviewerError, NotFoundError, SettingsError, Upload, Workspace
from tests.fake_server import Late, Status
from tests.interviews import DONT_KNOW, GOOD, HALF, add_job, say
from tests.servers import wait_for
from tests.workspace.batching import JUDGING, all_met, dialogue, holds, numbered_rows, reopened, row

pytest_plugins = ["tests.servers", "tests.workspace.batching"]


def upload(file, name, answers):
    return Upload(file, dialogue(name, answers).encode())


def test_submitted_rows_give_what_grade_gives(workspace):
    rows = [row("q1", GOOD["q1"], id=5), {"answer": "No question."}, row("q2", HALF["q2"], id="5")]
    batch = workspace.submit_grade(iter(rows))
    assert batch.wait() == workspace.grade(rows, remember=False)
    assert (batch.row.total, batch.row.done, batch.row.failed, batch.queued) == (3, 3, 1, False)
    assert [each.id for each in workspace.batches()] == [workspace.batch(batch.id).id]


def test_batch_outlives_its_process_and_is_worked_on_once(lenient, fake_server):
    fake_server.always(JUDGING, lambda request: Late(0.2, all_met(request)))
    batch_id = lenient.submit_grade(numbered_rows(24)).id
    wait_for(lambda: fake_server.asked(JUDGING))
    lenient.close()
    with Workspace(lenient.path) as embedded:
        embedded.resume_batches()
        with pytest.raises(SettingsError, match="is judged by"):
            embedded.batch(batch_id).wait()
        assert 0 < len(embedded.batch(batch_id).results()) < 24
    with reopened(lenient) as one, reopened(lenient) as other:
        one.resume_batches()
        other.resume_batches()
        wait_for(lambda: one.batch(batch_id).row.finished)
        results = other.batch(batch_id).results()
    assert [each.id for each in results] == [f"r{number}" for number in range(24)]
    assert results.usage.calls == len(fake_server.asked(JUDGING)) == 24


def test_batch_stopped_by_a_key_says_so_and_can_be_resumed(lenient, fake_server):
    fake_server.script(JUDGING, Status(401))
    batch = lenient.submit_grade(numbered_rows(3))
    with pytest.raises(InterviewerError, match=r"has stopped.*key"):
        batch.wait()
    batch.resume()
    assert [each.score for each in batch.wait()] == [1, 1, 1]


def test_batch_counts_the_answers_that_a_fallback_scored(lenient, fake_server):
    fake_server.script(JUDGING, Status(500))
    batch = lenient.submit_grade([*numbered_rows(3), {"answer": "No question."}])
    batch.wait()
    assert batch.fallbacks == 1


def test_deleting_stops_a_batch_and_leaves_none_of_its_text(lenient, fake_server):
    deleted = threading.Event()
    fake_server.always(JUDGING, lambda request: deleted.wait(30) and all_met(request))
    batch = lenient.submit_grade(numbered_rows(50))
    wait_for(lambda: fake_server.asked(JUDGING))
    assert holds(lenient.path, "refund order")
    batch.delete()
    deleted.set()
    wait_for(lambda: not lenient._parts.running)
    assert len(fake_server.asked(JUDGING)) <= 4
    assert not holds(lenient.path, "refund order")
    with pytest.raises(NotFoundError):
        lenient.batch(batch.id)


def test_erased_candidate_is_gone_from_every_batch(workspace, job):
    unread = workspace.submit_evaluate(job, Upload("fennimore.txt", b""))
    files = [upload("fennimore.txt", "Ada Fennimore", GOOD), upload("ben.txt", "Ben", HALF)]
    batch = workspace.submit_evaluate(job, files)
    assert [row.candidate for row in batch.wait().ranking.rows] == ["fennimore", "ben"]
    assert [each.id for each in workspace.batches(job)] == [batch.id, unread.id]
    workspace.erase(job.interviews()[0].candidate_id)
    assert [(row.candidate, row.rank) for row in batch.results().ranking.rows] == [("ben", 1)]
    assert not any(holds(workspace.path, text) for text in ("ennimore", "refund the extra charge right"))


def test_erasing_takes_a_candidates_rows_out_of_stored_tables(database_url, tmp_path, monkeypatch):
    monkeypatch.setenv("INTERVIEWER_DATABASE_URL", database_url)
    own_words = f"{GOOD['q1']} 얼룩말."
    with Workspace(tmp_path) as workspace:
        interview = workspace.start_interview(add_job(workspace), name="Ada Fennimore")
        numbered = workspace.start_interview(add_job(workspace), name="4")
        say(interview, own_words)
        say(interview, DONT_KNOW)
        rows = [
            row("q1", own_words),
            row("q1", "I ring the quartermaster.", id="Ada Fennimore"),
            row("q1", "I write to the quartermaster.", id=interview.candidate_id),
            row("q2", DONT_KNOW),
            row("q2", HALF["q2"], id="Ben"),
        ]
        done = workspace.submit_grade(rows)
        if not done.queued:
            done.wait()
    waiting = workspace.submit_grade(rows)
    with Workspace(tmp_path) as workspace:
        workspace.erase(interview.candidate_id)
        workspace.erase(numbered.candidate_id)
        assert workspace.batch(done.id).fallbacks == 0
        assert [workspace.batch(each.id).row.total for each in (done, waiting)] == [2, 2]
        assert done.queued or [each.id for each in workspace.batch(done.id).results()] == [4, "Ben"]
    assert not any(holds(tmp_path, text) for text in ("Fennimore", "quartermaster", "얼룩말"))


def test_retention_removes_stored_answers(workspace):
    workspace.submit_grade([row("q1", "I apologise to the zebrafish.")]).wait()
    workspace.configure({"retention_days": 1e-9})
    with Workspace(workspace.path) as later:
        assert not later.batches()
    assert not holds(workspace.path, "zebrafish")
