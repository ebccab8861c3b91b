from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, timedelta

import pytest
from sqlalchemy.exc import IntegrityError

from interviewer.errors import NotFoundError, StorageError
from interviewer.privacy.mask import Identity
from interviewer.state_contract import Mode, ModelCall, Reply, Step, Turn
from interviewer.store.batches import Item, StoredBatches
from interviewer.store.books import Action, Books
from interviewer.store.copying import copy_tables
from interviewer.store.database import Database
from interviewer.store.interviews import Interviews
from interviewer.store.jobs import Jobs
from interviewer.store.rows import Status
from interviewer.store.tables import log, metadata, now
from interviewer.store.verdicts import Verdicts
from tests.interviews import POSTING, kit

pytest_plugins = ["tests.servers"]

CALL = ModelCall(step="answer_evaluator", model="m", seconds=1.5, input_tokens=7)
STEP = Step(agent="planner", wrote=("plan",), seconds=0.1)


@pytest.fixture
def jobs(database):
    Jobs(database).add("job", POSTING, kit(), practice=False)
    return Jobs(database)


@pytest.fixture
def interviews(database, jobs):
    return Interviews(database)


def enter(interviews, name, **more):
    identity, texts = Identity(name=name), {"resume": f"{name}의 이력서"}
    return interviews.add("job", Mode.INTERVIEW, name=name, identity=identity, texts=texts, **more)


def ask(interviews, interview_id):
    turn = Turn(id="t1", text="Why?", question_id="q1", kind="question")
    options = {"status": Status.WAITING, "judge": "j", "turn": turn, "taken": [STEP]}
    interviews.save(interviews.get(interview_id), {"position": kit()}, {"at": "wait"}, **options)


def add_batch(database, items, **order):
    with database.write() as connection:
        return StoredBatches(database).add(connection, "rows.csv", items, kind="grade", judge="j", **order)


def leave_traces(database, name):
    """A candidate with a row in every table that can hold one."""
    interviews = Interviews(database)
    ask(interviews, interview_id := enter(interviews, name))
    interviews.add_reply(interview_id, 1, Reply(turn_id="t1", text=f"I am {name}."))
    interviews.set_invite(interview_id, f"token-{interview_id}", now())
    interviews.add_ratings(interview_id, "Mina", {"q1": 0.1 + 0.2})
    Books(database).add_calls([CALL], "job", interview_id)
    Books(database).note("Mina", Action.VIEWED, interview_id)
    Verdicts(database).put(f"key-{interview_id}", [1], interview_id)
    items = [
        Item(number=1, name=name, interview_id=interview_id),
        Item(number=2, name=name, error="Bad file."),
    ]
    add_batch(database, items, job_id="job")
    return interviews.get(interview_id)


def contents(database):
    with database.read() as connection:
        return {
            table.name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for table in metadata.sorted_tables
        }


def test_job_comes_back_with_its_kit_and_a_time_in_utc(jobs):
    row = jobs.get("job")
    assert (row.title, row.posting, row.practice) == ("Support Agent", POSTING, False)
    assert row.created_at.tzinfo is UTC
    assert abs(now() - row.created_at) < timedelta(minutes=5)
    assert jobs.kit("job").kit == kit()
    jobs.add("later", POSTING, kit(), practice=True)
    assert [each.id for each in jobs.all()] == ["later", "job"]


def test_kits_saved_at_once_get_versions_of_their_own(jobs):
    with ThreadPoolExecutor(4) as pool:
        saved = pool.map(lambda number: jobs.add_kit("job", kit().replace(title=f"T{number}")), range(4))
        assert sorted(each.version for each in saved) == [2, 3, 4, 5]
    assert [each.version for each in jobs.kits("job")] == [1, 2, 3, 4, 5]
    assert jobs.get("job").title == jobs.kit("job").kit.title


def test_approved_kit_is_the_latest_that_was_approved(jobs):
    assert jobs.approved_kit("job") is None
    jobs.approve("job", 1, "Mina")
    jobs.add_kit("job", kit())
    assert jobs.approved_kit("job").version == 1


def test_unknown_ids_are_not_found(database, jobs, interviews):
    for look_up in (
        jobs.get,
        jobs.kit,
        interviews.get,
        interviews.identity,
        interviews.checkpoint,
        interviews.change,
        lambda name: interviews.set_invite(name, "token", now()),
        lambda name: interviews.add_ratings(name, "Mina", {"q1": 1}),
        StoredBatches(database).get,
        StoredBatches(database).order,
    ):
        with pytest.raises(NotFoundError, match="nothing"):
            look_up("nothing")


def test_interview_keeps_its_checkpoint_turns_and_steps(interviews):
    interview_id = enter(interviews, "김서연", warnings=["scan"])
    ask(interviews, interview_id)
    ask(interviews, interview_id)
    interviews.add_reply(interview_id, 1, reply := Reply(turn_id="t1", text="스택은 LIFO 🙂"))
    interviews.set_thumb(interview_id, 1, False)
    row = interviews.get(interview_id)
    assert (row.candidate, row.status, row.warnings) == ("김서연", Status.WORKING, ("scan",))
    assert interviews.checkpoint(interview_id) == ({"position": kit()}, {"at": "wait"})
    assert [(turn.reply, turn.thumb) for turn in interviews.turns(interview_id)] == [(reply, False)]
    assert interviews.rated_turns("job") == interviews.turns(interview_id)
    assert interviews.steps(interview_id) == [(0, STEP), (0, STEP)]
    assert interviews.documents(interview_id) == {"resume": "김서연의 이력서"}
    assert [(found, value["title"]) for found, value in interviews.stored("job", "position")] == [
        (interview_id, "Support Agent")
    ]


def test_batch_key_admits_once_and_leaves_no_second_candidate(database, interviews):
    enter(interviews, "Ada", batch_key="k")
    with pytest.raises(IntegrityError):
        enter(interviews, "Ada", batch_key="k")
    assert len(contents(database)["candidates"]) == len(interviews.find(batch_key="k")) == 1


def test_new_invite_replaces_the_old_one(interviews):
    interview_id = enter(interviews, "Ada")
    for token in ("old", "new"):
        interviews.set_invite(interview_id, token, now())
    assert [len(interviews.find(invite=token)) for token in ("old", "new")] == [0, 1]


def test_ratings_come_back_by_reviewer(interviews):
    interviews.add_ratings(interview_id := enter(interviews, "Ada"), "Mina", {"q1": 0.1 + 0.2})
    assert interviews.ratings(job_id="job") == {interview_id: {"Mina": {"q1": 0.1 + 0.2}}}


def test_candidate_is_idle_only_when_all_their_interviews_are(interviews):
    ada, ben = (interviews.get(enter(interviews, name)).candidate_id for name in ("Ada", "Ben"))
    moment = now()
    enter(interviews, "Ben", candidate_id=ben)
    assert interviews.idle_since(moment) == [ada]


def test_erasing_takes_all_of_one_candidate_and_keeps_the_books(database, interviews):
    leave_traces(database, "Ben Okafor")
    before = contents(database)
    row = leave_traces(database, "Ada Fennimore")
    StoredBatches(database).forget(["Ada Fennimore"], [])
    interviews.erase(row.candidate_id)
    database.scrub()
    after = contents(database)
    assert "Fennimore" not in repr(after)
    assert {name for name in after if after[name] != before[name]} == {"log", "calls", "batches"}
    assert [call.interview_id for call in Books(database).calls(job_id="job")][-1] is None


def test_log_names_who_did_what_in_order(database):
    books = Books(database)
    for by, action, subject in (("Mina", "viewed", "a"), ("Joon", "decided", "b"), ("Mina", "erased", "a")):
        books.note(by, Action(action), subject)
    assert [(row.by, row.action) for row in books.log("a")] == [("Mina", "viewed"), ("Mina", "erased")]
    assert "Mina" not in repr(contents(database)["log"])


@pytest.mark.parametrize(
    "change", [log.delete(), log.update().values(action="viewed")], ids=["delete", "update"]
)
def test_log_is_append_only(database, change):
    Books(database).note("Mina", Action.ERASED, "a")
    with pytest.raises((StorageError, IntegrityError), match="append-only"), database.write() as connection:
        connection.execute(change)
    assert [row.action for row in Books(database).log()] == [Action.ERASED]


def test_batch_counts_its_items_and_pages_through_them_in_order(database):
    store, items = StoredBatches(database), [Item(number=n, task={"n": n}) for n in range(1, 1202)]
    batch_id = add_batch(database, items)
    store.finish(batch_id, items[700].replace(error="Bad row."))
    store.finish(batch_id, items[3].replace(result={"score": 1}))
    row = store.get(batch_id)
    assert (row.total, row.done, row.failed, row.finished) == (1201, 2, 1, False)
    assert [item.number for item in store.items(batch_id, done=True)] == [4, 701]
    assert list(store.items(batch_id, done=False)) == [*items[:3], *items[4:700], *items[701:]]


def test_first_outcome_of_an_item_stands(database):
    store, item = StoredBatches(database), Item(number=1, task={"answer": "LIFO"})
    batch_id = add_batch(database, [item])
    for score in (1, 0):
        store.finish(batch_id, item.replace(result={"score": score}))
    assert (store.item(batch_id, 1).result, store.item(batch_id, 1).task) == ({"score": 1}, None)


def test_batches_and_verdicts_expire(database):
    store, verdicts = StoredBatches(database), Verdicts(database)
    add_batch(database, [Item(number=1)])
    verdicts.put("old", [1], None)
    moment = now()
    kept = add_batch(database, [])
    verdicts.put("new", [2], None)
    assert store.expire(moment) == 2
    assert [row.id for row in store.all()] == [kept]
    assert not contents(database)["batch_items"]
    assert (verdicts.get("old"), verdicts.get("new")) == (None, [2])


def test_first_verdict_stands(database):
    verdicts = Verdicts(database)
    for found in ([1], [2]):
        verdicts.put("key", found, None)
    verdicts.put("of the erased", [3], "gone")
    assert (verdicts.get("key"), verdicts.get("of the erased")) == ([1], None)


def test_copy_holds_every_row_and_goes_on_counting(tmp_path, postgres_url):
    with closing(Database(tmp_path)) as source, closing(Database(tmp_path, postgres_url)) as target:
        Jobs(source).add("job", POSTING, kit(), practice=False)
        leave_traces(source, "김서연")
        assert [name for name, rows in contents(source).items() if not rows] == ["requests"]
        with source.write() as old, target.write() as new:
            copy_tables(old, new)
        assert contents(target) == contents(source)
        leave_traces(target, "Ben Okafor")
        assert len(Books(target).log()) == 2
        with pytest.raises(StorageError, match="already holds"), source.write() as old, target.write() as new:
            copy_tables(old, new)
