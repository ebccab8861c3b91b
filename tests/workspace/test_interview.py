import json
import subprocess
import sys

import pytest

from interviewer import InputError, TurnError
from tests.interviews import DONT_KNOW, GOOD, HALF, POSTING, QUESTIONS, RESUME, add_job, kit, say, sit


def test_interview_ends_in_a_report_whose_evidence_is_quoted(workspace, job, tmp_path):
    interview = sit(workspace.start_interview(job, RESUME), GOOD)
    report = json.loads(interview.report().save(tmp_path / "report.json").read_text())
    assert report["total"] >= 85
    assert (report["coverage"], report["recommendation"], report["candidate"]) == (
        1,
        "advance",
        "Ada Fennimore",
    )
    assert [(each["name"], each["weight"]) for each in report["competencies"]] == [
        ("Service", 0.6),
        ("Security", 0.4),
    ]
    for answer in report["answers"][:4]:
        assert answer["evidence"]
        assert all(quote in GOOD[answer["question_id"]] for quote in answer["evidence"])


def test_resume_questions_come_last_and_stay_out_of_the_total(workspace, job):
    with_resume = sit(workspace.start_interview(job, RESUME), GOOD).report()
    personal = [answer for answer in with_resume.answers if answer.origin == "resume"]
    assert 1 <= len(personal) <= 2
    assert all(answer.source in RESUME and answer.score == 0 and not answer.counted for answer in personal)
    assert with_resume.total == sit(workspace.start_interview(job), GOOD).report().total


def test_follow_up_picks_up_the_answer_and_asks_for_what_is_missing(workspace, job):
    interview = workspace.start_interview(job)
    turn = say(interview, HALF["q1"])
    assert (turn.kind, turn.question_id) == ("follow_up", "q1")
    assert "I apologise to them for the mistake" in turn.text
    assert turn.text.endswith("How do you put it right?")
    assert say(interview, "I refund the extra charge.").question_id == "q2"
    assert interview.history[-1].evaluation.grade == "excellent"


def test_not_knowing_moves_on_and_keeps_what_was_earned(workspace, job):
    interview = workspace.start_interview(job)
    assert say(interview, DONT_KNOW).question_id == "q2"
    say(interview, HALF["q2"])
    assert say(interview, DONT_KNOW).question_id == "q3"
    first, half, passed = (exchange.evaluation for exchange in interview.history)
    assert (first.score, first.reason) == (0, "dont_know")
    assert passed.score == half.score > 0


@pytest.mark.parametrize("reply", ["", "Could you repeat that?", "I would do my best, as always.", "stop"])
def test_interview_ends_and_repeats_no_question_whatever_is_said(workspace, job, reply):
    interview = workspace.start_interview(job)
    for _ in range(40):
        if interview.turn:
            say(interview, reply)
    assert interview.turn is None
    asked = [each.turn.text for each in interview.turns if each.turn.kind != "response"]
    assert len(asked) == len(set(asked))
    assert not interview.report().total


def test_skill_that_comes_up_is_probed_and_a_claim_that_came_up_is_not(workspace):
    job = workspace.add_job(POSTING, kit=kit().replace(skills=["Zendesk"]))
    claim = "I cut repeat complaints by 30% with a new refund checklist."
    answers = {
        **GOOD,
        "q1": f"{GOOD['q1']} {claim}",
        "q3": GOOD["q3"].replace("the account notes", "Zendesk"),
    }
    report = sit(workspace.start_interview(job, RESUME), answers).report()
    assert [answer.source for answer in report.answers[4:]] == [
        "Resolved 60 customer calls a day about orders and deliveries",
        "Zendesk",
    ]
    assert {each.claim[:3]: each.status for each in report.claims} == {
        "Res": "unconfirmed",
        "Cut": "supported",
    }
    assert ("Zendesk", "answer") in [(skill.name, skill.source) for skill in report.skills]


def test_core_questions_are_protected_when_turns_run_short(workspace):
    interview = sit(workspace.start_interview(add_job(workspace, turns=5), RESUME), HALF)
    assert [each.turn.question_id for each in interview.turns] == ["q1", "q1", "q2", "q3", "q4"]


def test_correction_supersedes_the_earlier_answer_and_the_question_stands(workspace):
    interview = workspace.start_interview(add_job(workspace, follow_ups=0))
    say(interview, HALF["q1"])
    turn = say(interview, "Sorry, I want to add to my previous answer: I refund the extra charge.")
    assert (turn.kind, turn.question_id) == ("response", "q2")
    assert QUESTIONS["q2"][1] in turn.text
    interview.finish()
    first, second, *_ = interview.report().answers
    assert (first.grade, second.reason) == ("excellent", "not_asked")


def test_stopping_is_confirmed_and_gives_an_unranked_report(workspace, job):
    interview = workspace.start_interview(job)
    for question_id in ("q1", "q2", "q3"):
        say(interview, GOOD[question_id])
    assert say(interview, "I want to stop the interview.").kind == "response"
    assert say(interview, "Yes.") is None
    report = interview.report()
    assert (report.coverage, report.complete, report.recommendation) == (0.8, False, "insufficient_evidence")
    assert (report.answers[3].score, report.answers[3].reason) == (None, "not_asked")
    assert [(row.standing, row.rank) for row in job.ranking().rows] == [("incomplete", None)]


def test_reply_sent_twice_counts_once_and_a_different_one_is_refused(workspace, job):
    interview = workspace.start_interview(job)
    first = interview.turn
    second = interview.reply(GOOD["q1"], turn_id=first.id)
    assert interview.reply(GOOD["q1"], turn_id=first.id) == second
    with pytest.raises(TurnError, match="already has a different reply"):
        interview.reply(GOOD["q2"], turn_id=first.id)
    with pytest.raises(TurnError, match="no turn"):
        interview.reply(GOOD["q2"], turn_id=workspace.start_interview(job).turn.id)
    assert len(interview.history) == 1


def test_overlong_reply_is_refused_and_the_question_stands(workspace, job):
    interview = workspace.start_interview(job)
    turn = interview.turn
    with pytest.raises(InputError, match="limit is 20,000"):
        say(interview, "word " * 5000)
    assert interview.turn == turn


def test_interview_goes_on_in_another_process(workspace, job):
    interview = workspace.start_interview(job)
    program = (
        "import sys; from interviewer import Workspace\n"
        "with Workspace(sys.argv[1]) as w:\n"
        "    i = w.interview(sys.argv[2]); i.reply(sys.argv[3], turn_id=i.turn.id)"
    )
    subprocess.run([sys.executable, "-c", program, workspace.path, interview.id, GOOD["q1"]], check=True)
    assert interview.turn.question_id == "q2"


def test_report_waits_for_the_end(workspace, job):
    with pytest.raises(TurnError, match="not over"):
        workspace.start_interview(job).report()


def test_copilot_suggests_scores_and_places_the_persons_own_questions(workspace, job):
    interview = workspace.start_interview(job, mode="copilot")
    assert [question.id for question in interview.suggestions] == ["q1", "q2", "q3"]
    interview.record(interview.suggestions[2], HALF["q3"], turn_id=interview.turn.id)
    follow_up, *planned = interview.suggestions
    assert (follow_up.id, bool(follow_up.follow_up), [q.id for q in planned]) == ("q3", True, ["q1", "q2"])
    interview.record(
        "What do you do when you get a suspicious email with a link in it?",
        GOOD["q4"],
        turn_id=interview.turn.id,
    )
    interview.record(
        "Tell me about a time you trained a new colleague.", DONT_KNOW, turn_id=interview.turn.id
    )
    assert [each.question.id for each in interview.history] == ["q3", "q4", "x1"]
    assert interview.checklist == {"Topic q1": False, "Topic q2": False, "Topic q3": True, "Topic q4": True}
    interview.finish()
    assert [row.standing for row in job.ranking().rows] == ["unstructured"]


@pytest.mark.parametrize("asked", ["How old are you?", "결혼은 하셨나요?"])
def test_copilot_refuses_an_unlawful_question_with_the_reason_and_keeps_the_turn(workspace, job, asked):
    interview = workspace.start_interview(job, mode="copilot")
    turn = interview.turn
    with pytest.raises(InputError, match="must not affect hiring"):
        interview.record(asked, "I am 52 and married.", turn_id=turn.id)
    assert [(row.turn, row.reply) for row in interview.turns] == [(turn, None)]


def test_practice_gives_feedback_and_hiring_does_not(workspace):
    interview = workspace.start_interview(add_job(workspace, practice=True))
    say(interview, HALF["q1"])
    assert interview.feedback.met == ("Covered: I apologise.",)
    assert interview.feedback.missing == ("Missing: I refund the extra charge.",)
    with pytest.raises(InputError, match="may not share a question"):
        add_job(workspace)


def test_practice_never_runs_on_a_hiring_kit(workspace):
    hiring = workspace.add_job(POSTING, questions=4)
    with pytest.raises(InputError, match="never runs on a kit used for hiring"):
        workspace.start_interview(hiring, mode="practice")
    practice = workspace.add_job(POSTING, questions=4, practice=True)
    assert not {q.text for q in hiring.kit.questions} & {q.text for q in practice.kit.questions}
    interview = workspace.start_interview(hiring)
    say(interview, GOOD["q1"])
    assert interview.feedback is None


def test_later_interview_starts_from_a_summary_of_the_first(workspace, job):
    first = sit(workspace.start_interview(job, RESUME), GOOD)
    first.report()
    second = workspace.start_interview(job, candidate=first.candidate_id)
    assert (second.row.candidate, second.resume) == ("Ada Fennimore", first.resume)
    assert first.report().strengths[0] in second.state.plan.earlier[0]
