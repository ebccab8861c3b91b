import pytest

from interviewer.agents.host.embedded import EmbeddedResponder
from interviewer.agents.host.protocol import Enquiry
from interviewer.knowledge.company import CompanyDocuments
from interviewer.state_contract import Persona
from interviewer.text.script import language_of

POSTING = """# Payroll Clerk

Location: 12 St. Anne Rd. Unit 4. York

**Work schedule:**
Full time.

## Responsibilities
- Calculate overtime and bonus payments in Excel
- Answer questions about parking permits

## Nice to have
- A payroll certificate

## Benefits
- 25 days of paid leave
- A gym membership
"""
HANDBOOK = "## 근무 안내\n주 2일은 재택근무를 할 수 있습니다."


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    documents = CompanyDocuments(tmp_path_factory.mktemp("company"), "job")
    documents.add("posting", POSTING)
    documents.add("handbook", HANDBOOK)
    return lambda text: EmbeddedResponder().answer(
        Enquiry(text, language_of(text), Persona(), documents.search)
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Where is the office?", "As for the location, the posting says, “12 St. Anne Rd. Unit 4. York”."),
        ("What are the hours?", "As for working hours, the posting says, “Full time”."),
        (
            "Any perks?",
            "This is what the posting lists under “Benefits”: 25 days of paid leave; A gym membership.",
        ),
        ("Is there a gym?", "Here is what the posting says: “A gym membership”."),
        (
            "Do I need a certificate?",
            "This is what the posting lists under “Nice to have”: A payroll certificate.",
        ),
        ("What tools do you use?", "The tools that the posting mentions are these: Excel."),
        ("재택 되나요?", "재택근무는 회사 자료에 “주 2일은 재택근무를 할 수 있습니다”라고 나와 있습니다."),
    ],
)
def test_question_is_answered_in_the_documents_own_words(ask, question, answer):
    assert ask(question) == answer


@pytest.mark.parametrize("question", ["Is there much overtime?", "Is there a bonus?", "Is there parking?"])
def test_a_duty_is_never_given_as_a_term_of_the_job(ask, question):
    assert ask(question) is None


@pytest.mark.parametrize(
    ("line", "question", "figure"),
    [
        ("Leeds | Full time | £31,000-£36,000 + van", "What does the job pay?", "£31,000"),
        ("- 월 280만~320만 원", "급여는 얼마인가요?", "280만"),
        ("We manage projects of $50,000-$90,000.", "What does the job pay?", None),
        ("- 월 10만 원 식대", "급여는 얼마인가요?", None),
    ],
)
def test_pay_is_found_where_only_its_figures_are_given(tmp_path, line, question, figure):
    documents = CompanyDocuments(tmp_path, "job")
    documents.add("posting", line)
    answer = EmbeddedResponder().answer(Enquiry(question, language_of(question), Persona(), documents.search))
    assert figure in answer if figure else answer is None


def test_how_often_is_answered_from_the_section_on_that_subject(tmp_path):
    documents = CompanyDocuments(tmp_path, "job")
    documents.add("handbook", "## Gate duty\nEach keeper takes one week in six.")
    enquiry = Enquiry("How often would I be on gate duty?", "en", Persona(), documents.search)
    assert "one week in six" in EmbeddedResponder().answer(enquiry)
