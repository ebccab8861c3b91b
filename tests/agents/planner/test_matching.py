from pathlib import Path

import pytest
import yaml

from interviewer.agents.planner.matching import matched, place, recorded_replies
from interviewer.knowledge.entry import built_in
from interviewer.state_contract import Passage, Question, Transcript
from interviewer.text.script import language_of
from interviewer.workspace.sample import Sample


@pytest.mark.parametrize(
    ("language", "asked", "placed"),
    [
        ("en", "Great, thanks. How would you go about safely releasing a change that's risky?", "q7"),
        ("en", "okay so how do you release a risky change safely", "q7"),
        ("en", "Your laptop is stolen on a train. What do you do?", "x1"),
        ("en", "Tell me about a time you mentored a colleague.", "x1"),
        ("ko", "배포하고 나서 오류가 확 늘었어요. 그럼 어떻게 하실 거예요?", "q6"),
        ("ko", "동료가 계속 회의에 늦습니다. 어떻게 하시겠어요?", "x1"),
    ],
)
def test_only_the_same_question_gets_the_kits_criteria(workspace, language, asked, placed):
    sample = Sample.of(language)
    kit = workspace.add_job(sample.posting, kit=sample.kit).kit
    question = place(asked, kit.questions, kit, workspace.bank)
    assert question.id == placed
    assert question.competency in {competency.name for competency in kit.competencies}


@pytest.fixture(scope="module")
def placed():
    """Each question of the set, with the id that it should get and the id that it got."""
    asked = yaml.safe_load(Path(__file__).with_name("paraphrases.yaml").read_bytes())
    entries = [entry for entry in built_in() if entry.id in asked]
    return [
        (
            text,
            wanted,
            getattr(matched(text, [each.question(language_of(text)) for each in entries]), "id", None),
        )
        for wanted, texts in asked.items()
        for text in texts
    ]


def test_no_question_is_taken_for_another(placed):
    assert [text for text, wanted, got in placed if got not in (wanted, None)] == []


def test_loose_paraphrases_are_placed(placed):
    assert sum(got == wanted for _, wanted, got in placed) >= 22


def test_short_question_does_not_claim_every_later_one_that_holds_its_words():
    earlier = [
        Question(id=f"x{number}", text=text, kind="knowledge", language="en", origin="outside")
        for number, text in enumerate(("Why?", "???"), 1)
    ]
    assert matched("Why do you want this job?", earlier) is None
    assert matched("Okay. Why?", earlier).id == "x1"


def test_the_words_that_were_really_asked_stay_on_record(workspace):
    sample, asked = Sample.of("en"), "How would you go about safely releasing a change that's risky?"
    kit = workspace.add_job(sample.posting, kit=sample.kit).kit
    passages = [Passage(question=each, answer="Slowly.") for each in (asked, kit.questions[0].text)]
    own, read = recorded_replies(Transcript(passages=passages), kit, workspace.bank)
    assert (own.asked.id, own.asked.follow_up.text, read.asked.follow_up) == ("q7", asked, None)
