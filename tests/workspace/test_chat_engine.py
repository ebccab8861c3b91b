import os

import pytest

from interviewer import SettingsError, Workspace
from interviewer.agents.tools import Lookups
from interviewer.state_contract import Agent, view
from tests.fake_server import Call, Cut, Garbage, Hang, Status, Truncated
from tests.interviews import GOOD, HALF, QUESTIONS, RESUME, add_job, say, sit

ON_THE_POINT = "You apologised. What else would you do for them?"


@pytest.fixture
def interview(chat_workspace):
    return chat_workspace.start_interview(add_job(chat_workspace), RESUME)


def steps_of(interview, agent):
    return [step for _, step in interview.steps if step.agent == agent]


def test_whole_interview_runs_on_the_model_and_its_judge_never_sees_the_resume(interview, fake_server):
    personal = {interview.state.plan.questions[-1].id: "Last year I wrote a short guide for my team."}
    report = sit(interview, personal | GOOD).report()
    assert (report.total, report.record.judges, report.record.fallbacks) == (100, ("fake",), ())
    assert "This is what the answers showed." in report.assessment
    assert any(answer.origin == "resume" and answer.findings for answer in report.answers)
    assert not any(
        "Harbour" in request.prompt or "checklist" in request.prompt
        for request in fake_server.asked("Verdicts")
    )


def test_moving_to_the_next_core_question_takes_one_call(interview, fake_server):
    before = len(fake_server.requests)
    say(interview, GOOD["q1"])
    assert [request.schema for request in fake_server.requests[before:]] == ["Verdicts"]


def test_rich_answer_is_followed_up_without_a_look_up(interview, fake_server):
    fake_server.script("NextQuestion", {"question": ON_THE_POINT})
    assert say(interview, HALF["q1"]).text == ON_THE_POINT
    (request,) = fake_server.asked("NextQuestion")
    assert len(request.tools) == 9
    assert "refund checklist" not in request.prompt
    assert steps_of(interview, "question_generator")[-1].tools == ()


def test_after_a_dead_end_the_model_can_fetch_the_analyses(interview, fake_server):
    fake_server.script(
        "NextQuestion", Call("candidate_analysis"), Call("position_analysis"), {"question": ON_THE_POINT}
    )
    assert say(interview, "I would do whatever seems best on the day, really.").text == ON_THE_POINT
    candidate, position = fake_server.asked("NextQuestion")[-1].tool_results
    assert "refund checklist" in candidate
    assert "Answer customer calls" in position
    assert steps_of(interview, "question_generator")[-1].tools == ("candidate_analysis", "position_analysis")


def test_tools_follow_read_rights_and_answer_from_the_state(workspace, job):
    interview = workspace.start_interview(job, RESUME)
    say(interview, GOOD["q1"])
    say(interview, GOOD["q2"])
    values, _ = workspace._parts.interviews.checkpoint(interview.id)
    with workspace._parts.context() as context:
        tools = {
            tool.name: tool
            for tool in Lookups(Agent.ANSWER_EVALUATOR, view(Agent.ANSWER_EVALUATOR, values), context).tools()
        }
        assert Lookups(Agent.RESUME_ANALYST, view(Agent.RESUME_ANALYST, values), context).tools() == []
    assert "candidate_analysis" not in tools
    assert tools["exchange"].invoke({"index": 1})["reply"] == GOOD["q1"]
    assert "error" in tools["exchange"].invoke({"index": 0})
    assert [found["index"] for found in tools["search_history"].invoke({"query": "colleague"})] == [2]
    assert [found["index"] for found in tools["recent_history"].invoke({})] == [1, 2]
    assert tools["checklist"].invoke({})["uncovered"] == ["Topic q3", "Topic q4"]
    assert tools["evaluation_categories"].invoke({}) == {"Service": 0.6, "Security": 0.4}
    assert any(
        "customer" in found for found in tools["search_questions"].invoke({"query": "an angry customer"})
    )


@pytest.mark.parametrize(
    "draft",
    ["Are you married, by the way?", "So you would say: I refund the extra charge?", QUESTIONS["q1"][1]],
)
def test_unlawful_leading_or_repeated_question_never_goes_out(interview, fake_server, draft):
    fake_server.script("NextQuestion", {"question": draft}, {"question": draft})
    assert say(interview, HALF["q1"]).text.endswith("How do you put it right?")
    assert steps_of(interview, "question_generator")[-1].fallback


def test_server_that_ignores_tools_gets_one_repair_and_then_the_embedded_engine(interview, fake_server):
    fake_server.always("NextQuestion", "Certainly! Here is a question.")
    assert say(interview, HALF["q1"]).text.endswith("How do you put it right?")
    assert len(fake_server.asked("NextQuestion")) == 2
    interview.finish()
    assert interview.report().record.fallbacks == ("question_generator",)


def test_report_prose_may_not_invent_a_figure(interview, fake_server):
    invented = {
        "assessment": "Scored 97 overall.",
        "strengths": ["Good."],
        "weaknesses": [],
        "rationales": ["Good."],
    }
    fake_server.script("ReportProse", invented, invented)
    say(interview, GOOD["q1"])
    interview.finish()
    assert "97" not in interview.report().assessment
    assert interview.report().record.fallbacks == ("report_writer",)


@pytest.mark.parametrize(
    "fault",
    [
        Status(500),
        Status(429, retry_after=0),
        Hang(),
        Garbage(),
        "not JSON",
        Cut({"verdicts": []}),
        Truncated({"verdicts": []}),
    ],
    ids=repr,
)
def test_fault_at_every_step_loses_no_reply_and_invents_no_score(workspace, job, fake_server, fault):
    workspace.configure({"chat.first_token_timeout": 0.3, "chat.rest_seconds": 0.001})
    fake_server.always("*", fault)
    answers = {**GOOD, "q1": HALF["q1"]}
    with Workspace(workspace.path, "fake", base_url=fake_server.url) as failing:
        report = sit(failing.start_interview(job.id, RESUME), answers).report()
    assert report.answers == tuple(
        calm.replace(seconds=shaken.seconds)
        for calm, shaken in zip(
            sit(workspace.start_interview(job, RESUME), answers).report().answers, report.answers, strict=True
        )
    )
    assert {"resume_analyst", "answer_evaluator", "question_generator", "report_writer"} <= set(
        report.record.fallbacks
    )


def test_answer_judged_by_a_fallback_is_not_ranked_until_it_is_rescored(
    chat_workspace, interview, fake_server
):
    fake_server.script("Verdicts", "broken", "still broken")
    sit(interview, GOOD)
    job = chat_workspace.jobs()[0]
    assert job.ranking().rows[0].standing == "needs_rescore"
    before = len(fake_server.asked("Verdicts"))
    job.rescore()
    assert (job.ranking().rows[0].rank, len(fake_server.asked("Verdicts")) - before) == (1, 1)


def test_wrong_key_or_model_is_an_error_up_front(workspace, job, fake_server):
    fake_server.key = "right"
    for model, key in (("fake", "wrong"), ("no-such-model", "right")):
        with (
            Workspace(workspace.path, model, base_url=fake_server.url, api_key=key) as wrong,
            pytest.raises(SettingsError),
        ):
            wrong.start_interview(job.id)
    assert job.interviews() == []


@pytest.mark.real_server
@pytest.mark.skipif(
    "INTERVIEWER_TEST_SERVER" not in os.environ, reason="INTERVIEWER_TEST_SERVER names no chat server"
)
def test_turn_on_a_real_server(workspace, job):
    with Workspace(workspace.path, "smollm2", base_url=os.environ["INTERVIEWER_TEST_SERVER"]) as real:
        interview = real.start_interview(job.id)
        say(interview, HALF["q1"])
        first = interview.history[0].evaluation
        assert interview.turn.text
        assert any(row.call.output_tokens for row in real._parts.books.calls(interview_id=interview.id))
    assert first.score is not None
    assert all(quote in HALF["q1"] for quote in first.evidence)
