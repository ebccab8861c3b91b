import pytest

from interviewer import Criterion, InputError, NotFoundError, Persona, TurnError
from tests.interviews import GOOD, HALF, POSTING, RESUME, say, sit


def held(workspace, job, name, answers):
    return sit(workspace.start_interview(job, name=name), answers)


def standings(job):
    return [(row.candidate, row.standing, row.rank) for row in job.ranking().rows]


def test_override_moves_the_total_and_keeps_the_judges_score(workspace, job):
    interview = held(workspace, job, "Ann", {})
    interview.override("q1", 1, reason="Answered by phone afterwards", by="lee")
    report = interview.report()
    assert (report.total, report.answers[0].score, report.answers[0].judged_score) == (30, 1, 0)
    assert [(each.by, each.reason) for each in report.record.overrides] == [
        ("lee", "Answered by phone afterwards")
    ]
    assert job.ranking().rows[0].total == 30
    for question, score, reason in (
        ("q9", 1, "x"),
        ("q1", 70, "x"),
        ("q1", float("nan"), "x"),
        ("q1", 1, " "),
    ):
        with pytest.raises(InputError):
            interview.override(question, score, reason=reason)


def test_ranking_orders_shares_ties_and_says_what_is_too_close(workspace, job):
    for name, answers in (("None", {}), ("Ann", GOOD), ("Bea", GOOD), ("Half", HALF)):
        held(workspace, job, name, answers)
    rows = job.ranking().rows
    assert [(row.candidate, row.rank, row.too_close_to_call) for row in rows] == [
        ("Ann", 1, True),
        ("Bea", 1, True),
        ("Half", 3, False),
        ("None", 4, False),
    ]


def test_changed_criteria_keep_versions_apart_until_rescored(workspace, job):
    early = held(workspace, job, "Early", HALF)
    before = early.report().total
    easier = [question.replace(criteria=question.criteria[:1]) for question in job.kit.questions]
    assert job.update_kit(job.kit.replace(questions=easier)).version == 2
    held(workspace, job, "Late", HALF)
    assert standings(job) == [("Late", "ranked", 1), ("Early", "needs_rescore", None)]
    assert (job.rescore(), job.rescore()) == (1, 0)
    assert standings(job) == [("Early", "ranked", 1), ("Late", "ranked", 1)]
    assert early.report().total > before


def test_changed_question_leaves_only_shared_ones_in_the_ranking(workspace, job):
    held(workspace, job, "Early", GOOD)
    new = job.kit.questions[3].replace(
        text="Why lock your screen?", criteria=[Criterion(text="It protects data.")]
    )
    kit = job.update_kit(job.kit.replace(questions=[*job.kit.questions[:3], new]))
    assert [question.id for question in kit.questions] == ["q1", "q2", "q3", "q5"]
    held(workspace, job, "Late", GOOD)
    job.rescore()
    ranking = job.ranking()
    assert ranking.left_out == ("Why lock your screen?",)
    assert [row.rank for row in ranking.rows] == [1, 1]


def test_new_persona_needs_no_rescoring(workspace, job):
    held(workspace, job, "Early", {})
    job.update_kit(job.kit.replace(persona=Persona(name="Robin")))
    held(workspace, job, "Late", {})
    assert {standing for _, standing, _ in standings(job)} == {"ranked"}


def test_kit_comes_back_from_yaml_as_a_new_version_only_if_edited(workspace, job, tmp_path):
    path = job.export_kit(tmp_path / "kit.yaml")
    assert job.update_kit(path).version == 1
    path.write_text(path.read_text().replace("I apologise.", "I say sorry."))
    assert job.update_kit(path).questions[0].criteria[0].text == "I say sorry."
    assert workspace.add_job(POSTING).kit.version == 2


def test_reviewer_sees_other_ratings_only_after_giving_their_own(workspace, job):
    interview = held(workspace, job, "Ann", {})
    interview.rate({"q1": 0.5}, by="lee")
    assert interview.ratings(by="kim") == {}
    interview.rate({"q1": 1}, by="kim")
    assert interview.ratings(by="kim") == {"lee": {"q1": 0.5}, "kim": {"q1": 1}}
    with pytest.raises(InputError, match="once"):
        interview.rate({"q1": 0.5}, by="kim")


def test_blind_report_names_nobody_and_changes_no_score(workspace, job):
    interview = sit(
        workspace.start_interview(job, RESUME), {**GOOD, "q1": f"My name is Ada Fennimore. {GOOD['q1']}"}
    )
    interview.override("q2", 0.5, reason="Ada Fennimore said more by phone.")
    interview.decide("hold", reason="Call Ms Fennimore again.")
    blind = interview.report(blind=True)
    assert "Fennimore" not in blind.model_dump_json()
    assert blind.total == interview.report().total


def test_rescoring_does_not_end_an_interview_that_is_going_on(workspace, job):
    interview = workspace.start_interview(job)
    turn = interview.turn
    with pytest.raises(TurnError, match="not over"):
        interview.rescore(job.kit)
    assert interview.turn == turn


def test_decision_is_recorded_and_logged(workspace, job):
    interview = held(workspace, job, "Ann", {})
    interview.decide("hold", reason="Second call", by="lee")
    assert interview.report(by="kim").record.decision.outcome == "hold"
    assert [(entry.by, entry.action) for entry in workspace.log(interview.id)] == [
        ("lee", "decided"),
        ("kim", "viewed"),
    ]


def test_consent_to_a_finished_interview_changes_nothing(workspace, job):
    job.approve()
    interview = held(workspace, job, "Ann", {})
    before = interview.report().answers
    workspace.room(interview.invite()).consent()
    assert (interview.turn, interview.report().answers) == (None, before)


def test_invite_needs_approval_and_consent_and_can_be_revoked(workspace, job):
    with pytest.raises(InputError, match="not approved"):
        workspace.invite(job)
    job.approve()
    job.update_kit(job.kit.replace(questions=job.kit.questions[::-1]))
    interview = workspace.invite(job, RESUME)
    room = workspace.room(interview.row.invite)
    with pytest.raises(TurnError, match="consent"):
        say(room, GOOD["q1"])
    room.consent()
    assert say(room, GOOD["q1"]).question_id == "q2"
    turn = room.turn
    interview.revoke()
    with pytest.raises(NotFoundError):
        room.reply(GOOD["q2"], turn_id=turn.id)
    for token in ("", "wrong", "\0", interview.id, interview.invite(days=-1)):
        with pytest.raises(NotFoundError):
            workspace.room(token)


def test_override_keeps_the_check_of_the_resume(workspace):
    interview = workspace.interview(workspace.add_sample(candidates=1).interviews()[0].id)
    before = interview.report()
    interview.override("q1", 0, reason="Could not be confirmed")
    after = interview.report()
    assert before.claims
    assert (after.claims, after.total < before.total) == (before.claims, True)
