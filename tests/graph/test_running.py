import json
import time
from collections import Counter

import pytest

from interviewer.agents.report_writer.embedded import EmbeddedNarrator
from interviewer.agents.resume_analyst.embedded import EmbeddedResumeReader
from interviewer.graph.checkpoints import LatestCheckpoint
from interviewer.graph.running import run
from interviewer.graph.wiring import NODES
from interviewer.state_contract import Agent, ContractError, KitRequest, Sources
from tests.interviews import GOOD, POSTING, RESUME, say


@pytest.fixture
def rogue_evaluator():
    node = NODES[Agent.ANSWER_EVALUATOR]
    policy = node.policy
    yield lambda other=policy: object.__setattr__(node, "policy", other)
    object.__setattr__(node, "policy", policy)


def test_broken_contract_stores_nothing_and_loses_no_reply(workspace, job, rogue_evaluator):
    interview = workspace.start_interview(job)
    rogue_evaluator(lambda state, context: {"position": state.position.replace(title="Mine now")})
    with pytest.raises(ContractError, match="answer_evaluator may not write 'position'"):
        say(interview, GOOD["q1"])
    assert (interview.state.position.title, interview.history) == ("Support Agent", ())
    rogue_evaluator()
    assert interview.turn.question_id == "q2"
    assert [exchange.reply.text for exchange in interview.history] == [GOOD["q1"]]


def test_of_two_analysts_only_the_one_that_failed_runs_again(workspace, monkeypatch):
    sources = Sources(posting="posting", resume="resume", kit_request=KitRequest(questions=4))
    checkpoint = LatestCheckpoint({"sources": sources}, None)
    with workspace._parts.context(documents={"posting": POSTING, "resume": RESUME}) as context:

        def fail_after_the_other(*_):
            while not context.journal.steps:
                time.sleep(0.05)
            time.sleep(0.5)
            raise OSError

        with monkeypatch.context() as patch:
            patch.setattr(EmbeddedResumeReader, "profile", fail_after_the_other)
            with pytest.raises(OSError):
                run(checkpoint, context)
        checkpoint = LatestCheckpoint(checkpoint.values, json.loads(json.dumps(checkpoint.bookmark)))
        run(checkpoint, context)
    assert checkpoint.is_before(Agent.WAIT)
    assert set(Counter(step.agent for step in context.journal.steps).values()) == {1}


def test_only_needed_analysts_run(workspace, job):
    def prepared(resume):
        return [step.agent for _, step in workspace.start_interview(job, resume).steps]

    assert prepared(RESUME) == ["resume_analyst", "planner", "question_generator"]
    assert prepared(None) == ["planner", "question_generator"]


def test_failed_report_is_written_again_without_judging_again(workspace, job, monkeypatch):
    interview = workspace.start_interview(job)
    say(interview, GOOD["q1"])
    with monkeypatch.context() as patch:
        patch.delattr(EmbeddedNarrator, "narrate")
        interview.finish()
        with pytest.raises(AttributeError):
            interview.report()
    assert interview.report().answers[0].grade == "excellent"
    assert [step.agent for _, step in interview.steps].count("answer_evaluator") == 1
