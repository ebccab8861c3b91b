import pytest

from interviewer.agents.position_analyst.english import english_phrases
from interviewer.agents.position_analyst.korean import korean_phrases
from interviewer.agents.position_analyst.work import work_of
from interviewer.data import load_yaml, texts
from interviewer.knowledge.lawful import unlawful
from interviewer.state_contract import Language, QuestionKind


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Reconcile bank accounts", "money"),
        ("Build web applications", "building"),
        ("Write grant applications", "recording"),
        ("Install and repair boilers", "repairing"),
        ("Prepare the operating room", None),
        ("신규 협력사 평가", "inspecting"),
        ("Grow tomatoes", None),
        ("Administer medications safely", None),
        ("점검일지 작성", "recording"),
        ("소방 설비 점검", "inspecting"),
        ("API 서버를 개발해요", "building"),
        ("신메뉴 개발", None),
    ],
)
def test_a_duty_is_of_its_kind_of_work(line, kind):
    (phrase,) = (english_phrases if line.isascii() else korean_phrases)(line, True, "")
    assert getattr(work_of(phrase), "name", None) == kind


@pytest.mark.parametrize("language", Language)
def test_every_kind_has_lawful_words_that_keep_its_point_back(language):
    kinds = load_yaml("work.yaml")["kinds"]
    assert list(texts(language, "work")["kinds"]) == list(kinds)
    for name, words in texts(language, "work")["kinds"].items():
        assert kinds[name]["competency"] in texts(language, "bank")["competencies"]
        for asked in (words["ask"], words["probe"]):
            assert words["point"] not in asked and not unlawful(asked, language)


@pytest.mark.parametrize(
    ("posting", "criteria"),
    [
        (
            "Archivist\nDuties:\n- Record loans of manuscripts\n- Inspect storage rooms",
            ["I inspected storage rooms.", "I found a problem while inspecting storage rooms."],
        ),
        (
            "학예사\n주요 업무\n- 유물 대여 기록\n- 수장고 환경 점검",
            ["수장고 환경 점검을 했다.", "수장고 환경 점검 과정에서 조치가 필요한 문제를 발견했다."],
        ),
    ],
)
def test_an_occupation_that_the_bank_lacks_gets_every_kind_of_question(make_kit, posting, criteria):
    kit = make_kit(posting)
    assert {question.kind for question in kit.questions} == set(QuestionKind) - {QuestionKind.MUST_HAVE}
    assert criteria in [[each.text for each in question.criteria] for question in kit.questions]


def test_a_care_worker_is_not_asked_a_nurses_questions(make_kit):
    kit = make_kit("Care Assistant\nDuties:\n- Support residents with washing\n- Help with medication")
    names = {competency.name for competency in kit.competencies}
    assert "Personal care" in names and not names & {"Clinical care", "Patient safety"}


def test_one_line_does_not_put_a_job_in_another_field(make_kit):
    kit = make_kit("Events Coordinator\nDuties:\n- Book venues\n- Write risk assessments for each event")
    assert not [question.text for question in kit.questions if "security" in question.text]


def test_a_duty_in_the_other_language_gets_the_questions_of_its_kind(make_kit):
    kit = make_kit("Gardener\nDuties:\n- Prune fruit trees", language=Language.KO)
    assert "작업할 때 안전은 어떻게 지키시나요?" in [question.text for question in kit.questions]
