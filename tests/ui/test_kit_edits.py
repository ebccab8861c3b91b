import pytest

from interviewer import InputError
from interviewer.ui.kit_edits import free_id, moved, with_question, without_question
from tests.interviews import kit


def ids(changed):
    return [question.id for question in changed.questions]


def test_question_moves_one_place():
    assert ids(moved(kit(), "q2", -1)) == ["q2", "q1", "q3", "q4"]
    assert ids(moved(kit(), "q2", 1)) == ["q1", "q3", "q2", "q4"]


def test_competency_and_topic_go_with_their_last_question():
    changed = without_question(without_question(kit(), "q3"), "q4")
    assert [competency.name for competency in changed.competencies] == ["Service"]
    assert changed.checklist == ("Topic q1", "Topic q2")


def test_new_competency_gets_the_average_weight_and_a_place_on_the_checklist():
    question = (
        kit().questions[0].replace(id=free_id(kit(), "q"), text="Why?", competency="Candour", topic="Why")
    )
    changed = with_question(kit(), question)
    assert ids(changed)[-1] == "q5"
    assert (changed.competencies[-1].name, changed.competencies[-1].weight) == ("Candour", 50)
    assert changed.checklist[-1] == "Why"


def test_last_question_cannot_be_removed():
    changed = kit()
    for question_id in ("q1", "q2", "q3"):
        changed = without_question(changed, question_id)
    with pytest.raises(InputError, match="at least one question"):
        without_question(changed, "q4")
