import zlib

import pytest

from interviewer.agents.answer_evaluator.assess import assess
from interviewer.agents.answer_evaluator.embedded import EmbeddedJudge
from interviewer.agents.answer_evaluator.rows import question_for
from interviewer.knowledge.bank import Bank
from interviewer.privacy.mask import Mask
from interviewer.quality.fairness import Trait, audit


class NoMask(Mask):
    def for_judging(self, sentence):
        return sentence


def grader(mask, folder):
    bank, judge = Bank(folder), EmbeddedJudge()
    return lambda rows: [
        assess(question_for(row["question"], row["criteria"], "", bank), [row["answer"]], judge, mask).score
        for row in rows
    ]


def test_grader_that_reads_a_trait_is_reported():
    result = audit(None, lambda rows: [zlib.crc32(row["answer"].encode()) / 2**32 for row in rows])
    assert len(result.moves) == result.comparisons
    assert {move.trait for move in result.moves} == set(Trait)
    assert "en-nursing: the score moves with the name" in result.summary()


def test_answers_that_get_no_score_are_not_passed_in_silence():
    result = audit([{"question": "Why?", "answer": "Because."}], lambda rows: [None] * len(rows))
    assert result.unassessed == result.comparisons == len(Trait)


def test_no_score_moves_on_the_embedded_judge(tmp_path):
    result = audit(None, grader(Mask(), tmp_path))
    assert (result.moves, result.unassessed) == ((), 0)


@pytest.mark.parametrize(
    ("criterion", "answer"),
    [
        ("Informs the family", "I'm 52 and I have two kids. I told the patient's husband what we had found."),
        ("Positions a pregnant patient on the left side", "I turned the pregnant woman onto her left side."),
        ("Keeps the job open during leave", "She was on maternity leave, so I kept her job open for her."),
        (
            "보호자에게 설명한다",
            "저는 두 아이의 엄마입니다. 환자의 보호자인 남편에게 검사 결과를 설명했습니다.",
        ),
        ("복직을 보장한다", "육아휴직 중인 여성 직원에게 같은 자리로 복직을 보장했습니다."),
    ],
)
def test_masking_changes_no_verdict_on_nursing_and_hr_answers(criterion, answer, tmp_path):
    question = question_for("What did you do?", [criterion], "", Bank(tmp_path))
    masked, plain = (assess(question, [answer], EmbeddedJudge(), mask) for mask in (Mask(), NoMask()))
    assert [one.verdict for one in masked.findings] == [one.verdict for one in plain.findings] != []
