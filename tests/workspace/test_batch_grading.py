import asyncio
import csv
import json
import threading
import time
from itertools import count, islice

import pandas as pd
import pytest

from interviewer import InputError, SettingsError, Upload, Workspace
from tests.fake_server import Hang, Status
from tests.interviews import GOOD, HALF, kit
from tests.servers import wait_for
from tests.workspace.batching import JUDGING, all_met, chat_options, holds, numbered_rows, row, running

pytest_plugins = ["tests.workspace.batching"]


def test_results_come_in_order_and_read_like_the_rows(workspace):
    answers = {7: GOOD["q1"], "007": HALF["q1"], "x": "Bananas are yellow."}
    good, half, wrong = workspace.grade([row("q1", answer, id=key) for key, answer in answers.items()])
    assert [each["id"] for each in (good, half, wrong)] == [7, "007", "x"]
    assert good.score > half.score > wrong.score
    assert (good.grade, wrong["grade"]) == ("excellent", "insufficient")
    assert half.evidence == [HALF["q1"]]
    assert json.loads(json.dumps(dict(half)))["evidence"] == half.evidence


def test_row_gets_the_score_that_an_interview_gives(workspace, job):
    graded = workspace.grade([row("q3", HALF["q3"])])[0]
    assert graded.score == job.try_answer(kit().questions[2], HALF["q3"]).score


def test_same_answer_gets_the_same_result_in_any_order_and_from_memory(workspace):
    rows = [
        row(key, answers[key], id=f"{key}-{len(answers[key])}") for answers in (GOOD, HALF) for key in GOOD
    ]
    first = workspace.grade(rows)
    assert workspace.grade(rows[::-1], remember=False)[::-1] == first
    assert workspace.grade(rows) == first


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"question": "Why?"}, "no 'answer'"),
        ({"question": " ", "answer": "Because."}, "no question"),
        (row("q1", "word " * 5000), "shorten it to 20,000"),
        (row("q1", "Yes.") | {"criteria": [f"Point {n}" for n in range(101)]}, "at most 100"),
        ("a string", "not an object"),
    ],
)
def test_bad_row_gets_its_cause_and_stops_nothing(workspace, bad, cause):
    before, failed, after = workspace.grade([row("q1", GOOD["q1"]), bad, row("q1", GOOD["q1"])])
    assert (failed.id, failed.score, failed.grade) == (2, None, None)
    assert cause in failed.error
    assert before.grade == after.grade == "excellent"


def test_characters_that_no_database_holds_are_dropped(workspace):
    assert workspace.grade([row("q1", f"{GOOD['q1']}\0 \ud800")])[0].grade == "excellent"


def test_dataframe_goes_in_and_comes_out(workspace):
    frame = pd.DataFrame([row("q1", GOOD["q1"], id=3), row("q1", None, id=4, question=None)])
    out = workspace.grade(frame).to_dataframe()
    assert list(out["id"]) == [3, 4]
    assert list(out["score"].isna()) == [False, True]
    assert list(workspace.grade([]).to_dataframe().columns) == list(out.columns)


def test_korean_table_from_a_spreadsheet_reads_like_a_clean_one(workspace):
    clean = {"id": "가", "question": "요금이 두 번 청구되면 어떻게 하십니까?"}
    clean |= {"criteria": "추가 요금을 환불한다.", "answer": "추가로 청구된 요금을 바로 환불합니다."}
    saved = f"면접 답변\r\n\r\nID;질문;평가 기준;답변\r\n{';'.join(clean.values())}\r\n;;;\r\n"
    results = workspace.grade(Upload("답변.CSV", saved.encode("cp949")))
    assert results == workspace.grade([clean])
    assert (results[0].findings[0].criterion.text, results[0].answer) == (clean["criteria"], clean["answer"])


def test_endless_rows_are_read_only_a_little_ahead(workspace):
    taken = count(1)
    results = workspace.grade_each(({"answer": next(taken)} for _ in count()), concurrency=2)
    assert [each.id for each in islice(results, 3)] == [1, 2, 3]
    results.close()
    assert next(taken) < 15


def test_concurrency_is_used_and_bounded(lenient, fake_server):
    inside, most, together = [], [], threading.Barrier(3)

    def reply(request):
        inside.append(1)
        together.wait(30)
        time.sleep(0.05)
        most.append(len(inside))
        inside.pop()
        return all_met(request)

    fake_server.always(JUDGING, reply)
    seen = []
    results = lenient.grade(numbered_rows(9), concurrency=3, progress=lambda *at: seen.append(at))
    assert max(most) == 3
    assert seen == [(done, 9) for done in range(1, 10)]
    assert results.usage.calls == 9
    assert results.usage.input_tokens > 0 < results.usage.output_tokens
    assert results.usage.cost is None


def test_wrong_model_stops_the_batch_before_any_row(tmp_path, fake_server):
    with Workspace(tmp_path, "unknown", base_url=fake_server.url) as workspace:
        for start in (workspace.grade, workspace.submit_grade):
            with pytest.raises(SettingsError, match="no model 'unknown'"):
                start(numbered_rows(3))
        assert not workspace.batches()
    assert not fake_server.asked(JUDGING)


def test_key_that_is_revoked_midway_stops_the_batch(lenient, fake_server):
    fake_server.script(JUDGING, all_met, Status(401))
    with pytest.raises(SettingsError, match="key"):
        lenient.grade(numbered_rows(40), concurrency=1)
    assert len(fake_server.asked(JUDGING)) < 10


def test_second_run_pays_only_for_what_a_fallback_judged(lenient, fake_server):
    fake_server.script(JUDGING, all_met, Status(500))
    first = lenient.grade(numbered_rows(3), concurrency=1)
    assert [each.judge == lenient.judge for each in first] == [True, False, True]
    second = lenient.grade(numbered_rows(3))
    assert {each.judge for each in second} == {lenient.judge}
    assert second.usage.calls == 1


def test_changed_row_or_judge_is_judged_afresh(lenient, fake_server):
    rows = numbered_rows(1)
    lenient.grade(rows)
    for change in ({"answer": "I refund it."}, {"criteria": ["I listen."]}, {"question": "What then?"}):
        assert lenient.grade([rows[0] | change]).usage.calls == 1
    fake_server.models.append("other")
    with Workspace(lenient.path, "other", base_url=fake_server.url) as other:
        assert other.grade(rows).usage.calls == 1


def test_grading_leaves_no_text_in_the_workspace(workspace):
    workspace.grade(
        [{"question": "What is a quokka?", "answer": "A zebrafish.", "reference": "A marsupial."}]
    )
    assert not any(holds(workspace.path, word) for word in ("quokka", "zebrafish", "marsupial"))


def test_cancelled_async_batch_stops(lenient, fake_server):
    async def cancel_early():
        task = asyncio.create_task(
            lenient.agrade(numbered_rows(200), concurrency=1, progress=lambda *_: task.cancel())
        )
        with pytest.raises(asyncio.CancelledError):
            await task

    asyncio.run(cancel_early())
    assert 0 < len(fake_server.asked(JUDGING)) < 50


def test_killed_command_goes_on_and_pays_for_nothing_twice(lenient, fake_server, tmp_path, command):
    (rows := tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, numbered_rows(6))))
    arguments = ("grade", rows, "--out", out := tmp_path / "out.csv", *chat_options(lenient))
    fake_server.script(JUDGING, *[all_met] * 4, Hang())
    with running(*arguments, "--concurrency", 1):
        wait_for(lambda: len(fake_server.asked(JUDGING)) == 5)
    assert not out.exists()
    assert "2 chat calls" in command(*arguments)
    assert list(pd.read_csv(out)["id"]) == [f"r{number}" for number in range(6)]


@pytest.mark.parametrize("queue", [(), ("--queue",)])
def test_command_writes_every_row(tmp_path, command, queue):
    lines = [
        json.dumps(row("q1", f"=1+1 {GOOD['q1']}", id="a")),
        "{broken",
        json.dumps(row("q1", "", id="c")),
    ]
    (rows := tmp_path / "rows.jsonl").write_text("\n".join(lines))
    said = command("grade", rows, "--out", out := tmp_path / "out.csv", *queue)
    with out.open(encoding="utf-8-sig", newline="") as file:
        good, broken, empty = csv.DictReader(file)
    assert (good["id"], good["grade"], good["answer"][:2]) == ("a", "excellent", "'=")
    assert (broken["id"], broken["score"]) == ("2", "")
    assert "Line 2 is not valid JSON" in broken["error"]
    assert (empty["id"], empty["score"]) == ("c", "0.0")
    assert "2 graded, 1 failed" in said


@pytest.mark.parametrize(
    ("content", "out", "cause"),
    [
        ("question,answer\nWhy?,Because.", "rows.csv", "would overwrite"),
        ("question,answer\nWhy?,Because.", "out.pdf", "Cannot write"),
        ("question,answer\n", "out.csv", "has no rows"),
        ("a,b\n1,2", "out.csv", "no header row names"),
        ("question,answer\n,Because.", "out.csv", "Every item failed"),
    ],
)
@pytest.mark.parametrize("queue", [(), ("--queue",)])
def test_command_refuses_before_paying(lenient, fake_server, tmp_path, command, content, out, cause, queue):
    (rows := tmp_path / "rows.csv").write_text(content)
    with pytest.raises(SystemExit, match=cause):
        command("grade", rows, "--out", tmp_path / out, *chat_options(lenient), *queue)
    assert rows.read_text() == content
    assert not fake_server.requests


def test_concurrency_of_zero_is_refused(workspace):
    with pytest.raises(InputError, match="from 1 to 64"):
        workspace.grade([], concurrency=0)
