from pathlib import Path

import pytest
import yaml

from interviewer.knowledge.lawful import unlawful
from interviewer.state_contract import Language


def labelled(name):
    return yaml.safe_load((Path(__file__).parent / name).read_bytes())


@pytest.mark.parametrize("question", labelled("lawful_questions.yaml")["unlawful"])
def test_question_on_a_protected_topic_is_stopped(question):
    assert unlawful(question, Language.EN)


@pytest.mark.parametrize("question", labelled("lawful_questions.yaml")["lawful"])
def test_question_about_work_passes(question):
    assert unlawful(question, Language.EN) is None


def test_reason_names_the_topic_in_the_language_of_staff():
    assert "family" in unlawful("부모님은 무슨 일을 하시나요?", Language.EN)
    assert "나이를" in unlawful("How old are you?", Language.KO)


@pytest.mark.parametrize(
    "question",
    [
        "Since the on-call rota for our customers' servers is demanding, do you have young kids?",
        "What a lovely accent. Where is it from?",
        "고객 응대와 서버 운영 업무가 많은데 결혼은 하셨나요?",
    ],
)
def test_talk_of_work_or_a_friendly_remark_hides_nothing(question):
    assert unlawful(question, Language.EN)
