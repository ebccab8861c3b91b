"""Whole turns through the real graph."""

import pytest

from interviewer import pasted
from interviewer.agents.claims import retold
from interviewer.agents.question_generator.embedded import _probes, _to_pick_up
from interviewer.state_contract import Claim, Criterion, Finding, Question
from tests.interviews import GOOD, HALF, POSTING, QUESTIONS, RESUME, add_job, kit, say, sit


def test_silent_candidate_is_prompted_once_and_still_gets_every_question(workspace, job):
    interview = workspace.start_interview(job)
    while interview.turn:
        say(interview, "")
    assert [each.turn.question_id for each in interview.turns] == ["q1", *QUESTIONS]
    assert "score zero" in interview.turns[1].turn.text
    assert {answer.reason for answer in interview.report().answers} == {"unanswered"}


def test_question_at_the_end_of_an_answer_is_answered_too(workspace, job):
    interview = workspace.start_interview(job)
    turn = say(interview, f"{GOOD['q1']} How much vacation do I get?")
    assert interview.history[0].evaluation.grade == "excellent"
    assert "25 days of paid leave" in turn.text
    assert turn.text.endswith(QUESTIONS["q2"][1])


@pytest.mark.parametrize("question_id", ["q1", "q4"])
@pytest.mark.parametrize(
    ("asked", "said", "passed_on"),
    [
        ("How much vacation do I get?", "25 days of paid leave", False),
        ("What is the salary?", "noted your question", True),
        ("Does the company let staff bring a dog?", "noted your question", True),
    ],
)
def test_question_that_ends_any_answer_is_answered_or_passed_on(
    workspace, question_id, asked, said, passed_on
):
    job = add_job(workspace, follow_ups=0)
    interview = workspace.start_interview(job)
    heard = {}
    for each, answer in GOOD.items():
        turn = say(interview, f"{answer} {asked} Thanks." if each == question_id else answer)
        heard[each] = turn.text if turn else interview.closing
    assert [each for each in heard if said in heard[each]] == [question_id]
    assert interview.report().for_staff == (asked,) * passed_on
    assert [each.turn for each in job.insights().for_staff] == [int(question_id[1])] * passed_on
    assert all(each.evaluation.score for each in interview.history)


def test_response_to_an_aside_is_not_said_again_on_stopping(workspace, job):
    interview = workspace.start_interview(job)
    say(interview, f"{GOOD['q1']} How much vacation do I get?")
    interview.finish()
    assert "25 days" not in interview.closing


def test_question_at_the_end_of_a_correction_is_answered(workspace):
    interview = workspace.start_interview(add_job(workspace, follow_ups=0))
    say(interview, HALF["q1"])
    turn = say(
        interview, "About the previous question: I also refund the charge. How many questions are left?"
    )
    assert interview.history[-1].intent.corrects == "q1"
    assert "2 planned questions are left" in turn.text


def test_fourth_correction_in_a_row_is_taken_as_the_answer(workspace):
    interview = workspace.start_interview(add_job(workspace, follow_ups=0))
    say(interview, HALF["q1"])
    for _ in range(4):
        say(interview, "About the previous question: I also refund the charge.")
    assert [each.intent.kind for each in interview.history[1:]] == [*["correction"] * 3, "answer"]


def test_stop_after_the_core_questions_is_not_called_incomplete(workspace, job):
    interview = workspace.start_interview(job, RESUME)
    for answer in GOOD.values():
        say(interview, answer)
    assert "incomplete" not in say(interview, "Thanks, goodbye").text
    say(interview, "yes")
    assert interview.report().complete


def test_claim_is_retold_by_its_figures(workspace, job):
    interview = workspace.start_interview(job)
    say(interview, "I refund them. Our refund wait went from 820 hours to 140 once I redid the form.")
    told, other = (
        Claim(text=f"Redesigned the returns process, cutting turnaround from {figures} hours", line=1)
        for figures in ("820 to 140", "96 to 48")
    )
    assert retold([told, other], interview.history) == {told: "q1"}


def story(**met):
    return [
        Finding(criterion=Criterion(text=aspect, aspect=aspect), verdict="met", credit=1, quotes=(quote,))
        for aspect, quote in met.items()
    ]


def test_follow_up_quotes_the_part_of_the_story_that_it_asks_about():
    findings = story(relevance="It was a release.", situation="The site was down.", action="I rolled back.")
    quoted = {
        aspect: [q for _, q in _to_pick_up(Criterion(text="?", aspect=aspect), findings)]
        for aspect in ("result", "relevance")
    }
    assert quoted == {"result": ["I rolled back."], "relevance": []}


def test_story_that_has_begun_is_not_asked_for_again():
    question = Question(id="q1", text="Tell me about an outage.", kind="experience", language="en")
    aim = Criterion(text="A situation.", aspect="situation", probe="Could you pick one real case?")
    assert _probes(question, aim, [])[0] == aim.probe
    assert aim.probe not in _probes(question, aim, story(action="I rolled back."))


def story_job(workspace, **changes):
    story = Question(
        id="q1",
        text="Tell me about a time you negotiated with a supplier.",
        kind="experience",
        language="en",
        competency="Service",
        topic="Negotiating with suppliers",
        criteria=[Criterion(text="I negotiated with a supplier.")],
    )
    whole = kit().replace(questions=(story, kit().questions[2].replace(topic="")), checklist=(), **changes)
    return workspace.add_job(POSTING, kit=whole)


def test_candidate_without_the_experience_is_asked_once_for_the_closest_thing(workspace):
    interview = workspace.start_interview(story_job(workspace))
    turn = say(interview, "i havent really negotiated with suppliers, that goes to the buying team")
    assert "closest thing" in turn.text
    assert say(interview, "I sat in on a call last May, but I have never done it myself.").question_id == "q3"


def test_resume_line_that_a_core_question_covers_is_not_asked_again(workspace):
    resume = f"{RESUME}- Negotiated with suppliers\n"
    planned = workspace.start_interview(story_job(workspace), resume=pasted(resume)).state.plan.questions
    asked = [question.source for question in planned if question.origin == "resume"]
    assert asked and "Negotiated with suppliers" not in asked


def test_report_names_what_was_asked_and_what_cost_the_most(workspace):
    lifting = Question(
        id="m1",
        text="Can you lift 20 kg?",
        kind="must_have",
        origin="must_have",
        language="en",
        source="Must climb ladders and lift 20 kg",
    )
    interview = workspace.start_interview(story_job(workspace, must_haves=(lifting,)))
    report = sit(interview, {"m1": "Yes.", "q3": HALF["q3"]}).report()
    assert [(each.requirement, each.met) for each in report.must_haves] == [(lifting.text, True)]
    rationale = report.competencies[1].rationale
    assert rationale.startswith("“A caller wants to change the address")
    assert rationale.endswith("Most was lost on “I record the change”.")
