import os

import pytest
from langchain_core.tools import tool
from pydantic import BaseModel, Field

from interviewer.models.chat import ChatClient
from interviewer.models.doctor import diagnose
from interviewer.models.settings import ChatSettings
from interviewer.state_contract import Agent
from tests.fake_server import Call, Quirks


def complaints(server, **settings):
    server.always("", lambda request: Call("get_weather", city="Seoul") if request.tools else "OK")
    checks = diagnose(server.settings(**settings))
    return {check.name: f"{check.status}: {check.detail}" for check in checks if check.status != "ok"}


@pytest.mark.parametrize("quirks", [Quirks(), Quirks.vllm(), Quirks.reasoning()])
def test_good_server_passes(fake_server, quirks):
    fake_server.quirks = quirks
    fake_server.always("Probe", {"code": "k7"})
    assert complaints(fake_server) == {}
    assert fake_server.asked("Probe")


@pytest.mark.parametrize(
    ("quirks", "name", "words"),
    [
        (Quirks.ollama(), "context", "failed: A long prompt was silently cut"),
        (Quirks(context=4096), "context", "failed: A prompt of 8,000 tokens was refused"),
        (Quirks.vllm(4096), "context", "failed: The context holds 4,096"),
        (Quirks(ignores_tools=True), "tools", "warning: No tool was called"),
        (Quirks(refuses={"tools": "fake does not support tools"}), "tools", "warning: No tool was called"),
    ],
)
def test_shortcoming_is_named(fake_server, quirks, name, words):
    fake_server.quirks = quirks
    fake_server.always("Probe", {"code": "k7"})
    found = complaints(fake_server)
    assert list(found) == [name]
    assert found[name].startswith(words)


def test_json_that_ignores_the_schema_fails(fake_server):
    fake_server.always("Probe", {"message": "Hello"})
    assert list(complaints(fake_server)) == ["structured output"]


def test_each_model_is_checked_and_a_wrong_one_only_once(fake_server):
    fake_server.always("Probe", {"code": "k7"})
    checks = diagnose(fake_server.settings(fallbacks=["typo"]))
    assert [check.model for check in checks] == ["fake"] * 4 + ["typo"]
    assert "has no model 'typo'" in checks[-1].detail


@pytest.mark.real_server
@pytest.mark.skipif(
    not os.environ.get("INTERVIEWER_TEST_SERVER"), reason="INTERVIEWER_TEST_SERVER is not set"
)
def test_real_server_gives_typed_answers_with_tools_on_offer():
    class Draft(BaseModel):
        question: str = Field(description="one short interview question")

    @tool
    def candidate_analysis() -> str:
        """The candidate's roles and skills."""
        return "Built a payment service."

    unnamed = ChatSettings(model="unknown", base_url=os.environ["INTERVIEWER_TEST_SERVER"])
    model = ChatClient(unnamed).route(unnamed.choices[0]).connection.listing()[0]["id"]
    settings, calls = unnamed.replace(model=model), []
    assert [check for check in diagnose(settings) if check.status == "failed"] == []
    chat = ChatClient(settings).bind(str, calls.append)
    for _ in range(2):
        data = {"reply": "I added a cache."}
        result = chat.ask(
            Agent.QUESTION_GENERATOR,
            "Ask a follow-up.",
            data,
            Draft,
            tools=[candidate_analysis],
            max_tokens=80,
        )
        assert result.value.question
    assert all(call.input_tokens and call.first_token_seconds for call in calls)
