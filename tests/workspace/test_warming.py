import subprocess
import sys

import pytest

from interviewer.agents.tools import Lookups
from interviewer.state_contract import Agent
from tests.interviews import GOOD, HALF, say

COUNT_LOADS = """
import sys
from interviewer.models.network import Network
from interviewer.state_contract import Language
from interviewer.workspace.warming import warm
load = Network.__init__
Network.__init__ = lambda self, folder: print(folder.name) or load(self, folder)
warm(Language(sys.argv[1]), judge=sys.argv[2] == "True")
"""


@pytest.mark.parametrize(
    ("language", "judge", "loaded"),
    [("en", True, ["DeBERTa", "paraphrase"]), ("ko", False, ["paraphrase"])],
)
def test_warming_loads_only_the_models_that_the_interview_needs(language, judge, loaded):
    names = subprocess.check_output([sys.executable, "-c", COUNT_LOADS, language, str(judge)], text=True)
    assert sorted(name.partition("-")[0] for name in names.split()) == loaded


def test_tools_of_two_interviews_each_answer_from_their_own(workspace, job):
    replies, tools = [GOOD["q1"], HALF["q1"]], []
    with workspace._parts.context() as context:
        for reply in replies:
            say(interview := workspace.start_interview(job), reply)
            offered = Lookups(Agent.QUESTION_GENERATOR, interview.state, context).tools()
            tools += [tool for tool in offered if tool.name == "last_exchange"]
        assert [tool.invoke({})["reply"] for tool in tools] == replies


def test_warming_loads_the_search_library_before_a_question_about_the_company():
    script = f"{COUNT_LOADS}print('chromadb' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script, "en", "False"], text=True)
    assert printed.split()[-1] == "True"
