import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviewer.agents.position_analyst.english import english_phrases
from interviewer.agents.position_analyst.korean import korean_phrases
from interviewer.agents.position_analyst.must_haves import must_haves
from interviewer.agents.position_analyst.posting import SIMILAR, posting_similarity, read_posting
from interviewer.documents import pasted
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
        ("Must be available on Saturdays", ["Can you work Saturdays?"]),
        ("Oregon food handler card", ["Do you hold an Oregon food handler card?"]),
        (
            "A plumbing license and a driver's license",
            ["Do you hold a plumbing license?", "Do you hold a driver's license?"],
        ),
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
        ("Safe operation of a box truck", True, ["safe operation of a box truck"]),
        ("Loading and unloading of furniture", True, ["loading and unloading furniture"]),
        ("Keep notes up to date and report changes", True, ["keeping notes up to date", "reporting changes"]),
        ("Cite-check briefs & motions", True, ["cite-checking briefs and motions"]),
        ("Mentor two junior designers", True, ["mentoring junior designers"]),
        ("Agree budget and schedule with clients", True, ["agreeing budget and schedule with clients"]),
        ("Order stock and work with suppliers", True, ["ordering stock", "working with suppliers"]),
        ("Provide tier 2 support", True, ["providing tier 2 support"]),
        ("Three years of warehouse experience", False, ["warehouse work"]),
        ("Knowledge of employment law and experience of unions", False, ["employment law"]),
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
        ("출고 작업 관리 및 작업자 배치", True, ["출고 작업 관리 업무", "작업자 배치 업무"]),
        ("사내 규정 및 계약서 검토", True, ["사내 규정 및 계약서 검토 업무"]),
        ("경력직 채용", True, ["경력직 채용 업무"]),
        ("비즈니스 영어 회화 가능자", False, []),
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


@pytest.mark.parametrize(
    ("headline", "title", "company"),
    [
        ("Data Analyst - Brightmoor Groceries", "Data Analyst", "Brightmoor Groceries"),
        ("Brightmoor Groceries — Data Analyst", "Data Analyst", "Brightmoor Groceries"),
        ("Pharmacy Technician - Full Time - Riverside Drug Co.", "Pharmacy Technician", "Riverside Drug Co."),
        ("Warehouse Shift Supervisor (Nights) - Elm Storage", "Warehouse Shift Supervisor", "Elm Storage"),
        ("Night Porter - Elm Lodge", "Night Porter", "Elm Lodge"),
        ("Contract Manager | Remote | Elm Ltd", "Contract Manager", "Elm Ltd"),
        ("Night shift - Porter - Elm Lodge", "Porter", "Elm Lodge"),
        ("야간 경비원 - 가상타워", "야간 경비원", "가상타워"),
        ("Delivery Driver - Austin, TX", "Delivery Driver", ""),
        ("Software Engineer - Mobile", "Software Engineer, Mobile", ""),
        ("Graphic Designer, Lumen & Oak", "Graphic Designer", "Lumen & Oak"),
        ("현장 반장 채용|(주)가상로지스", "현장 반장", "(주)가상로지스"),
        ("해외영업 담당 (대리급) - 가상테크", "해외영업 담당", "가상테크"),
        ("가상어린이집 보육교사 채용 공고", "보육교사", "가상어린이집"),
        ("영상 편집자를 찾습니다", "영상 편집자", ""),
        ("요양병원 간호사 모집", "요양병원 간호사", ""),
    ],
)
def test_a_headline_is_split_into_title_and_company_and_is_no_duty(headline, title, company):
    read = read_posting(f"{headline}\n\nDuties:\n- File reports")
    assert (read.title, read.company, [line.text for line in read.lines]) == (
        title,
        company,
        ["File reports"],
    )


@pytest.mark.parametrize(
    ("body", "duties"),
    [
        ("Duties\n-Make beds\n-Restock carts", ["Make beds", "Restock carts"]),
        ("| Duties | Make beds; restock carts |", ["Make beds", "restock carts"]),
        ("■ 직무내용\n- 식사 보조\n- 기록지 작성\n■ 복리후생\n- 휴게실", ["식사 보조", "기록지 작성"]),
        ("○ 업무내용: 단체급식 조리, 부가세, 원천세 신고", ["단체급식 조리", "부가세, 원천세 신고"]),
        ("모집부문 | 인원 | 담당업무\n회계 | 1명 | 월말 결산, 채권 관리", ["월말 결산", "채권 관리"]),
    ],
)
def test_duties_are_read_from_tables_and_under_any_bullet(body, duties):
    assert [line.text for line in read_posting(pasted(f"Clerk\n\n{body}").text).lines] == duties


def test_a_posting_pasted_with_its_tags_reads_as_the_page_does():
    page = "<div><h1>Paralegal</h1><h3>Duties</h3><ul><li>Draft wills &amp; deeds</li></ul></div>"
    read = read_posting(pasted(page).text)
    assert (read.title, [line.text for line in read.lines]) == ("Paralegal", ["Draft wills & deeds"])
