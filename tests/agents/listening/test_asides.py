import pytest

from interviewer.agents.intent_router.asides import aside_in
from interviewer.agents.intent_router.protocol import Moment
from tests.interviews import GOOD, kit


def aside(ending):
    return aside_in(Moment(question=kit().questions[0], text=f"{GOOD['q1']} {ending}"))


@pytest.mark.parametrize(
    "asked",
    [
        "Is this role remote? And what is the salary?",
        "Do you have a gym?",
        "Can I bring my dog to the office?",
        "When will I hear back?",
        "혹시 회사에 기숙사가 있나요?",
        "그런데 연봉은 얼마인가요?",
    ],
)
def test_closing_question_is_found_in_the_candidates_words(asked):
    assert aside(asked) == aside(f"{asked} Thank you.") == asked


@pytest.mark.parametrize(
    "ending",
    [
        "Does that make sense?",
        "Is that what you meant?",
        "Who wouldn't be upset?",
        "What else could I do?",
        "Wouldn't you want your money back?",
        "How many hours does that take? About two.",
        'I also ask, "Is there anything else I can do?"',
        "I redo the rota, who's on which desk at what time, and ask two of the day shift to stay on.",
        "그게 맞지 않을까요?",
        "누가 화가 안 나겠어요?",
    ],
)
def test_rhetorical_question_is_part_of_the_answer(ending):
    assert aside(ending) == ""


def test_any_question_after_a_yes_or_no_is_meant():
    question = kit().questions[0].replace(text="Can you work weekends?", kind="must_have")
    asked = "How often would I be on storm duty?"
    assert aside_in(Moment(question=question, text=f"Weekends are fine. {asked}")) == asked
