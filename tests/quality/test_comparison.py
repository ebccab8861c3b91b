import pytest

from interviewer import InputError, SettingsError, Workspace
from interviewer.models.settings import ChatSettings
from interviewer.workspace.trials import _Alone
from tests.fake_model import play, verdicts
from tests.fake_server import Status
from tests.interviews import GOOD, POSTING, kit
from tests.workspace.batching import command, row  # noqa: F401

RATING = {"relevant": 5, "clear": 4, "natural": 3}


def tiny_job(workspace):
    whole = kit(responses=1, follow_ups=1, personal_questions=0)
    return workspace.add_job(POSTING, kit=whole.replace(questions=whole.questions[1:3]))


def test_judge_model_rates_each_question_once(chat_workspace, fake_server):
    fake_server.script("QuestionRating", Status(400))
    fake_server.always("QuestionRating", RATING)
    found = chat_workspace.scenarios(tiny_job(chat_workspace))
    asked = {exchange.question.wording for each in found.plays for exchange in each.history}
    assert (len(found.ratings.questions) + found.ratings.failed, found.ratings.mean) == (len(asked), 4)
    assert all(each.fallbacks == 0 for each in found.plays)
    assert chat_workspace.usage().total is None


def test_model_gets_no_credit_for_what_a_fallback_did(tmp_path, fake_server):
    play(fake_server).models.append("broken")
    fake_server.always("QuestionRating", RATING)
    fake_server.always("Verdicts", lambda ask: Status(400) if ask.model == "broken" else verdicts(ask))
    rows = [row("q1", GOOD["q1"], human=5), row("q1", "Nothing comes to mind.", human=1)]
    with Workspace(tmp_path / "hiring") as workspace:
        prices = {"fake": {"input": 1e6, "output": 0}}
        workspace.configure({"chat.fallbacks": ["fake"], "chat.prices": prices})
        found = workspace.compare(
            ["fake", "broken"], rows, scale=(1, 5), job=tiny_job(workspace), base_url=fake_server.url
        )
        assert workspace.interviews() == []
    good, broken = found.entrants
    assert (good.same_grade, good.fallbacks, good.failure_rate, good.rating) == (2, 0, 0, 4)
    assert good.cost == pytest.approx(good.input_tokens)
    assert min(good.input_tokens, good.output_tokens, good.first_token_seconds) > 0
    assert (broken.same_grade, broken.pearson, broken.cost) == (0, None, None)
    assert broken.failure_rate > 0
    assert broken.fallbacks > len(rows)
    assert broken.passed < good.passed


def test_compare_prints_models_side_by_side(workspace, fake_server, command):  # noqa: F811
    play(fake_server).always("QuestionRating", RATING)
    options = ("--home", workspace.path, "--base-url", fake_server.url, "--job", tiny_job(workspace).id)
    lines = command("compare", "embedded", "fake", *options).splitlines()
    assert lines[0].split() == ["embedded", "fake"]
    assert lines[1].count("/12") == 2
    assert next(line for line in lines if line.startswith("cost")).split()[-2:] == ["0.0000", "-"]


def test_wrong_model_stops_a_comparison_before_any_interview(chat_workspace, fake_server):
    with pytest.raises(SettingsError, match="absent"):
        chat_workspace.compare(["fake", "absent"])
    assert not fake_server.asked("Verdicts")
    with pytest.raises(InputError, match="two or more"):
        chat_workspace.compare(["fake", "fake"])


def test_model_on_another_server_does_not_get_the_main_key(fake_server):
    other = {"model": "other", "base_url": f"{fake_server.url}/other"}
    chat = ChatSettings(model="fake", base_url=fake_server.url, api_key="secret", fallbacks=[other])
    alone = _Alone.of(chat, "other")
    [endpoint] = map(alone.endpoint, alone.choices)
    assert (endpoint.base_url, endpoint.key) == (other["base_url"], "")
