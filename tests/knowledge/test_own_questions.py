import io

import pytest
import xlsxwriter

from interviewer.data import FOLDER
from interviewer.documents import Upload
from interviewer.errors import InputError
from interviewer.knowledge.entry import Level, built_in
from interviewer.knowledge.own_questions import MOST_QUESTIONS, read_questions
from interviewer.state_contract import Language, QuestionKind


def read(name, text, encoding="utf-8"):
    return read_questions(Upload(name, text.encode(encoding)))


def test_built_in_file_reads_as_own_questions():
    added = read_questions(FOLDER / "bank" / "mobile.yaml")
    shipped = [entry for entry in built_in() if entry.field == "mobile"]
    assert added.refused == ()
    assert [entry.replace(id=entry.id[4:], own=False, field="mobile") for entry in added.entries] == shipped


def test_short_yaml_needs_only_question_and_criteria():
    (entry,) = read(
        "q.yml", "questions:\n- Question: Why prune?\n  Criteria: [It lets light in., no]"
    ).entries
    question = entry.question(Language.EN)
    assert [criterion.text for criterion in question.criteria] == ["It lets light in.", "no"]
    assert (question.kind, question.competency) == (QuestionKind.KNOWLEDGE, "Job knowledge")


def test_yaml_in_two_languages_without_an_id_is_one_question():
    text = (
        "- kind: experience\n  en: {question: Tell me about a harvest.}\n  ko: {question: 수확은 어땠나요?}"
    )
    (entry,) = read("q.yaml", text.replace("수확은 어땠나요?", "'수확은 어땠나요?'")).entries
    assert set(entry.wordings) == set(Language)


def test_korean_csv_as_excel_saves_it():
    text = (
        "우리 회사 질문\n\n질문;평가 기준;꼬리 질문;유형;난이도;역량;키워드\n"
        "반죽이 부풀지 않으면 어떻게 하나요?;효모를 확인한다.|온도를 확인한다.;재료는요?|환경은요?;"
        "상황;시니어;문제 해결;제빵, 발효\n"
    )
    (entry,) = read("질문.CSV", text, "cp949").entries
    assert (entry.kind, entry.level) == (QuestionKind.SITUATIONAL, Level.SENIOR)
    assert entry.competency(Language.EN) == "Problem solving"
    assert entry.keywords == ("제빵", "발효")
    assert [each.probe for each in entry.question(Language.KO).criteria] == ["재료는요?", "환경은요?"]


def test_workbook_with_criteria_on_lines_of_one_cell():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["Question", "Criteria", "Competency"])
        sheet.write_row(1, 0, ["Why rest dough?", "- Gluten relaxes.\n- Flavour develops.", "Baking"])
    question = read_questions(Upload("q.xlsx", data.getvalue())).entries[0].question(Language.EN)
    assert [each.text for each in question.criteria] == ["Gluten relaxes.", "Flavour develops."]
    assert question.competency == "Baking"


@pytest.mark.parametrize(
    "question", ["Tell me about a time you led a team.", "팀을 이끈 경험을 말씀해 주세요."]
)
def test_experience_question_needs_neither_kind_nor_criteria(question):
    assert read("q.csv", f"question\n{question}").entries[0].kind is QuestionKind.EXPERIENCE


def test_row_numbers_of_different_files_do_not_collide():
    first, second = (read(name, "No,question,criteria\n1,Why?,So.").entries[0] for name in ("a.csv", "b.csv"))
    assert first.id != second.id


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Are you married?,Yes.,,", "marri"),
        ("Why this job?,I like it.,How old are you?,", "age"),
        ("Why rest dough?,,,", "no criteria"),
        (",It relaxes.,,", "empty"),
        ("Why rest dough?,A.|B.,Why?,", "2 criteria and 1 probes"),
        ("Why rest dough?,A.,,riddle", "knowledge, situational, experience"),
        ("Why prune?,Again.,,", "earlier row"),
        (f"{'Why ' * 600},A.,,", "shorten"),
    ],
    ids=range(8),
)
def test_bad_row_is_refused_with_its_reason_and_the_rest_is_kept(row, reason):
    added = read("q.csv", f"question,criteria,probes,kind\nWhy prune?,It lets light in.,,\n{row}")
    (refusal,) = added.refused
    assert len(added.entries) == 1
    assert refusal.place == "line 3"
    assert reason in refusal.reason


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        ("{question: Why, criterias: [A.]}", "'criterias' is not known"),
        ("{question: Why, criteria: [{Note: this}]}", "in quotes"),
        ("{question: {a: b}}", "not plain text"),
        ("{question: Why, criteria: [{text: [a]}]}", "not plain text"),
        ("{}", "empty"),
    ],
)
def test_misshapen_yaml_question_is_refused(item, reason):
    assert reason in read("q.yaml", f"- {item}").refused[0].reason


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("q.yaml", "- question: [", "not valid YAML"),
        ("q.yaml", "just words", "not a list"),
        ("q.yaml", "- &a [x]\n- [*a, *a]", "aliases"),
        ("q.yaml", "- " * 100_000, "nesting"),
        ("q.csv", "question,criteria\n", "no questions"),
        ("q.csv", "name,age\nx,y", "question"),
        ("q.csv", "question\n" + "Why?\n" * (MOST_QUESTIONS + 1), "split it"),
        ("q.pdf", "x", "not a table"),
    ],
    ids=range(8),
)
def test_unusable_file_is_named_with_the_cause(name, text, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read(name, text)
