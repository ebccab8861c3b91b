"""Transcripts whose interviewers did not keep to the kit's words."""

import pandas as pd
import pytest
from typer.testing import CliRunner

from interviewer import InputError
from interviewer.cli import app
from tests.interviews import GOOD

VAGUE = "And the thing we spoke about on the phone, how would that go?"


def held(job, **instead):
    """A transcript of the whole kit, with these turns in place of a question and its answer."""
    turns = (turn for q in job.kit.questions for turn in instead.get(q.id, (q.text, GOOD[q.id])))
    return "".join(f"{('Interviewer', 'Candidate')[n % 2]}: {turn}\n" for n, turn in enumerate(turns))


def vague(job, words=VAGUE):
    return held(job, q1=(words, GOOD["q1"]))


@pytest.mark.parametrize(
    "probe", ["What if they keep pushing?", "Did you finish on time?", "What if nobody picks up?"]
)
def test_an_answer_that_a_probe_splits_scores_as_the_whole(workspace, job, probe):
    split = held(job, q3=(job.kit.questions[2].text, "I stay calm about it.", probe, GOOD["q3"]))
    reports = workspace.evaluate(job, {"split": split, "whole": held(job)}).reports
    assert reports["split"].total == reports["whole"].total
    assert reports["split"].answers[2].follow_ups == (probe,)


def test_another_question_is_not_taken_for_a_probe(workspace, job):
    more = held(job) + "Interviewer: What is your notice period?\nCandidate: Four weeks.\n"
    (row,) = workspace.evaluate(job, more).ranking.rows
    assert row.asked_outside_kit == ("What is your notice period?",)


def test_one_row_assigns_a_wording_in_every_interview(workspace, job):
    workspace.evaluate(job, {"a": vague(job), "b": vague(job, VAGUE.replace(",", "")), "c": held(job)})
    (row,) = job.unmatched()
    assert (row["interviews"], row["kit_id"]) == (2, "")
    assert job.assign([row | {"kit_id": "Q1"}]) == 2
    assert len({(each.total, each.coverage, each.standing) for each in job.ranking().rows}) == 1
    assert (job.unmatched(), job.assign([row | {"kit_id": "q1"}])) == ([], 0)


def test_an_overridden_answer_stays_where_it_is(workspace, job):
    (row,) = workspace.evaluate(job, vague(job)).ranking.rows
    workspace.interview(row.interview_id).override("x1", 1, reason="Good")
    assert job.assign([job.unmatched()[0] | {"kit_id": "q1"}]) == 0


@pytest.mark.parametrize(
    ("ids", "cause"),
    [(("q1", "q99"), "no question 'q99'"), (("q1", "q2"), "another kit_id"), (("",), "No row")],
)
def test_a_faulty_table_moves_nothing(workspace, job, ids, cause):
    workspace.evaluate(job, vague(job))
    (row,) = job.unmatched()
    with pytest.raises(InputError, match=cause):
        job.assign([row | {"kit_id": each} for each in ids])
    assert job.unmatched() == [row]


def test_the_command_lists_and_applies(workspace, job, tmp_path):
    workspace.evaluate(job, vague(job))
    table = tmp_path / "matches.csv"
    command = ["match", "--job", job.id, "--home", str(workspace.path)]
    CliRunner().invoke(app, [*command, "--out", str(table)])
    pd.read_csv(table).assign(kit_id="q1").to_csv(table, index=False)
    assert "Answers assigned: 1." in CliRunner().invoke(app, [*command, "--apply", str(table)]).output
    assert job.unmatched() == []
