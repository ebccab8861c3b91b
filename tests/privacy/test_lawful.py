from pathlib import Path

import pytest
import yaml

from interviewer.privacy.lawful import unlawful
from interviewer.state_contract import Language


def labelled(name):
    return yaml.safe_load((Path(__file__).parent / name).read_bytes())


@pytest.mark.parametrize("question", labelled("questions.yaml")["unlawful"])
def test_question_on_a_protected_topic_is_stopped(question):
    assert unlawful(question, Language.EN)


@pytest.mark.parametrize("question", labelled("questions.yaml")["lawful"])
def test_question_about_work_passes(question):
    assert unlawful(question, Language.EN) is None


def test_reason_names_the_topic_in_the_language_of_staff():
    assert "family" in unlawful("부모님은 무슨 일을 하시나요?", Language.EN)
    assert "나이를" in unlawful("How old are you?", Language.KO)


def test_rules_hold_on_questions_that_they_were_not_written_for():
    questions = labelled("questions_unseen.yaml")
    stopped = {
        label: [bool(unlawful(one, Language.EN)) for one in every] for label, every in questions.items()
    }
    print({label: f"{sum(found)} of {len(found)} stopped" for label, found in stopped.items()})
    assert sum(stopped["unlawful"]) >= 0.7 * len(stopped["unlawful"])
    assert sum(stopped["lawful"]) <= 0.1 * len(stopped["lawful"])
