import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviewer.agents.position_analyst.english import english_phrases
from interviewer.agents.position_analyst.korean import korean_phrases
from interviewer.agents.position_analyst.must_haves import must_haves
from interviewer.agents.position_analyst.posting import SIMILAR, posting_similarity, read_posting
from interviewer.errors import InputError


@pytest.mark.parametrize(
    ("name", "title", "company", "level"),
    [
        ("accountant", "Senior Accountant", "Fernhill Foods", "senior"),
        ("barista", "Barista", "Little Wren Coffee", "junior"),
        ("nurse-ko", "병동 간호사", "가상병원", "mid"),
        ("sales-ko", "B2B 영업 담당자", "가상소프트", "mid"),
    ],
)
def test_title_company_and_level_are_read(posting, name, title, company, level):
    read = read_posting(posting(name))
    assert (read.title, read.company, read.level) == (title, company, level)


@pytest.mark.parametrize("title", ["Benefits Specialist", "Customer Experience Manager", "사회복지사"])
def test_a_title_that_looks_like_a_heading_is_a_title(title):
    assert read_posting(f"# {title}\n## Duties\n- Answer questions from staff").title == title


def test_wrapped_lines_are_joined_and_benefits_left_out(posting):
    lines = [line.text for line in read_posting(posting("nurse")).lines]
    assert "Educates patients and families about discharge plans and home care" in lines
    assert not [line for line in lines if any(word in line for word in ("Tuition", "Other duties", "drug"))]


@pytest.mark.parametrize("text", ["", "Hello there.", "# Nurse\n## Benefits\n- Free parking", "x" * 100_001])
def test_a_text_without_work_is_refused(text):
    with pytest.raises(InputError, match="posting"):
        read_posting(text)


def test_orders_in_running_text_are_duties():
    read = read_posting("Driver - we're hiring!\nInspect the truck before each trip. Come and meet us soon.")
    assert (read.title, [line.text for line in read.lines]) == (
        "Driver",
        ["Inspect the truck before each trip."],
    )


def asked(text):
    read = read_posting(text)
    return [question.text for question in must_haves(read, read.language)]


def test_must_haves_are_what_the_posting_insists_on(posting):
    assert asked(posting("nurse")) == [
        "Do you hold a current RN license in Ohio?",
        "Do you hold BLS certification?",
        "Can you work nights and weekends?",
    ]
    assert asked(posting("nurse-ko")) == ["현재 간호사 면허를 가지고 계신가요?", "교대 근무가 가능하신가요?"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("CPA is a plus", []),
        ("No travel required", []),
        ("Must be a U.S. citizen with a security clearance", []),
        ("Willing to obtain forklift certification within 90 days", []),
        ("Rotating shifts, no weekends", ["Can you work rotating shifts?"]),
        ("Must be a licensed electrician", ["Are you a licensed electrician?"]),
        ("Start date: 1 March 2030", ["Could you start by 1 March 2030?"]),
    ],
)
def test_wishes_waivers_and_personal_conditions_are_no_must_haves(line, expected):
    assert asked(f"Clerk\nDuties:\n- File reports\nRequirements:\n- {line}") == expected


@pytest.mark.parametrize(
    ("line", "is_duty", "doing"),
    [
        ("Assesses patients and monitors changes", True, ["assessing patients", "monitoring changes"]),
        (
            "You'll plan, write and edit articles, including interviews",
            True,
            ["planning, writing and editing articles"],
        ),
        (
            "Drive local routes, load and unload vans",
            True,
            ["driving local routes", "loading and unloading vans"],
        ),
        ("Share patterns and key feedback", True, ["sharing patterns and key feedback"]),
        ("Participate in and lead sales calls", True, []),
        ("Meet your team in weekly 1:1s", True, ["meeting your team in weekly 1:1s"]),
        ("Responsible for running our payroll", True, ["running the payroll"]),
        ("Budget preparation and variance analysis", True, ["budget preparation and variance analysis"]),
        ("3+ years of experience managing vendors", False, ["managing vendors"]),
        ("Strong knowledge of PostgreSQL", False, ["PostgreSQL"]),
        ("A positive attitude", False, []),
    ],
)
def test_english_lines_become_phrases(line, is_duty, doing):
    assert [phrase.doing for phrase in english_phrases(line, is_duty, "") if phrase] == doing


@pytest.mark.parametrize(
    ("line", "is_duty", "doing"),
    [
        ("부가세, 원천세 신고", True, ["부가세, 원천세 신고 업무"]),
        ("사례 관리, 후원자 발굴", True, ["사례 관리 업무", "후원자 발굴 업무"]),
        ("고객용 안내 자료를 만듭니다.", True, ["고객용 안내 자료를 만드는 일"]),
        ("사용자 경험을 개선해요.", True, ["사용자 경험을 개선하는 일"]),
        ("성능을 최적화하는 일을 해요.", True, ["성능을 최적화하는 일"]),
        ("사내 도구(Jira 등)를 활용한 개발", True, ["사내 도구를 활용한 개발 업무"]),
        ("매출을 예측할 수 있는 분", False, ["매출을 예측하는 일"]),
        ("MySQL에 대한 이해도가 높은 분", False, ["MySQL"]),
        ("성실하고 책임감 있는 분", False, []),
    ],
)
def test_korean_lines_become_phrases(line, is_duty, doing):
    assert [phrase.doing for phrase in korean_phrases(line, is_duty, "") if phrase] == doing


def test_an_edited_posting_is_similar_and_another_job_is_not(posting):
    nurse = posting("nurse")
    edited = nurse.replace("Ohio", "Texas").replace("Documents care accurately", "Precepts students")
    assert posting_similarity(nurse, edited) >= SIMILAR > posting_similarity(nurse, posting("accountant"))


PIECES = [
    *("Duties:\n", "Requirements:\n", "\n- ", "\n", "# ", ", ", "(", ")", ":", " | ", "in ", "the "),
    *("Plan ", "and ", "you will ", "experience ", "license ", "관리 ", "경험", "합니다", "업무"),
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14))
def test_any_text_is_read_or_refused(parts):
    with contextlib.suppress(InputError):
        read = read_posting("Duties:\n" + "".join(parts))
        must_haves(read, read.language)
        for line in read.lines:
            for grammar in (english_phrases, korean_phrases):
                found = [*grammar(line.text, True, ""), *grammar(line.text, False, "")]
                assert all(phrase.doing.strip() and phrase.topic.strip() for phrase in found if phrase)
