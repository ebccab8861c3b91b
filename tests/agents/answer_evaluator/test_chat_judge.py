import pytest

from interviewer.agents.answer_evaluator.assess import assess
from interviewer.agents.answer_evaluator.chat import ChatJudge, Verdicts
from interviewer.agents.answer_evaluator.jury import Jury
from interviewer.errors import ModelError
from interviewer.models.settings import ModelChoice
from interviewer.privacy.mask import Mask
from interviewer.state_contract import Criterion, Question
from tests.fake_server import FakeServer, Status

QUESTION = Question(
    id="q",
    text="What does an index do?",
    kind="knowledge",
    language="en",
    criteria=(Criterion(text="It speeds up reads."), Criterion(text="It slows down writes.")),
)
SAID = ["Reads get quicker. Writes change somehow."]
GOOD = {"verdicts": [{"verdict": "met", "cite": [1]}, {"verdict": "partial", "cite": [2]}]}
NONE = {"verdicts": [{"verdict": "missing", "cite": []}] * 2}


def test_verdicts_become_a_score_and_the_answer_is_only_data(fake_server):
    fake_server.script(Verdicts, GOOD)
    judge = ChatJudge(fake_server.chat())
    evaluation = assess(QUESTION, SAID, judge, Mask())
    assert (evaluation.score, evaluation.judge, evaluation.needs_review) == (0.75, judge.name, False)
    (request,) = fake_server.requests
    assert request.data["answer"] == {"1": "Reads get quicker.", "2": "Writes change somehow."}
    assert "quicker" not in request.instructions


@pytest.mark.parametrize("cite", [[], [9], [1, 9]])
def test_bad_citation_is_sent_back_once_and_then_earns_nothing(fake_server, cite):
    bad = {"verdicts": [{"verdict": "met", "cite": [1]}, {"verdict": "met", "cite": cite}]}
    fake_server.script(Verdicts, bad, bad)
    evaluation = assess(QUESTION, SAID, ChatJudge(fake_server.chat()), Mask())
    assert (evaluation.score, evaluation.needs_review) == (0.5, True)
    assert "Verdict 2 must cite" in fake_server.requests[1].prompt


def test_mended_citation_counts(fake_server):
    fake_server.script(Verdicts, {"verdicts": [{"verdict": "met", "cite": []}] * 2}, GOOD)
    evaluation = assess(QUESTION, SAID, ChatJudge(fake_server.chat()), Mask())
    assert (evaluation.score, evaluation.needs_review) == (0.75, False)


def test_wrong_number_of_verdicts_is_a_failure_and_never_a_score(fake_server):
    fake_server.always(Verdicts, lambda request: {"verdicts": []})
    with pytest.raises(ModelError):
        assess(QUESTION, SAID, ChatJudge(fake_server.chat()), Mask())


def by_jury(**votes):
    with FakeServer(models=tuple(votes)) as server:
        server.always(Verdicts, lambda request: votes[request.model])
        chat = server.chat(model=next(iter(votes)))
        jury = Jury([ChatJudge(chat.using(ModelChoice(model=name))) for name in votes])
        return jury, assess(QUESTION, SAID, jury, Mask())


@pytest.mark.parametrize(
    ("votes", "score", "review"),
    [((GOOD, GOOD, GOOD), 0.75, False), ((GOOD, NONE, GOOD), 0.75, True), ((GOOD, NONE), 0, True)],
)
def test_jury_follows_the_majority_and_a_split_asks_for_review(votes, score, review):
    jury, evaluation = by_jury(**dict(zip("abc", votes, strict=False)))
    assert (evaluation.score, evaluation.needs_review, evaluation.judge) == (score, review, jury.name)


def test_jury_that_lost_a_member_says_so():
    jury, evaluation = by_jury(a=GOOD, b=Status(500))
    assert (evaluation.score, evaluation.needs_review) == (0.75, True)
    assert (evaluation.judge, jury.name) == ("jury(a)", "jury(a, b)")
