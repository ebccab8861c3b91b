"""Settings, keys, verification and tracing."""

import tomllib
from typing import TypedDict

import pytest
from langchain_core.tracers import LangChainTracer
from langgraph.graph import START, StateGraph
from langsmith import tracing_context
from langsmith.utils import get_env_var, tracing_is_enabled
from pydantic import BaseModel, ValidationError

from interviewer.errors import SettingsError
from interviewer.models.chat import ChatClient, untraced
from interviewer.models.settings import ChatSettings
from interviewer.state_contract import Agent
from tests.fake_server import FakeServer, Garbage, Quirks, Status

KEY = "sk-very-secret"


class Note(BaseModel):
    text: str


def ask(chat):
    return chat.ask(Agent.HOST, "Note.", {}, Note)


@pytest.fixture
def closed_url():
    with FakeServer() as server:
        return server.url


def test_toml_table_gives_each_step_its_chain():
    table = """
        model = "a"
        base_url = "http://localhost:1/v1/"
        fallbacks = ["b", { model = "a", base_url = "http://localhost:2/v1" }]
        steps = { answer_evaluator = "c" }
    """
    settings = ChatSettings(**tomllib.loads(table))
    chain = [settings.endpoint(choice) for choice in settings.chain(Agent.ANSWER_EVALUATOR)]
    assert [f"{at.model}{at.base_url[-5:]}" for at in chain] == ["c:1/v1", "a:1/v1", "b:1/v1", "a:2/v1"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"apikey": KEY},
        {"api_key_env": KEY},
        {"base_url": "localhost:11434"},
        {"base_url": "http://localhost:port/v1"},
        {"base_url": f"http://me:{KEY}@localhost/v1"},
        {"fallbacks": [{"model": "b", "api_key": KEY}]},
        {"steps": {"judge": "b"}},
        {"timeout": 0},
        {"timeout": float("nan")},
        {"prices": {"a": {"input": -1, "output": 1}}},
    ],
)
def test_wrong_setting_is_refused_without_showing_a_key(wrong):
    with pytest.raises(ValidationError) as error:
        ChatSettings(model="a", **wrong)
    assert next(iter(wrong)) in str(error.value)
    assert KEY not in str(error.value)


def test_key_goes_to_its_own_server_alone(monkeypatch, fake_server):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    monkeypatch.setenv("OPENAI_ORG_ID", "org-ours")
    monkeypatch.setenv("THIRD_KEY", "third")
    with FakeServer() as second, FakeServer() as third:
        for server, reply in ((fake_server, Status(500)), (second, Status(500)), (third, {"text": "hi"})):
            server.script(Note, reply)
        fallbacks = [
            {"model": "fake", "base_url": second.url},
            {"model": "fake", "base_url": third.url, "api_key_env": "THIRD_KEY"},
        ]
        ask(fake_server.chat(api_key=None, fallbacks=fallbacks))
    sent = [server.requests[0].headers for server in (fake_server, second, third)]
    assert [headers.get("authorization") for headers in sent] == [f"Bearer {KEY}", None, "Bearer third"]
    assert "org-ours" not in str(sent)


def test_key_is_in_no_repr_error_or_record(fake_server):
    fake_server.key = "another"
    chat = fake_server.chat(api_key=KEY)
    with pytest.raises(SettingsError) as error:
        ask(chat)
    settings = chat.client.settings
    shown = [error.getrepr(), settings, settings.model_dump(), settings.endpoint(settings.choices[0]), chat]
    assert KEY not in f"{shown} {error.getrepr(style='native')} {fake_server.calls}"


def test_proxy_in_the_environment_does_not_see_a_local_request(monkeypatch, fake_server, closed_url):
    monkeypatch.setenv("http_proxy", closed_url.removesuffix("/v1"))
    monkeypatch.setenv("no_proxy", "")
    fake_server.script(Note, {"text": "hi"})
    assert ask(fake_server.chat()).value.text == "hi"


@pytest.mark.parametrize(
    ("served", "quirks", "model"),
    [
        ("gpt", Quirks(), "gpt"),
        ("llama3:latest", Quirks.ollama(), "llama3"),
        ("/models/smol.gguf", Quirks.llama_cpp(), "smol"),
        ("our-deployment", Quirks.azure(), "our-deployment"),
    ],
)
def test_verify_accepts_right_settings_and_names_wrong_ones(served, quirks, model):
    with FakeServer(models=[served], quirks=quirks, key=KEY) as server:
        client = server.chat(model=model).client
        client.verify()
        sent = len(server.requests + server.listings)
        client.verify()
        assert len(server.requests + server.listings) == sent
        with pytest.raises(SettingsError, match="has no model 'typo'"):
            server.chat(model=model, fallbacks=["typo"]).client.verify()
        with pytest.raises(SettingsError, match="refused the key in api_key"):
            server.chat(model=model, api_key="wrong").client.verify()
        with pytest.raises(SettingsError, match=r"needs an API key .* set OPENAI_API_KEY"):
            server.chat(model=model, api_key=None).client.verify()


def test_verify_names_a_wrong_address(fake_server, closed_url):
    with pytest.raises(SettingsError, match="No chat server answers"):
        fake_server.chat(base_url=closed_url).client.verify()
    with pytest.raises(SettingsError, match="ends in /v1"):
        fake_server.chat(base_url=fake_server.url.removesuffix("/v1")).client.verify()


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (Garbage(), "No chat server"),
        (Status(400), "refuses even a plain request"),
        (Status(429, error_code="insufficient_quota"), "no credit"),
    ],
)
def test_verify_names_a_server_that_can_never_answer(fake_server, reply, message):
    fake_server.quirks.listing = ()
    fake_server.always("", reply)
    with pytest.raises(SettingsError, match=message):
        fake_server.chat().client.verify()


def test_server_that_is_off_stops_nothing_while_a_fallback_answers(fake_server, closed_url):
    chat = fake_server.chat(base_url=closed_url, fallbacks=[{"model": "fake", "base_url": fake_server.url}])
    chat.client.verify()
    fake_server.script(Note, {"text": "hi"})
    ask(chat)
    assert [call.failure for call in fake_server.calls] == ["unreachable", ""]


def test_hosted_provider_needs_a_key_before_any_connection():
    settings = ChatSettings(model="gpt")
    with pytest.raises(SettingsError, match="set OPENAI_API_KEY"):
        _ = ChatClient(settings).route(settings.choices[0]).connection


@pytest.mark.parametrize("variable", ["LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LANGCHAIN_TRACING"])
def test_nothing_is_traced_and_the_users_own_tracing_stays(monkeypatch, request, fake_server, variable):
    tracers = []
    monkeypatch.setattr(LangChainTracer, "__init__", lambda *given, **named: tracers.append(1) or 1 / 0)
    monkeypatch.setenv("LANGSMITH_ENDPOINT", fake_server.url)
    monkeypatch.setenv(variable, "true")
    get_env_var.cache_clear()
    request.addfinalizer(get_env_var.cache_clear)
    fake_server.always(Note, {"text": "hi"})
    graph = StateGraph(TypedDict("Values", {"text": str}))
    graph.add_node("ask", lambda values: {"text": ask(fake_server.chat()).value.text}).add_edge(START, "ask")

    ask(fake_server.chat())
    with untraced():
        assert graph.compile().invoke({"text": ""}) == {"text": "hi"}
    assert not tracers
    assert tracing_is_enabled()
    with tracing_context(enabled=True):
        graph.compile().invoke({"text": ""})
    assert tracers
