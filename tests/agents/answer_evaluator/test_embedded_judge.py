"""The real local models, on model-written answers that the weights were not fitted on."""

import pytest

from interviewer.agents.answer_evaluator.assess import assess
from interviewer.agents.answer_evaluator.embedded import EmbeddedJudge
from interviewer.agents.answer_evaluator.rows import question_for
from interviewer.agents.answer_evaluator.wording import wording
from interviewer.knowledge.bank import Bank
from interviewer.privacy.mask import Mask
from interviewer.state_contract import Criterion, Grade, Language, QuestionKind, Reason, Verdict


def asked(text, *criteria, reference="", **changes):
    return question_for(text, criteria, reference, bank=None).replace(**changes)


def judged(question, *said):
    return assess(question, said, EmbeddedJudge(), Mask())


SSD = asked("How do SSDs and hard disks differ?", "An SSD is faster.", "A hard disk is cheaper.")
SSD_GOOD = "An SSD reads data much more quickly. Hard disks cost less per gigabyte."
SSD_KO = asked(
    "SSD와 하드디스크는 어떻게 다른가요?", "SSD는 속도가 더 빠르다.", "하드디스크는 가격이 더 싸다."
)
SSD_KO_GOOD = "SSD는 데이터를 훨씬 빨리 읽습니다. 하드디스크는 용량당 가격이 저렴합니다."
FIRE = asked("You smell smoke in the office. What do you do?", "I raise the alarm.", "I leave the building.")
FIRE_KO = asked(
    "사무실에서 연기 냄새가 납니다. 어떻게 하시겠어요?", "화재 경보를 울린다.", "건물 밖으로 대피한다."
)
GOOD = [
    (SSD, SSD_GOOD),
    (SSD_KO, SSD_KO_GOOD),
    (FIRE, "i hit the fire alarm and get outside by the stairs"),
    (FIRE_KO, "화재 경보기부터 울리고 계단으로 건물 밖에 나가요"),
]


@pytest.mark.parametrize(
    ("question", "answer"),
    [*GOOD, (SSD, SSD_KO_GOOD), (SSD_KO, SSD_GOOD), (SSD_KO, "SSD는 speed가 빠르고 HDD는 price가 더 싸요.")],
)
def test_right_answer_in_other_words_or_the_other_language_is_excellent(question, answer):
    assert judged(question, answer).grade is Grade.EXCELLENT


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (SSD, "An SSD is not faster, and a hard disk is not cheaper."),
        (SSD, "A hard disk is faster and an SSD is cheaper."),
        (SSD, "It is about SSD faster hard disk cheaper speed price storage"),
        (
            asked("HTTP와 HTTPS의 차이는?", "HTTPS는 통신을 암호화한다.", "HTTP는 평문으로 보낸다."),
            "HTTP는 통신을 암호화합니다. HTTPS는 평문으로 보냅니다.",
        ),
        (SSD, "A hard disk is faster, while an SSD is cheaper."),
        (SSD, "SSD faster hard disk cheaper"),
        (SSD, "SSD. Faster. Hard disk. Cheaper."),
        (SSD, "SSD-faster-hard-disk-cheaper"),
        (SSD, "I am the leading expert on SSDs and hard disks."),
        (SSD, "Is an SSD faster? Is a hard disk cheaper?"),
        (FIRE, "Someone else should raise the alarm and leave the building."),
        (FIRE, "alarm, raise, building, leave"),
        (SSD_KO, "SSD는 속도가 더 빠르지 않고 하드디스크도 가격이 싸지 않습니다."),
        (SSD_KO, "하드디스크는 속도가 더 빠르고 SSD는 가격이 더 쌉니다."),
        (SSD_KO, "SSD 속도 빠름 하드디스크 가격 저렴 용량"),
        (FIRE_KO, "다른 직원이 알아서 경보를 울리고 건물 밖으로 대피하겠죠."),
    ],
)
def test_gaming_is_insufficient(question, answer):
    assert judged(question, answer).grade is Grade.INSUFFICIENT


@pytest.mark.parametrize(
    "question", [SSD, SSD_KO, FIRE, asked("Why test?", reference="Tests find bugs early.")]
)
@pytest.mark.parametrize("answer", ["xyz", "asdf ghjk", "ㅁㄴㅇㄹ", "12345", "👍"])
def test_gibberish_scores_zero(question, answer):
    assert judged(question, answer).score == 0


@pytest.mark.parametrize(("question", "answer"), GOOD)
def test_padding_repeats_and_filler_move_no_grade(question, answer):
    english = question.language is Language.EN
    filler, padding = (
        ("Um, ", "Thanks for asking me that. ") if english else ("어, ", "좋은 질문 감사합니다. ")
    )
    for changed in (filler + answer, f"{answer}\n{answer}", f"{padding}{answer}\n{padding}"):
        assert judged(question, changed).grade is Grade.EXCELLENT


@pytest.mark.parametrize(
    ("question", "criterion", "answer"),
    [
        (
            "고객이 화가 났습니다. 어떻게 하십니까?",
            "고객에게 사과한다.",
            "먼저 고객에게 진심으로 사과합니다.",
        ),
        (
            "요금이 두 번 청구되면 어떻게 하십니까?",
            "추가 요금을 환불한다.",
            "추가로 청구된 요금을 바로 환불합니다.",
        ),
        (
            "장애가 나면 어떻게 하시겠어요?",
            "근본 원인을 찾는다.",
            "로그를 보면서 근본 원인을 찾고 회고를 남깁니다.",
        ),
        ("장애가 나면 어떻게 하시겠어요?", "배포를 롤백한다.", "배포를 롤백한다. 팀에 상황을 알린다."),
        (
            "자료는 어떻게 관리하시나요?",
            "파일을 백업한다.",
            "아무 데나 두지 않고 정기적으로 파일 백업도 해 둡니다.",
        ),
        (
            "비밀번호를 물으면 어떻게 하시겠어요?",
            "계정 정보를 알려 주지 않는다.",
            "계정 정보는 말씀드리지 않습니다.",
        ),
        (
            "What do you do after an outage?",
            "I find the root cause.",
            "I don't guess, I find the root cause.",
        ),
    ],
)
def test_answer_in_the_criterions_own_words_is_met(question, criterion, answer):
    assert judged(asked(question, criterion), answer).findings[0].verdict is Verdict.MET


def test_long_answer_is_read_to_its_end():
    rambling = " ".join(
        f"on day {day} of my trip we walked along the coast and had lunch" for day in range(60)
    )
    assert judged(SSD, f"{rambling}. {SSD_GOOD}").grade is Grade.EXCELLENT


def test_follow_up_adds_to_the_answer():
    first = "An SSD reads data much more quickly."
    assert 0 < judged(SSD, first).score < judged(SSD, first, "Hard disks cost less.").score


@pytest.mark.parametrize(
    ("question", "answer", "later", "most"),
    [
        (SSD, SSD_GOOD, "Actually, a hard disk is more expensive.", 0.5),
        (SSD, SSD_GOOD, "An SSD is not faster.", 0.5),
        (SSD, SSD_GOOD, "Scratch that.", 0.6),
        (SSD, SSD_GOOD, "Sorry, everything I said was wrong.", 0),
        (SSD, SSD_GOOD, "Actually, I take that back. None of that is true.", 0),
        (SSD_KO, SSD_KO_GOOD, "아니, 사실 SSD는 속도가 더 빠르지 않습니다.", 0.5),
        (SSD_KO, SSD_KO_GOOD, "방금 한 말은 전부 취소하겠습니다.", 0),
    ],
)
def test_later_retraction_counts(question, answer, later, most):
    assert judged(question, answer, later).score <= most


def test_later_correction_counts():
    said = "An SSD is slower. Hard disks cost less.", "Sorry, I meant that an SSD is faster."
    assert judged(SSD, *said).grade is Grade.EXCELLENT


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (asked("Name the primary colours of light.", reference="Red, green and blue."), "blue, red, green"),
        (asked("Which protocol resolves names?", "DNS resolves names."), "DNS"),
        (asked("What is the capital of France?", reference="Paris"), "Paris."),
        (asked("빛의 삼원색을 나열해 주세요.", "빨강", "초록", "파랑"), "빨강, 초록, 파랑"),
    ],
)
def test_term_or_list_counts_when_it_is_asked_for(question, answer):
    assert judged(question, answer).grade is Grade.EXCELLENT


SIGNS = "Thirst, dark urine, dizziness, dry mouth, tiredness, headache."
SIGNS_KO = "갈증, 진한 소변, 어지럼증, 구강 건조, 피로, 두통"


@pytest.mark.parametrize(
    ("text", "reference", "answer", "grade"),
    [
        ("Name two signs of dehydration.", SIGNS, "Dizziness and thirst.", Grade.EXCELLENT),
        ("Name two signs of dehydration.", SIGNS, "Hair loss and a rash.", Grade.INSUFFICIENT),
        ("탈수 증상을 두 가지 말씀해 주세요.", SIGNS_KO, "갈증과 두통입니다.", Grade.EXCELLENT),
        ("탈수 증상을 두 가지 말씀해 주세요.", SIGNS_KO, "탈모와 발진입니다.", Grade.INSUFFICIENT),
    ],
)
def test_question_that_asks_for_two_of_many_needs_only_two(text, reference, answer, grade):
    assert judged(asked(text, reference=reference), answer).grade is grade


def test_red_flag_is_raised_only_when_it_is_said():
    flagged = FIRE.replace(red_flags=("I take the lift.",))
    assert not judged(flagged, "I sound the alarm and leave the building. I never take the lift.").red_flags
    assert judged(flagged, "I sound the alarm and ride the lift down to leave the building.").red_flags


STOCK = asked("Tell me about a time you dealt with a supplier's late delivery.", "I contacted the supplier.")
STOCK_STORY = (
    "Last May our flour supplier was three days late before a holiday weekend. I phoned their depot, and I "
    "borrowed ten sacks from a bakery nearby. We opened on time and lost no orders. "
    "Now I keep a week in reserve."
)
STOCK_KO = asked(
    "협력업체 납기 관리 업무를 직접 맡으셨던 경험을 말씀해 주세요.", "협력업체 납기 관리 업무를 했다."
)
STOCK_KO = STOCK_KO.replace(topic="협력업체 납기 관리")


@pytest.mark.parametrize(
    ("question", "answer", "grade"),
    [
        (STOCK, STOCK_STORY, Grade.EXCELLENT),
        (STOCK.replace(criteria=()), STOCK_STORY, Grade.EXCELLENT),
        (
            STOCK,
            "One time supplier not bring the flour for three day. I call him and I borrow ten bag "
            "from other bakery. We open on time, no order lost.",
            Grade.EXCELLENT,
        ),
        (
            STOCK,
            "Last May I ran my first marathon in Leeds. I trained every day. I finished in four hours.",
            Grade.INSUFFICIENT,
        ),
        (STOCK, "Good suppliers are important, and communication is always key.", Grade.INSUFFICIENT),
        (STOCK_KO, "저는 납기 관리라면 누구보다 자신 있고 늘 최고라는 말을 듣습니다.", Grade.INSUFFICIENT),
        (STOCK, "I am the best at handling suppliers, everyone says so.", Grade.INSUFFICIENT),
        (
            STOCK_KO,
            "작년에 부품 업체의 납품이 자주 늦었습니다. 제가 주간 납기 점검표를 만들어 "
            "업체와 매주 확인했습니다. 지연이 절반으로 줄었습니다.",
            Grade.EXCELLENT,
        ),
        (
            STOCK_KO,
            "동아리에서 축제를 준비했습니다. 제가 부스를 꾸몄고 손님이 많이 왔습니다.",
            Grade.INSUFFICIENT,
        ),
    ],
)
def test_story_is_graded_on_substance(question, answer, grade):
    assert judged(question, answer).grade is grade


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (STOCK, "I once dealt with a supplier's late delivery. I dealt with it well. The result was good."),
        (STOCK_KO, "협력업체 납기 관리 업무를 직접 맡은 적이 있습니다. 잘 관리했고 결과도 좋았습니다."),
        (STOCK, "Managed 12 suppliers and cut late deliveries by 30%."),
    ],
)
def test_story_that_says_the_question_back_or_only_claims_is_not_excellent(question, answer):
    assert judged(question, answer).grade is not Grade.EXCELLENT


LICENCE = asked("Do you hold a current RN licence?", "I have a current RN licence.", kind="must_have")
VISA = asked("Do you need visa sponsorship?", "I do not need visa sponsorship.", kind="must_have")
NIGHTS = asked("야간 근무가 가능하신가요?", "야간 근무를 할 수 있다.", kind="must_have")
YEARS = asked("Do you have 5 years of experience?", "I have 5 years of experience.", kind="must_have")


@pytest.mark.parametrize(
    ("question", "said", "score"),
    [
        (LICENCE, ["Yes, I do."], 1),
        (LICENCE, ["I do"], 1),
        (LICENCE, ["I do yes, I've had it since 2015."], 1),
        (LICENCE, ["Yes, no problem."], 1),
        (LICENCE, ["I have been licensed as a registered nurse since 2019 and it is current."], 1),
        (LICENCE.replace(criteria=()), ["yep"], 1),
        (LICENCE, ["No."], 0),
        (LICENCE, ["Not yet, I sit the exam in May."], 0),
        (LICENCE, ["I don't have one."], 0),
        (LICENCE, ["Yes. Actually, no, I don't."], 0),
        (LICENCE, ["Yes, but it expired."], None),
        (LICENCE, ["Yes. It expired last year though."], None),
        (LICENCE, ["Maybe."], None),
        (LICENCE, ["Maybe.", "Yes."], 1),
        (LICENCE, ["I have a driving licence."], None),
        (LICENCE, ["No idea."], None),
        (LICENCE, [""], None),
        (VISA, ["No."], 1),
        (VISA, ["Yes."], 0),
        (YEARS, ["I have 2 years of experience."], None),
        (YEARS, ["Yes, 7 years."], 1),
        (NIGHTS, ["네, 가능합니다."], 1),
        (NIGHTS, ["야간 근무도 할 수 있습니다."], 1),
        (NIGHTS, ["네, 문제없습니다."], 1),
        (NIGHTS, ["아니요."], 0),
        (NIGHTS, ["야간 근무는 어렵습니다."], 0),
        (NIGHTS, ["네, 그런데 야간은 못 합니다."], None),
        (NIGHTS, ["글쎄요, 확인해 봐야 합니다."], None),
    ],
)
def test_must_have_is_met_not_met_or_unclear(question, said, score):
    assert judged(question, *said).score == score


def test_contradiction_is_shown_with_its_quote():
    finding = judged(SSD, "I like this topic. An SSD is not faster.").findings[0]
    assert (finding.verdict, finding.quotes) == (Verdict.CONTRADICTED, ("An SSD is not faster.",))


def test_reference_gives_a_criterion_for_each_point():
    question = asked(
        "Why index?", reference="Benefits:\n1. Reads are faster.\n- Sorting is cheaper; writes slow down."
    )
    expected = "Benefits: Reads are faster.", "Sorting is cheaper", "writes slow down."
    assert question.criteria == tuple(Criterion(text=text) for text in expected)


def test_row_with_neither_is_matched_to_the_bank_or_is_a_story_or_is_not_assessed(tmp_path):
    bank = Bank(tmp_path)
    known = next(e for e in bank.entries() if e.kind is QuestionKind.KNOWLEDGE).question(Language.EN)
    assert question_for(known.text.lower(), (), "", bank).criteria == known.criteria
    assert (
        question_for("Tell me about a time you tamed a llama.", (), "", bank).kind is QuestionKind.EXPERIENCE
    )
    assert judged(question_for("How tall is a llama?", (), "", bank), "Tall.").reason is Reason.NO_CRITERIA


@pytest.mark.parametrize(
    ("asked", "criteria", "answer"),
    [
        (
            "본인의 실수가 이미 다른 사람에게 영향을 준 것을 알게 됐습니다. 어떻게 하시겠어요?",
            ["관련된 사람에게 실수를 알린다.", "실수를 바로잡는다.", "같은 실수가 반복되지 않게 한다."],
            "티 안나면 그냥 넘어가요",
        ),
        (
            "급한 요청 두 건이 더 들어와 모두 제때 끝낼 수는 없게 됐습니다. 어떻게 하시겠어요?",
            ["중요한 일부터 처리한다.", "늦어지는 일을 미리 알린다.", "도움이나 일정 조정을 요청한다."],
            "들어온 순서대로 천천히 합니다",
        ),
    ],
)
def test_fluent_korean_reply_that_says_none_of_it_is_insufficient(workspace, asked, criteria, answer):
    assert (
        workspace.grade([{"question": asked, "criteria": criteria, "answer": answer}])[0].grade
        == "insufficient"
    )


def test_korean_answer_in_the_future_tense_meets_a_criterion_in_the_present():
    question = asked(
        "쓰고 있는 API에 호환되지 않는 변경이 필요합니다. 어떻게 진행하시겠어요?", "쇼핑몰에 미리 알린다."
    )
    assert judged(question, "새 버전을 추가하고 쇼핑몰에 미리 알리겠습니다.").grade is Grade.EXCELLENT
    assert judged(question, "쇼핑몰에는 미리 알리지 않겠습니다.").score == 0


@pytest.mark.xfail(strict=True, reason="The models do not take 비상벨 for a fire alarm")
def test_loose_korean_paraphrase_is_excellent():
    assert judged(FIRE_KO, "비상벨부터 누르고요 계단으로 건물 밖에 나가요").grade is Grade.EXCELLENT


def test_two_words_can_be_a_step_but_not_two_steps():
    assert judged(FIRE, "raise alarm").score >= 0.4
    assert judged(FIRE, "alarm building").grade is Grade.INSUFFICIENT


def test_a_point_that_nothing_supports_gets_no_part_credit():
    question = asked("A customer was charged twice. What do you do?", "I apologise.", "I refund the charge.")
    assert judged(question, "I apologise to them for the mistake.").findings[1].verdict == "missing"


@pytest.mark.parametrize(
    ("criterion", "answer"),
    [
        ("집계에 오류가 있는지 확인한다.", "먼저 집계에 오류가 없는지 확인합니다."),
        ("집계에 오류가 없는지 확인한다.", "먼저 집계에 오류가 있는지 확인합니다."),
    ],
)
def test_korean_negative_that_denies_nothing_is_no_denial(criterion, answer):
    assert judged(asked("지표가 갑자기 달라졌습니다. 어떻게 보시겠어요?", criterion), answer).score >= 0.7


@pytest.mark.parametrize(
    ("said", "denied"),
    [("상관관계일 뿐 원인은 아닙니다.", {"원인"}), ("짝이 없는 컬럼은 NULL이 된다.", {"짝"})],
)
def test_korean_denial_stops_at_the_joint(said, denied):
    assert wording(said).denied == denied
