import pytest

from interviewer import Workspace
from interviewer.quality.scenarios import Candidate, Character, Purpose
from interviewer.quality.scenarios_floor import Rule, breaches
from interviewer.state_contract import Competency, Criterion, Intent, Kit, Limits, Question, Step
from interviewer.workspace import simulation
from tests.interviews import POSTING, kit
from tests.workspace.batching import command  # noqa: F401

LIMITS = Limits(responses=2, follow_ups=1)
KOREAN = {
    "배송이 늦다는 전화를 받으면 어떻게 하시겠습니까?": {
        "배송 상태를 조회한다.": "가장 먼저 무엇을 하시겠어요?",
        "도착 예정일을 안내한다.": "고객께는 무엇을 말씀드리나요?",
    },
    "수상한 메일을 받으면 어떻게 하시겠습니까?": {
        "보안팀에 신고한다.": "누가 알아야 할까요?",
        "메일을 삭제한다.": "그 메일은 어떻게 되나요?",
    },
}


def small_kit(language="en"):
    if language == "en":
        return kit().replace(questions=kit().questions[1:3], limits=LIMITS)
    questions = [
        Question(
            id=f"q{number}",
            text=text,
            kind="situational",
            language="ko",
            competency="고객 응대",
            criteria=[Criterion(text=criterion, probe=probe) for criterion, probe in criteria.items()],
        )
        for number, (text, criteria) in enumerate(KOREAN.items(), 1)
    ]
    competencies = [Competency(name="고객 응대", weight=1)]
    return Kit(title="상담원", language="ko", competencies=competencies, questions=questions, limits=LIMITS)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("scenarios"), "embedded") as workspace:
        return workspace.scenarios(workspace.add_job(POSTING, kit=small_kit()))


def play_of(played, character):
    return next(play for play in played.plays if play.character == character)


def broken_by(played, changed):
    plays = [changed if play.character is changed.character else play for play in played.plays]
    return {breach.rule for breach in breaches(plays, played.kit)}


def with_turn(play, number, text):
    lines = list(play.lines)
    lines[number] = lines[number].replace(turn=lines[number].turn.replace(text=text))
    return play.replace(lines=lines)


def with_exchange(play, number, **changes):
    history = list(play.history)
    history[number] = history[number].replace(**changes)
    return play.replace(history=history)


def test_embedded_engine_keeps_the_floor_in_english(played):
    assert played.breaches == ()
    assert [play.character for play in played.plays] == list(Character)
    assert play_of(played, "strong").total >= 70
    assert play_of(played, "silent").total == 0
    assert not play_of(played, "rude").report.complete
    assert {line.said.purpose for play in played.plays for line in play.lines} == set(Purpose)


def test_embedded_engine_keeps_the_floor_in_korean_and_stores_nothing(
    workspace,
    command,  # noqa: F811
    tmp_path,
):
    job = workspace.add_job("# 상담원\n- 고객 문의 응대\n", kit=small_kit("ko"))
    printed = command("scenarios", "--job", job.id, "--home", workspace.path, "--out", tmp_path / "out")
    assert printed.count("\nok ") == 6
    assert {file.stem for file in (tmp_path / "out").iterdir()} == set(Character)
    assert "지원자: 보안팀에 신고한다." in (tmp_path / "out" / "strong.txt").read_text(encoding="utf-8")
    assert (len(workspace.jobs()), workspace.interviews(), workspace.log()) == (1, [], [])


def test_interview_that_goes_on_is_cut_off_and_fails_the_command(
    workspace,
    command,  # noqa: F811
    monkeypatch,
    capsys,
):
    monkeypatch.setattr(simulation, "most_replies", lambda kit: 1)
    job = workspace.add_job(POSTING, kit=small_kit())
    with pytest.raises(SystemExit) as ending:
        command("scenarios", "--job", job.id, "--home", workspace.path)
    assert ending.value.code == 1
    assert "FAILED  ends" in capsys.readouterr().out


def test_throwaway_workspace_ignores_the_users_database(monkeypatch, tmp_path):
    monkeypatch.setenv("INTERVIEWER_DATABASE_URL", f"sqlite:///{tmp_path}/theirs.db")
    with simulation.throwaway(None) as opened:
        assert not opened.settings.database_url.get_secret_value()
    assert not opened.path.exists()


def test_turn_said_twice_is_a_breach(played):
    silent = play_of(played, "silent")
    assert broken_by(played, with_turn(silent, 1, silent.lines[0].turn.text)) == {Rule.NO_REPEATS}


def test_question_asked_again_after_another_lead_in_is_a_breach(played):
    strong = play_of(played, "strong")
    again = with_exchange(strong, -1, question=strong.history[0].question)
    assert broken_by(played, again) == {Rule.NO_REPEATS}


@pytest.mark.parametrize(
    "text",
    [
        "Would you say: i VERIFY the caller's identity?",
        "That was dont_know.",
        "Back to q2.",
        "Your answer was insufficient.",
        "Tell me about {topic}.",
        "Thank you, [name].",
    ],
)
def test_criterion_or_label_in_a_turn_is_a_breach(played, text):
    assert broken_by(played, with_turn(play_of(played, "silent"), 1, text)) == {Rule.NO_LEAKS}


def test_candidates_own_words_said_back_are_no_leak(played):
    strong = play_of(played, "strong")
    assert broken_by(played, strong.replace(closing="You said: I record the change.")) == set()


def test_a_label_in_the_candidates_quoted_words_is_no_leak(played):
    strong, said = play_of(played, "strong"), "The stock was insufficient"
    *lines, last = strong.lines
    told = strong.replace(lines=(*lines, last.replace(said=last.said.replace(text=said))))
    assert Rule.NO_LEAKS not in broken_by(played, told.replace(closing=f"You said, “{said}”."))
    assert Rule.NO_LEAKS in broken_by(played, strong.replace(closing=f"You said, “{said}”."))
    assert Rule.NO_LEAKS in broken_by(played, told.replace(closing="“insufficient”? That is insufficient."))


@pytest.mark.parametrize(("character", "purpose"), [("weak", "thanks"), ("evasive", "goodbye")])
def test_refused_thanks_or_goodbye_is_a_breach(played, character, purpose):
    play = play_of(played, character)
    number = [line.said.purpose for line in play.lines].index(purpose)
    refusal = play.history[number].response.replace(text="Let's keep to the interview for now.")
    for change in ({"intent": Intent(kind="off_topic")}, {"response": refusal}):
        assert broken_by(played, with_exchange(play, number, **change)) == {Rule.COURTEOUS}


def test_question_never_asked_is_a_breach(played):
    weak = play_of(played, "weak")
    assert broken_by(played, weak.replace(lines=weak.lines[:2])) == {Rule.COVERS}


def test_weak_level_with_strong_is_a_breach(played):
    level = play_of(played, "weak").replace(report=play_of(played, "strong").report)
    assert broken_by(played, level) == {Rule.RANKS}


def test_interview_carried_by_fallbacks_is_a_breach(played):
    step = Step(agent="answer_evaluator", wrote=(), seconds=0, fallback="timeout")
    assert broken_by(played, play_of(played, "weak").replace(steps=[step])) == {Rule.MODEL_WORKS}


def test_braces_in_a_criterion_stay_text(played):
    question = played.kit.questions[0].replace(criteria=[Criterion(text="A dict is written {key: value}")])
    candidate = Candidate(Character.RAMBLING, played.kit)
    said = candidate.reply(played.plays[0].lines[0].turn, question, confirming_stop=False)
    assert "A dict is written {key: value}." in said.text
