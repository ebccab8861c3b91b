import pytest

from interviewer.agents.position_analyst.checks import check_kit
from interviewer.agents.position_analyst.work import for_any_duty
from interviewer.errors import InputError
from interviewer.state_contract import Criterion, Language, Persona, QuestionKind, Thresholds
from interviewer.text.script import language_of


@pytest.mark.parametrize("name", ["nurse", "accountant", "barista", "nurse-ko", "sales-ko"])
def test_a_posting_gives_a_whole_kit_tied_to_its_lines(make_kit, posting, name):
    text = posting(name)
    kit = make_kit(text)
    assert [question.id for question in kit.questions] == [f"q{n}" for n in range(1, 9)]
    assert 4 <= len(kit.competencies) <= 6
    assert sum(competency.weight for competency in kit.competencies) == pytest.approx(100, abs=0.3)
    assert {QuestionKind.EXPERIENCE, QuestionKind.SITUATIONAL} <= {
        question.kind for question in kit.questions
    }
    for question in kit.questions:
        assert question.source in " ".join(text.split())
        assert question.topic in kit.checklist
        assert question.rephrased and all(criterion.probe for criterion in question.criteria)
        assert language_of(question.text) is language_of(text)
    assert make_kit(text) == kit


def test_a_kit_in_the_other_language_quotes_none_of_the_posting(make_kit, posting):
    kit = make_kit(posting("nurse-ko"), language=Language.EN)
    assert len(kit.questions) == 8 and len(kit.competencies) >= 4
    assert all(question.text.isascii() for question in kit.questions)


def test_questions_to_avoid_stay_out(make_kit, posting):
    hiring = {question.text for question in make_kit(posting("accountant")).questions}
    practice = make_kit(posting("accountant"), avoid=tuple(sorted(hiring)))
    assert len(practice.questions) == 8
    assert not hiring & {question.text for question in practice.questions}


def test_a_thin_posting_gives_fewer_questions_and_says_so(make_kit):
    kit = make_kit("Gardener\nDuties:\n- Prune fruit trees", questions=20)
    assert len(kit.questions) < 20
    assert any(f"{len(kit.questions)} of the 20" in note for note in kit.notes)


def test_an_approved_kit_keeps_its_settings_and_the_questions_that_still_serve(make_kit, posting):
    first = make_kit(posting("accountant"))
    edited = first.questions[0].replace(
        text="Which audit request took you longest?", source="Support the annual external audit"
    )
    gone = first.questions[1].replace(text="How do you price a soup?", source="Taste every new soup recipe")
    approved = first.replace(
        questions=(edited, gone, *first.questions[2:]),
        persona=Persona(name="Mina"),
        thresholds=Thresholds(advance=80),
    )
    kit = make_kit(posting("accountant"), start_from=approved)
    asked = [question.text for question in kit.questions]
    assert edited.text in asked and gone.text not in asked and len(asked) == 8
    assert (kit.persona.name, kit.thresholds.advance) == ("Mina", 80)


def test_an_unlawful_question_is_dropped_with_a_note_and_refused_in_an_edited_kit(make_kit, posting):
    kit = make_kit(posting("nurse"))
    check_kit(kit)
    probing = kit.questions[0].replace(criteria=(Criterion(text="I am young.", probe="How old are you?"),))
    edited = kit.replace(questions=(probing, *kit.questions[1:]))
    with pytest.raises(InputError, match=r"q1.*How old are you.*\bage\b"):
        check_kit(edited)
    remade = make_kit(posting("nurse"), start_from=edited)
    check_kit(remade)
    assert any("How old are you?" in note for note in remade.notes)


SURVEYOR = """Building Surveyor
Duties:
- Inspect roofs for storm damage
- Explain findings to owners
- Negotiate repair costs with builders
- Write survey reports
"""


def test_situation_from_any_job_cites_no_line_of_the_posting(make_kit):
    general = {entry.question(Language.EN).text for entry in for_any_duty()}
    kit = make_kit("Gardener\nDuties:\n- Prune fruit trees")
    assert {question.source for question in kit.questions if question.text in general} == {""}


def test_duties_without_a_question_are_named_for_staff(make_kit):
    kit = make_kit(SURVEYOR, questions=2)
    (note,) = (each for each in kit.notes if "no question on these duties" in each)
    served = {question.source for question in kit.questions}
    for duty in (line[2:] for line in SURVEYOR.splitlines()[2:]):
        assert (duty in note) is (duty not in served)


def test_questions_on_duties_count_alike(make_kit):
    kit = make_kit(SURVEYOR)
    asked = [question.competency for question in kit.questions]
    shares = [each.weight / asked.count(each.name) for each in kit.competencies]
    assert shares == pytest.approx([12.5] * len(shares))


def test_follow_up_on_a_duty_names_the_duty(make_kit):
    (question,) = (each for each in make_kit(SURVEYOR).questions if each.topic == "Inspecting roofs")
    assert question.criteria[0].probe == "How exactly did you go about inspecting roofs?"


@pytest.mark.parametrize(
    ("demands", "asked"),
    [
        ("Willing to work weekends during harvest", "Can you work weekends during harvest?"),
        ("Must work overtime as needed", "Can you work overtime as needed?"),
        ("Must work nights\n- Must work weekends during harvest", "Can you work nights and weekends?"),
        ("Must work nights, Sunday to Thursday", "Can you work nights, Sunday to Thursday?"),
        ("Must be available Tuesday to Saturday", "Can you work Tuesday to Saturday?"),
        ("화요일~토요일 야간 근무 가능하신 분", "화요일~토요일 야간 근무가 가능하신가요?"),
        ("월 2회 토요일 근무 가능하신 분", "월 2회 토요일 근무가 가능하신가요?"),
    ],
)
def test_occasional_hours_are_not_asked_as_regular_ones(make_kit, demands, asked):
    opening = (
        f"{SURVEYOR}Requirements:" if demands.isascii() else "사서\n담당업무\n- 도서 대출 관리\n자격요건"
    )
    assert [each.text for each in make_kit(f"{opening}\n- {demands}", questions=1).must_haves] == [asked]


def test_a_subject_keeps_its_article(make_kit):
    kit = make_kit("Clerk\nRequirements\n- Experience with a parcel tracking system", questions=1)
    assert "a parcel tracking system" in kit.questions[0].text
