"""Staff say which kit question their own words were."""

import pytest

from interviewer import InputError
from tests.interviews import DONT_KNOW, GOOD, HALF

VAGUE = "And the thing we spoke about on the phone, how would that go?"


def led(workspace, job, *entered):
    interview = workspace.start_interview(job, mode="copilot")
    for question, answer in entered:
        interview.record(question, answer, turn_id=interview.turn.id)
    interview.finish()
    return interview


def test_match_can_be_overruled_before_the_answer_is_sent(workspace, job):
    interview = workspace.start_interview(job, mode="copilot")
    assert [each.id for each in interview.placings(job.kit.questions[3].text)][:2] == ["q4", "x1"]
    first, *others = interview.placings(VAGUE)
    assert (first.origin, sorted(each.id for each in others)) == ("outside", list(GOOD))
    interview.record(next(q for q in others if q.id == "q3"), GOOD["q3"], turn_id=interview.turn.id)
    assert interview.checklist["Topic q3"]


@pytest.mark.parametrize("answer", [GOOD["q3"], DONT_KNOW])
def test_assigned_answer_scores_as_if_the_question_had_been_matched(workspace, job, answer):
    interview, matched = led(workspace, job, (VAGUE, answer)), led(workspace, job, ("q3", answer))
    assert interview.report().answers[2].reason == "not_asked"
    interview.assign("x1", "q3", by="lee")
    report, wanted = interview.report(), matched.report()
    assert [each.score for each in report.answers] == [each.score for each in wanted.answers]
    assert (report.total, report.coverage, report.structured) == (wanted.total, wanted.coverage, True)
    assert report.answers[2].follow_ups == (VAGUE,)
    assert ("lee", "assigned") in [(each.by, each.action) for each in workspace.log(interview.id)]


def test_assigned_answer_is_judged_with_what_else_was_said_on_the_question(workspace, job):
    interview = led(workspace, job, (VAGUE, "I record the change in the account notes."), ("q3", HALF["q3"]))
    before = interview.report().answers[2].score
    interview.assign("x1", "q3")
    assert interview.report().answers[2].score > before


def test_only_an_unmatched_answer_without_an_override_can_be_assigned(workspace, job):
    interview = led(workspace, job, (VAGUE, GOOD["q3"]), ("q1", GOOD["q1"]))
    interview.override("x1", 1, reason="Good")
    for asked, to, cause in (
        ("q1", "q2", "outside the kit"),
        ("x1", "q9", "no question"),
        ("x1", "q3", "set"),
    ):
        with pytest.raises(InputError, match=cause):
            interview.assign(asked, to)
