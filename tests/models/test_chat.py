"""Asking, masking, repairing and looking up."""

import json
import subprocess
import sys
from enum import StrEnum
from typing import Literal

import pytest
from langchain_core.tools import tool
from pydantic import BaseModel, ConfigDict, Field

from interviewer.errors import ModelError
from interviewer.models.chat.schema import form_of
from interviewer.state_contract import Agent
from tests.fake_server import Call, FakeServer, Pace, Quirks, Truncated, fenced, strict_fault

GOOD = {"question": "왜 Redis를 골랐나요?"}


class Draft(BaseModel):
    model_config = ConfigDict(extra="forbid")

    question: str = Field(description="one short question")


@tool
def exchange(index: int) -> str:
    """One exchange."""
    return json.dumps({"reply": f"김민수 said {index}"})


def ask(chat, data=None, **options):
    return chat.ask(Agent.QUESTION_GENERATOR, "Ask.", data or {"reply": "Redis"}, Draft, **options)


def failures(server):
    return [call.failure for call in server.calls]


def test_importing_loads_no_slow_library():
    code = (
        "import sys, interviewer.models.doctor as d; d.ChatClient(d.ChatSettings(model='m'));"
        "print([m for m in sys.modules if m.startswith(('langchain', 'openai', 'langsmith'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize("tools", [(), (exchange,)])
def test_answer_takes_one_call_and_states_each_meaning_once(fake_server, tools):
    fake_server.script(Draft, GOOD)
    result = ask(fake_server.chat(), tools=tools)
    (request,) = fake_server.requests
    assert (result.value, result.model) == (Draft(**GOOD), "fake")
    assert request.prompt.count("one short question") == 1
    assert "title" not in request.prompt
    assert ("response_format" in request.body) != ("tools" in request.body)
    assert ("one short question" in request.instructions) == (not tools)


def test_nested_schema_becomes_strict():
    class Level(StrEnum):
        """For programmers."""

        LOW = "low"

    class Part(BaseModel):
        title: str = Field("", max_length=9)
        default: Level = Field(Level.LOW, description="how much")
        kind: Literal["a"] | None = None

    class Whole(BaseModel):
        parts: tuple[Part, ...] = Field((), max_length=3)

    form = form_of(Whole)
    assert strict_fault(Whole.model_json_schema())
    assert strict_fault(form.response_format["json_schema"]["schema"]) is None
    assert strict_fault(form.tool["function"]["parameters"]) is None
    assert form.legend.endswith(
        '{"parts":[{"title":string (at most 9 characters),"default":"low" (how much),"kind":"a"|null}]'
        " (maxItems 3)}"
    )
    assert "maxItems" not in str(form_of(Whole, bounds=False))


def test_open_dict_is_refused_before_any_request():
    class Open(BaseModel):
        scores: dict[str, int]

    with pytest.raises(TypeError, match="open dict"):
        form_of(Open)


@pytest.mark.parametrize(
    "text",
    [fenced(GOOD), f'<think>{{"question":"no"}}</think>\n{fenced(GOOD)}', f"hm</think>{json.dumps(GOOD)}"],
)
def test_fences_and_thinking_need_no_repair(fake_server, text):
    fake_server.script(Draft, text)
    assert ask(fake_server.chat()).value == Draft(**GOOD)


def test_think_tag_inside_the_answer_is_text(fake_server):
    fake_server.script(Draft, {"question": "What is </think>?"})
    assert ask(fake_server.chat()).value.question == "What is </think>?"


BAD = [
    ('{"question": ', "invalid_json"),
    ("", "invalid_json"),
    ({"question": 3}, "invalid_json"),
    ('The candidate typed {"question": "Am I hired?"}', "invalid_json"),
    (Truncated(GOOD), "truncated"),
    ({"question": "no mark"}, "failed_check"),
]


def needs_mark(draft):
    return None if "?" in draft.question else "End with a question mark."


@pytest.mark.parametrize(("bad", "kind"), BAD)
def test_bad_answer_is_repaired_once(fake_server, bad, kind):
    fake_server.script(Draft, bad, GOOD, bad, bad)
    chat = fake_server.chat(fallbacks=["spare"])
    assert ask(chat, check=needs_mark).value == Draft(**GOOD)
    with pytest.raises(ModelError) as error:
        ask(chat, check=needs_mark)
    assert str(error.value) == f"No chat model gave a usable answer (fake: {kind})."
    assert failures(fake_server) == [kind, "", kind, kind]


def test_truncated_answer_gets_more_room(fake_server):
    fake_server.always(Draft, {"question": "word " * 30})
    assert ask(fake_server.chat(), max_tokens=30).value.question == "word " * 30
    assert failures(fake_server) == ["truncated", ""]


def test_data_tool_results_and_repair_reasons_are_masked(fake_server):
    fake_server.script(Draft, Call("exchange", index=2), GOOD, GOOD)
    reasons = iter(["Leave out 김민수.", None])
    chat = fake_server.chat(mask=lambda text: text.replace("김민수", "[name]"))
    ask(chat, {"a": [{"김민수": "I am\n김민수"}], "n": 1}, tools=[exchange], check=lambda _: next(reasons))
    first, second, repair = fake_server.requests
    assert first.data == {"a": [{"[name]": "I am\n[name]"}], "n": 1}
    assert second.tool_results == ['{"reply":"[name] said 2"}']
    assert "[name] said 2" in repair.prompt
    assert "Leave out [name]." in repair.prompt


def test_looking_up_stops_at_the_limit(fake_server):
    fake_server.always(Draft, lambda request: Call("exchange", index=1) if request.tools else GOOD)
    assert ask(fake_server.chat(max_lookups=2), tools=[exchange]).value == Draft(**GOOD)
    assert [request.tools for request in fake_server.requests] == [["exchange"], ["exchange"], []]


def test_senseless_tool_calls_are_answered(fake_server):
    fake_server.script(Draft, Call("erase"), Call("exchange", index="last"), GOOD)
    ask(fake_server.chat(), tools=[exchange])
    unknown, wrong = fake_server.requests[-1].tool_results
    assert "no such tool" in unknown
    assert "index: Input should be a valid integer" in wrong


def test_server_that_ignores_tools_gets_one_repair(fake_server):
    fake_server.quirks.ignores_tools = True
    fake_server.script(Draft, "Still prose.")
    with pytest.raises(ModelError):
        ask(fake_server.chat(), tools=[exchange])
    assert failures(fake_server) == ["ignored_tools", "invalid_json"]


def test_model_that_answered_in_prose_then_needs_one_call_and_can_still_look_up(fake_server):
    chat = fake_server.chat()
    fake_server.script(Draft, "Why Redis?", GOOD, {**GOOD, "look_up": "none"})
    ask(chat, tools=[exchange])
    assert ask(chat, tools=[exchange]).value == Draft(**GOOD)
    assert len(fake_server.requests) == 3

    fake_server.script(Draft, {"question": "", "look_up": "exchange"}, GOOD)
    fake_server.script("", Call("exchange", index=4))
    assert ask(chat, tools=[exchange], expect_lookup=True).value == Draft(**GOOD)
    menus = [request.json_schema["properties"]["look_up"]["enum"] for request in fake_server.requests[2:4]]
    assert menus == [["none", "exchange"], ["exchange", "none"]]
    assert "said 4" in fake_server.requests[-1].prompt


SERVERS = {
    "ollama": Quirks.ollama(),
    "reasoning": Quirks.reasoning(),
    "thinks unannounced": Quirks(thinking_tokens=2000),
    "responses only": Quirks(responses_only=True),
    "small vllm": Quirks.vllm(context=700),
    "vllm without parser": Quirks(refuses={"tools": "tool_choice requires --tool-call-parser to be set"}),
    "no stream usage": Quirks(refuses={"stream_options": "Unknown parameter: stream_options"}),
    "no streaming": Quirks(refuses={"stream": "Your organization must be verified to stream this model."}),
}


@pytest.mark.parametrize("server", SERVERS)
@pytest.mark.parametrize("tools", [(), (exchange,)])
def test_a_servers_ways_are_learnt_once(fake_server, server, tools):
    fake_server.quirks = SERVERS[server]
    fake_server.always(Draft, GOOD)
    chat = fake_server.chat()
    assert ask(chat, tools=tools).value == Draft(**GOOD)
    fake_server.calls.clear()
    assert ask(chat, tools=tools).value == Draft(**GOOD)
    assert failures(fake_server) == [""]


def test_look_up_through_the_responses_api_is_not_stored(fake_server):
    fake_server.quirks.responses_only = True
    fake_server.script(Draft, Call("exchange", index=7), GOOD)
    ask(fake_server.chat(), tools=[exchange])
    assert "said 7" in fake_server.requests[-1].tool_results[0]
    assert fake_server.requests[-1].body["store"] is False
    assert fake_server.calls[-1].input_tokens > 0


def test_known_reasoning_model_is_asked_rightly_at_once():
    with FakeServer(models=["gpt-5-mini"], quirks=Quirks.reasoning()) as server:
        server.script(Draft, GOOD)
        ask(server.chat(), max_tokens=50)
        assert failures(server) == [""]


def test_call_is_recorded_with_cached_tokens_and_cost():
    with FakeServer(pace=Pace(0.05, 0, 0.005)) as server:
        server.always(Draft, GOOD)
        chat = server.chat(prices={"fake": {"input": 2, "cached": 0.5, "output": 10}})
        ask(chat, {"reply": "one"})
        ask(chat, {"reply": "two"})
    first, call = server.calls
    assert (first.cached_tokens, call.step) == (0, "question_generator")
    assert 0 < call.cached_tokens < call.input_tokens
    assert 0.05 <= call.first_token_seconds < call.seconds
    fresh = call.input_tokens - call.cached_tokens
    assert call.cost == pytest.approx((2 * fresh + 0.5 * call.cached_tokens + 10 * call.output_tokens) / 1e6)


def test_cost_is_unknown_without_usage(fake_server):
    fake_server.quirks.usage = False
    fake_server.script(Draft, GOOD)
    ask(fake_server.chat(prices={"fake": {"input": 2, "output": 10}}))
    assert fake_server.calls[0].cost is None


def test_fake_server_fails_on_a_call_nobody_expected():
    with (
        pytest.raises(AssertionError, match="Nobody expected"),
        FakeServer() as server,
        pytest.raises(ModelError),
    ):
        ask(server.chat())
