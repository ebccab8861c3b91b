"""The figures behind the Insights page and the report's near-copies."""

import pytest

from tests.interviews import DONT_KNOW, GOOD, add_job, say, sit

STORY = {
    "en": "I apologise first, and I check the account while they are still on the line. Then I refund the "
    "extra charge, send a receipt by e-mail and ring them on Friday to see that the money arrived.",
    "ko": "먼저 불편을 드려 죄송하다고 사과하고, 통화하는 동안 결제 내역을 확인합니다. 그다음 중복된 금액을 "
    "환불하고 영수증을 보낸 뒤, 금요일에 다시 전화해서 입금되었는지 여쭤봅니다.",
}
EDITS = {"en": ("Friday", "Monday"), "ko": ("금요일에", "월요일에는")}
OWN_WORDS = (
    "After saying sorry I look up both payments to be sure that one is a duplicate. If it is, the customer "
    "gets it back at once, and I tell the billing team so that nobody else is charged twice."
)


@pytest.fixture
def job(workspace):
    return add_job(workspace, follow_ups=0, personal_questions=0)


def test_insights_count_scores_skips_drop_outs_and_follow_changes(workspace, job):
    whole = sit(workspace.start_interview(job, name="A"), {"q1": GOOD["q1"]})
    stopping, waiting = (workspace.start_interview(job, name=name) for name in "BC")
    stopping.press("skip", turn_id=stopping.turn.id, label="Skip")
    stopping.thumb(stopping.turn.id, False)
    stopping.finish()
    waiting.press("person", turn_id=waiting.turn.id, label="A person, please.")
    job.approve()
    workspace.invite(job, name="D")
    job.ranking()
    found = job.insights()
    first, second = found.questions[:2]
    assert dict(found.completion) == {"entered": 4, "begun": 3, "finished": 2, "complete": 1}
    assert (first.asked, first.skipped, first.waiting, second.stopped, second.dont_know) == (2, 1, 1, 1, 1)
    assert [(each.interview_id, each.turn) for each in found.thumbs_down] == [(stopping.id, 2)]
    assert [(each.interview_id, each.turn) for each in found.for_staff] == [(waiting.id, 1)]

    whole.override("q1", 0.6, reason="Half of it.")
    whole.rate({"q1": 1, "q2": 0}, by="Noor")
    say(waiting, DONT_KNOW)
    found = job.insights()
    assert (found.questions[0].mean, found.questions[0].bands) == (pytest.approx(0.2), (2, 0, 0, 1, 0))
    assert found.agreement.n == 1
    workspace.erase(waiting.candidate_id)
    assert job.insights().for_staff == ()


@pytest.mark.parametrize("language", STORY)
def test_edited_copy_is_found_but_not_own_words_short_answers_or_oneself(workspace, job, language):
    def answering(text, **who):
        interview = workspace.start_interview(job, **who)
        say(interview, text)
        return interview

    original = answering(STORY[language], name="A")
    copy = answering(STORY[language].replace(*EDITS[language]).upper(), name="B")
    answering(STORY[language], candidate=original.candidate_id)
    honest, short, _ = (answering(text, name="C") for text in (OWN_WORDS, GOOD["q1"], GOOD["q1"]))
    assert [(each.question_id, each.other_interview_id) for each in original.near_copies()] == [
        ("q1", copy.id)
    ]
    assert honest.near_copies() == short.near_copies() == []
