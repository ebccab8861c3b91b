import pytest

from interviewer.agents.planner.matching import place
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
