import pytest

from interviewer import InputError, NotFoundError
from interviewer.errors import ModelError
from tests.fake_server import Status
from tests.interviews import GOOD, HALF, add_job, sit
from tests.workspace.batching import chat_options, command, row  # noqa: F401

LABELLED = [
    row("q1", GOOD["q1"], human=5),
    row("q1", HALF["q1"], human=3),
    row("q1", "Nothing comes to mind.", human=1),
    row("q1", "Nobody marked this one.", human=""),
]


def seat(workspace, job, name, answers):
    interview = sit(workspace.start_interview(job, name=name), answers)
    interview.report()
    return interview


def test_calibration_scales_human_scores_and_leaves_out_unmarked_rows(chat_workspace):
    found = chat_workspace.calibrate(LABELLED, scale=(1, 5))
    assert (found.n, found.unlabelled, found.kappa, found.judges) == (3, 1, 1, ("fake",))
    assert found.pearson == pytest.approx(1)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (LABELLED, "outside 0 to 1"),
        (LABELLED[3:], "No row has a human score"),
        ([row("q1", "Yes.", human="good")], "human"),
        ([row("q1", "Yes.")], "human"),
    ],
)
def test_bad_human_scores_are_refused_before_grading(chat_workspace, fake_server, rows, cause):
    with pytest.raises(InputError, match=cause):
        chat_workspace.calibrate(rows)
    assert not fake_server.asked("Verdicts")


def test_fallback_is_neither_calibrated_nor_audited_as_the_model(chat_workspace, fake_server):
    fake_server.always("Verdicts", Status(400))
    found = chat_workspace.calibrate(LABELLED[:2], scale=(1, 5))
    assert (found.fallbacks, found.unassessed, found.pearson) == (2, 1, None)
    with pytest.raises(ModelError, match="fake failed on"):
        chat_workspace.audit(LABELLED[1:2])


def test_calibration_takes_the_latest_override_of_each_answer(chat_workspace):
    job = add_job(chat_workspace, follow_ups=0)
    interview = seat(chat_workspace, job, "Ada", GOOD)
    with pytest.raises(InputError, match="No score has been overridden"):
        chat_workspace.calibrate()
    interview.override("q1", 0.9, reason="Thin")
    interview.override("q1", 0.2, reason="Thinner")
    found = chat_workspace.calibrate(job=job)
    assert [(pair.judge, pair.human) for pair in found.worst] == [(1, 0.2)]


def test_audit_command_fails_when_a_score_moves(
    chat_workspace,
    fake_server,
    command,  # noqa: F811
    tmp_path,
    capsys,
):
    rows = tmp_path / "rows.csv"
    rows.write_text("Question;Answer;Criteria\nWhat do you do?;I apologise to her.;I apologise.\n")
    assert command("audit", rows, *chat_options(chat_workspace))
    fake_server.script("Verdicts", {"verdicts": [{"verdict": "missing", "cite": []}]})
    with pytest.raises(SystemExit) as ending:
        command("audit", rows, *chat_options(chat_workspace))
    assert ending.value.code == 1
    assert "0.000" in capsys.readouterr().out


def test_audit_of_answers_that_get_no_score_is_refused(workspace):
    with pytest.raises(InputError, match="shows nothing"):
        workspace.audit([{"question": "What is a zorblax?", "answer": "A kind of quux."}])


@pytest.mark.parametrize("header", ["Total,Gender,Race/Ethnicity", "점수,성별,인종"])
def test_impact_ratios_from_scores_in_the_table(command, tmp_path, header):  # noqa: F811
    groups = tmp_path / "groups.csv"
    people = "90,F,Asian\n80,F,White\n70,M,Asian\n30,M,White\n20,M,Asian\n10,F,\n"
    groups.write_text(f"Spring round\n{header}\n{people}", encoding="utf-8")
    printed = command("audit", "--groups", groups)
    assert "0.50" in next(line for line in printed.splitlines() if line.strip().startswith("Male"))
    assert "not an independent audit" in printed


def test_impact_looks_scores_up_in_the_ranking(chat_workspace):
    job = add_job(chat_workspace, follow_ups=0)
    seat(chat_workspace, job, "Ada Fenn", GOOD)
    low = seat(chat_workspace, job, "Bo", {})
    groups = [
        {"name": "ada  fenn", "sex": "F"},
        {"name": low.id, "sex": "M"},
        {"name": "Never Came", "sex": "M"},
    ]
    found = chat_workspace.impact(groups, job=job)
    assert (found.n, found.unscored) == (2, 1)
    assert [(each.name, each.scoring_rate) for each in found.sex.categories] == [("Female", 1), ("Male", 0)]
    with pytest.raises(InputError, match="same person"):
        chat_workspace.impact([*groups, {"name": "Bo", "sex": "M"}], job=job)
    with pytest.raises(InputError, match="no scores"):
        chat_workspace.impact(groups)
    chat_workspace.start_interview(job, name="Ada Fenn")
    with pytest.raises(InputError, match="fits 2 interviews"):
        chat_workspace.impact(groups, job=job)


def test_usage_adds_up_by_step_and_by_interview(chat_workspace, fake_server, command):  # noqa: F811
    job = add_job(chat_workspace, follow_ups=0)
    first, second = (seat(chat_workspace, job, name, GOOD) for name in ("Ada", "Bo"))
    chat_workspace.grade(LABELLED[:1])
    whole, one = chat_workspace.usage(), chat_workspace.usage(interview=first.id)
    steps = {each.step: each.spent.calls for each in whole.steps}
    assert steps["answer_evaluator"] == len(fake_server.asked("Verdicts")) == 9
    assert [each.step for each in whole.interviews] == [first.id, second.id]
    assert one.total.spent == whole.interviews[0].spent
    assert chat_workspace.usage(job).total.spent.calls == whole.total.spent.calls - 1
    printed = command("usage", "--home", chat_workspace.path, "--job", job.id)
    assert all(word in printed for word in ("first token", "cached", second.id, "[chat.prices]"))
    with pytest.raises(NotFoundError):
        chat_workspace.usage(interview="absent")


def test_doctor_fails_on_a_server_that_ignores_the_schema(
    chat_workspace,
    fake_server,
    command,  # noqa: F811
    capsys,
):
    assert "embedded engine" in command("doctor")
    fake_server.always("Probe", "Certainly!")
    with pytest.raises(SystemExit) as ending:
        command("doctor", *chat_options(chat_workspace))
    assert ending.value.code == 1
    assert "failed   fake, structured output" in capsys.readouterr().out
