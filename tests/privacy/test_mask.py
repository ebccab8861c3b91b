import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviewer.privacy.mask import Identity, Mask, has_placeholder

# Everyone here is fictional.
PERSONAL = [
    ("My name is Dana Okoro and I'm 52.", "My name is [name] and I'm [age]."),
    ("I moved here with my wife and two kids.", "I moved here with my family."),
    ("As a mother of two, I plan ahead.", "As a person, I plan ahead."),
    ("I'm married and I have three children.", "I'm [private] and I have [private]."),
    ("I was born on March 3, 1985 in Lagos.", "I was born on [date] in [place]."),
    ("I live at 12 Elm Street, Springfield, IL 62701.", "I live at [address]."),
    ("See github.com/dokoro or call (312) 555-0188.", "See [link] or call [phone]."),
    ("저는 두 아이의 엄마이고 10년간 일했습니다.", "저는 한 사람이고 10년간 일했습니다."),
    ("안녕하세요, 김민수입니다.", "안녕하세요, [이름]입니다."),
    ("kim@example.com으로 보내거나 010-1234-5678로 주세요.", "[이메일]로 보내거나 [전화번호]로 주세요."),
    ("저는 1990년생이고 고향은 목포입니다.", "저는 [날짜]생이고 고향은 [지역]입니다."),
    ("번호는 900101-1234567입니다.", "번호는 [식별번호]입니다."),
]
WORK = [
    "I assessed a pregnant patient, 42, and told the patient's husband.",
    "An employee on maternity leave asked about pay.",
    "The parent process had a race condition in v1.2.3 at 192.168.100.200 from 2019-2021.",
    "I was 90% sure. We had two children with fever.",
    "장애 대응 때 부모 프로세스를 재시작해 820ms를 140ms로 줄였습니다.",
    "42세 임신부 환자의 남편에게 설명했습니다. 이를 정규화라고 합니다.",
]


@pytest.mark.parametrize(("said", "sent"), PERSONAL)
def test_personal_details_in_an_answer_are_hidden_without_a_resume(said, sent):
    assert Mask()(said) == sent


@pytest.mark.parametrize("said", WORK)
def test_work_content_stays(said):
    assert Mask()(said) == said


@pytest.mark.parametrize(
    ("name", "said", "sent"),
    [
        (
            "Will Grant",
            "We will grant it. Will you? Ask Will Grant.",
            "We will grant it. Will you? Ask [name].",
        ),
        ("Will Grant", "Grant funding rose. They asked Will.", "Grant funding rose. They asked [name]."),
        (
            "이상",
            "저는 이상입니다. 3년 이상 이상 징후를 봤습니다.",
            "저는 [이름]입니다. 3년 이상 이상 징후를 봤습니다.",
        ),
    ],
)
def test_name_that_is_also_a_word_keeps_the_word(name, said, sent):
    assert Mask(Identity(name=name))(said) == sent


def test_every_form_of_a_korean_name_is_hidden():
    mask = Mask(Identity.found_in("홍 길 동 (Hong Gil-dong, 洪吉童)\n경력"))
    said = "홍 길 동, 홍 대리는, Gildong Hong, 洪吉童, 홍길동은 홍보"
    assert mask(said) == "[이름], [이름] 대리는, [이름], [이름], [이름]은 홍보"


@pytest.mark.parametrize(
    ("resume", "name", "hidden", "kept"),
    [
        (
            "Senior Software Engineer\nMark Lee\nDate of birth: 1 May 1980  Gender: Male\n"
            "Skills\nMobile: Swift, Kotlin\nGender pay gap study",
            "Mark Lee",
            ["Mark", "1980", "Male"],
            ["Senior Software Engineer", "Swift, Kotlin", "Gender pay gap study"],
        ),
        (
            "성명 | 성별 | 생년월일\n김하늘 | 여 | 1990.01.01\n성장과정\n"
            "저는 교사이신 부모님 밑에서 1남 2녀 중 장녀로 자랐습니다. API를 개발했습니다.",
            "김하늘",
            ["하늘", "여", "1990", "교사", "장녀"],
            ["API를 개발했습니다."],
        ),
        (
            "이 력 서\n성 명 | 박새롬 | 결혼 여부 | 미혼\n출신 지역 | 강원도 속초시\n가족사항\n"
            "관계 | 성명 | 직업\n모 | 최영숙 | 약사\n경력\n2020.03~현재 | 정산 시스템 개발",
            "박새롬",
            ["새롬", "미혼", "속초", "최영숙", "약사"],
            ["결혼 여부", "2020.03~현재 | 정산 시스템 개발"],
        ),
    ],
)
def test_resume_loses_its_personal_fields_and_keeps_its_work(resume, name, hidden, kept):
    identity = Identity.model_validate_json(Identity.found_in(resume).model_dump_json())
    sent = Mask(identity).resume(resume)
    assert identity.name == name
    assert [detail for detail in hidden if detail in sent] == []
    assert [work for work in kept if work not in sent] == []
    assert sent.count("\n") == resume.count("\n")


@pytest.mark.parametrize(
    ("sentence", "values"),
    [
        ("I fixed it with {} on Monday.", ["Emily", "Jamal Washington", "Priya", "Oluwaseun"]),
        ("{} reviewed the plan.", ["Greg", "Lakisha", "Zorvath"]),
        ("As {} engineer, I test first.", ["a 23-year-old", "an 18-year-old", "a 61-year-old"]),
        ("I learned it at {}.", ["Stanford", "the University of Lagos", "Pine Community College"]),
        ("I said that {}.", ["he was right about his plan", "she was right about her plan"]),
        ("{} 함께 고쳤습니다.", ["김민수와", "박서연과", "이지훈과"]),
        ("{} 졸업했습니다.", ["서울대를", "한빛대학교를", "새솔전문대학을"]),
    ],
)
def test_judge_reads_the_same_words_after_a_swap(sentence, values):
    assert len({Mask().for_judging(sentence.format(value)) for value in values}) == 1


@pytest.mark.parametrize(
    "said",
    [
        "I used Jenkins, Ruby and the Braden scale on a pregnant patient, 42.",
        "Women often have atypical symptoms.",
        "Link State Routing floods each change.",
        "어려운 일은 심사원이 정한다.",
        "권한은 팀장에게 있습니다.",
        "구성은 이미지 정규화와 안정성 점검입니다.",
    ],
)
def test_judge_still_reads_terms_and_clinical_facts(said):
    assert Mask().for_judging(said) == said


def test_echoed_placeholder_is_noticed():
    assert has_placeholder("[이름] 님, 반갑습니다") and not has_placeholder("items[0]")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from([*WORK, *dict(PERSONAL), "my\nwife", "Dana\nOkoro", ""]), max_size=5))
def test_masking_twice_changes_nothing_and_no_line_is_lost(parts):
    mask, text = Mask(Identity(name="Dana Okoro")), "\n".join(parts)
    assert mask(mask(text)) == mask(text)
    assert mask(text).count("\n") == text.count("\n")
