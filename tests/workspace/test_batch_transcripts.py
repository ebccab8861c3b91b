import asyncio
import json

import pandas as pd
import pytest

from interviewer import InputError, Standing, Upload, Workspace
from tests.fake_server import Hang, Status
from tests.interviews import DONT_KNOW, GOOD, HALF, QUESTIONS, add_job, sit
from tests.servers import wait_for
from tests.workspace.batching import JUDGING, all_met, chat_options, dialogue, running, write_dialogue

pytest_plugins = ["tests.servers", "tests.workspace.batching"]

NOTHING = dict.fromkeys(GOOD, DONT_KNOW)


def table(**people):
    return [
        {"candidate": name, "question": QUESTIONS[key][1], "answer": answer}
        for name, answers in people.items()
        for key, answer in answers.items()
    ]


def standings(results):
    return [(row.candidate, row.standing) for row in results.ranking.rows]


def names(results):
    return [row.candidate for row in results.ranking.rows]


def test_folder_is_ranked_with_an_error_row_for_each_bad_file(workspace, job, tmp_path):
    write_dialogue(tmp_path / "in/ben.txt", "Ben", HALF)
    write_dialogue(tmp_path / "in/march/ada.txt", "Ada", GOOD)
    for other in ("empty.vtt", "old.doc", "call.mp4", ".DS_Store", "~$ada.docx"):
        (tmp_path / "in" / other).touch()
    results = workspace.evaluate(job, [tmp_path / "in", tmp_path / "in/ben.txt", tmp_path / "gone.txt"])
    assert standings(results) == [
        *((name, Standing.RANKED) for name in ("ada", "ben")),
        *((name, Standing.FAILED) for name in ("empty", "old", "gone")),
    ]
    assert "no such file" in results.ranking.rows[-1].error
    assert [results.reports[name].total for name in ("ada", "ben")] == list(
        results.to_dataframe()["total"][:2]
    )
    assert list(results.reports) == ["ada", "ben"]


def test_transcript_gets_the_total_of_the_same_answers_given_live(workspace, job):
    live = sit(workspace.start_interview(job), HALF).report()
    results = asyncio.run(workspace.aevaluate(job.id, dialogue("Ada", HALF)))
    assert [(row.candidate, row.total) for row in results.ranking.rows] == [("Ada", live.total)]


@pytest.mark.parametrize(
    "form",
    [
        list,
        iter,
        pd.DataFrame,
        lambda rows: Upload("all.csv", pd.DataFrame(rows).to_csv(sep=";", index=False).encode("utf-16")),
        lambda rows: [row | {"candidate": ""} if number % 4 else row for number, row in enumerate(rows)],
        lambda rows: {"Ben": rows[:4], "Ada": dialogue("Speaker 2", GOOD)},
        lambda rows: [
            {"candidate": row["candidate"], "speaker": speaker, "text": row[column]}
            for row in rows
            for speaker, column in (("Interviewer", "question"), ("Candidate", "answer"))
        ],
    ],
    ids=["dicts", "iterator", "frame", "upload", "merged cells", "by name", "dialogue"],
)
def test_table_holds_several_candidates(workspace, job, form):
    results = workspace.evaluate(job, form(table(Ben=NOTHING, Ada=GOOD)))
    assert standings(results) == [("Ada", Standing.RANKED), ("Ben", Standing.RANKED)]
    assert results.ranking.rows[1].total == 0


def test_broken_row_fails_only_its_own_candidate(workspace, job):
    rows = table(Ada=NOTHING, Ben=NOTHING)
    del rows[5]["answer"]
    results = workspace.evaluate(job, rows)
    assert standings(results) == [("Ada", Standing.RANKED), ("Ben", Standing.FAILED)]
    assert "Line 6" in results.ranking.rows[1].error


def test_transcript_with_no_answers_is_an_error_and_not_a_zero(workspace, job):
    results = workspace.evaluate(job, table(Ada=dict.fromkeys(GOOD, "")))
    assert standings(results) == [("Ada", Standing.FAILED)]


def test_candidate_option_picks_one_from_a_table(workspace, job):
    assert names(workspace.evaluate(job, table(Ada=NOTHING, Ben=NOTHING), candidate="Ben")) == ["Ben"]


def test_second_run_adds_nobody_and_pays_nothing(lenient):
    job, rows = add_job(lenient), table(Ada=GOOD, Ben=GOOD)
    first = lenient.evaluate(job, rows)
    second = lenient.evaluate(job, rows[4:] + rows[:4])
    assert (first.usage.calls, second.usage.calls) == (10, 0)
    assert first.ranking == second.ranking
    assert len(job.interviews()) == 2


def test_second_run_follows_a_changed_kit(workspace, job):
    rows = table(Ada=NOTHING | {"q1": GOOD["q1"]})
    before = workspace.evaluate(job, rows).ranking
    service, security = job.kit.competencies
    job.update_kit(job.kit.replace(competencies=[service.replace(weight=20), security]))
    after = workspace.evaluate(job, rows).ranking
    assert (after.kit_version, len(job.interviews())) == (2, 1)
    assert after.rows[0].total < before.rows[0].total


def test_second_run_finds_a_question_that_was_added_to_the_kit(lenient):
    job, rows = add_job(lenient), table(Ada=GOOD)
    job.update_kit((whole := job.kit).replace(questions=whole.questions[:3]))
    lenient.evaluate(job, rows)
    job.update_kit(whole)
    again = lenient.evaluate(job, rows)
    assert [(each.question_id, each.score) for each in again.reports["Ada"].answers] == [(q, 1) for q in GOOD]
    assert again.usage.calls == 2


def test_kit_edited_during_a_batch_does_not_split_it(workspace, job):
    def edit(done, total):
        job.update_kit(job.kit.replace(title=f"Agent {done}"))

    workspace.evaluate(job, table(**{f"P{n}": NOTHING for n in range(4)}), progress=edit, concurrency=1)
    assert {row.summary.kit_version for row in job.interviews()} == {1}


def test_answer_that_a_fallback_judged_is_judged_again_before_ranking(lenient, fake_server):
    fake_server.script(JUDGING, all_met, Status(500))
    results = lenient.evaluate(add_job(lenient), table(Ada=GOOD))
    assert standings(results) == [("Ada", Standing.RANKED)]
    assert results.reports["Ada"].record.judges == (lenient.judge,)
    assert len(fake_server.asked(JUDGING)) == 5


def test_transcript_that_only_a_fallback_could_judge_is_not_ranked(lenient, fake_server):
    fake_server.always(JUDGING, Status(500))
    results = lenient.evaluate(add_job(lenient), table(Ada=GOOD))
    assert standings(results) == [("Ada", Standing.NEEDS_RESCORE)]


def test_names_cannot_leave_the_folder_or_overwrite_each_other(workspace, job, tmp_path):
    people = dict.fromkeys(["../up", "a/b", "a:b", "Kim", "kim", "가" * 150], NOTHING)
    workspace.evaluate(job, table(**people)).save(tmp_path / "out", [".json"])
    written = [json.loads(file.read_bytes())["candidate"] for file in (tmp_path / "out").glob("*.json")]
    assert sorted(written) == sorted(["../up", "a/b", "a:b", "Kim", "kim-2", "가" * 150])


def test_practice_kit_is_refused(workspace):
    with pytest.raises(InputError, match="not scored on a practice kit"):
        workspace.evaluate(add_job(workspace, practice=True), table(Ada=GOOD))


def test_dict_of_columns_is_not_taken_for_one_row(workspace, job):
    for run in (workspace.grade, lambda columns: workspace.evaluate(job, columns)):
        with pytest.raises(InputError, match="holds columns"):
            run({"question": ["Why?", "How?"], "answer": ["Because.", "So."]})


def test_characters_that_no_database_holds_are_dropped(database_url, monkeypatch, tmp_path):
    monkeypatch.setenv("INTERVIEWER_DATABASE_URL", database_url)
    with Workspace(tmp_path) as workspace:
        odd = table(Ada=NOTHING | {"q1": f"{GOOD['q1']}\0 \ud800"}) + table(**{"B\0en\ud800": NOTHING})
        results = workspace.evaluate(job := add_job(workspace), odd)
        assert standings(results) == [("Ada", Standing.RANKED), ("Ben?", Standing.RANKED)]
        assert len(list(workspace._parts.interviews.stored(job.id, "report"))) == 2


def test_empty_folder_is_refused(workspace, job, tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match="holds no transcript"):
        workspace.evaluate(job, tmp_path / "empty")


def test_command_keeps_two_files_of_one_stem_apart_and_can_be_repeated(workspace, job, tmp_path, command):
    write_dialogue(tmp_path / "in/a/kim.txt", "Kim", NOTHING)
    write_dialogue(tmp_path / "in/b/kim.txt", "Kim", GOOD)
    out = tmp_path / "in/reports"
    for more in ((), ("--queue", "--format", "md")):
        command("evaluate", "--job", job.id, tmp_path / "in", "--out", out, "--home", workspace.path, *more)
        ranking = pd.read_csv(out / "ranking.csv")
        assert (list(ranking["candidate"]), list(ranking["coverage"])) == (["kim-2", "kim"], [1, 1])
    assert [
        json.loads((out / f"{name}.json").read_bytes())["total"] for name in ranking["candidate"]
    ] == list(ranking["total"])
    assert len(list(out.iterdir())) == 7
    assert len(job.interviews()) == 2


def test_command_never_overwrites_a_transcript(workspace, job, tmp_path, command):
    file = write_dialogue(tmp_path / "in/kim.md", "Kim", NOTHING)
    with pytest.raises(SystemExit, match="would overwrite"):
        command(
            "evaluate",
            "--job",
            job.id,
            file,
            "--out",
            file.parent,
            "--format",
            "md",
            "--home",
            workspace.path,
        )
    assert file.read_text() == dialogue("Kim", NOTHING)


def test_command_killed_within_a_transcript_pays_for_nothing_twice(lenient, fake_server, tmp_path, command):
    job, file = add_job(lenient), write_dialogue(tmp_path / "ada.txt", "Ada", GOOD)
    arguments = ("evaluate", "--job", job.id, file, "--out", tmp_path / "out", "--format", "json")
    fake_server.script(JUDGING, all_met, all_met, Hang())
    with running(*arguments, *chat_options(lenient)):
        wait_for(lambda: len(fake_server.asked(JUDGING)) == 3)
    command(*arguments, *chat_options(lenient))
    assert len(fake_server.asked(JUDGING)) == 5
    assert [row.summary.total for row in job.interviews()] == [100]
