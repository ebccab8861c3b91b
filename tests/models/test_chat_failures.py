"""Outages, fallbacks, rate limits and threads."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate
from types import SimpleNamespace

import pytest
from pydantic import BaseModel

from interviewer.errors import ModelError, SettingsError
from interviewer.models.chat import ChatClient, health, limiter
from interviewer.state_contract import Agent
from tests.fake_server import Cut, FakeServer, Garbage, Hang, Late, Pace, Status

GOOD = {"text": "a reply that is long enough to cut"}


class Note(BaseModel):
    text: str


def ask(chat, text="private words", step=Agent.HOST):
    return chat.ask(step, "Note.", {"text": text}, Note)


@pytest.fixture
def server():
    with FakeServer(models=["main", "spare", "judge"]) as server:
        yield server


@pytest.fixture
def clock(monkeypatch):
    """Rests and rate limits pass without waiting."""
    slept = []
    fake = SimpleNamespace(monotonic=lambda: time.monotonic() + sum(slept), sleep=slept.append, slept=slept)
    monkeypatch.setattr(health, "time", fake)
    monkeypatch.setattr(limiter, "time", fake)
    return fake


def main_fails(server, fault):
    server.always(Note, lambda request: fault if request.model == "main" else GOOD)


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        (Status(500), "server"),
        (Status(400, message="Flagged: private words"), "refused"),
        (Status(403, message="Your input was flagged"), "refused"),
        (Status(400, message="This exceeds the available context size"), "context_too_short"),
        (Status(429, error_code="insufficient_quota"), "quota"),
        (Hang(), "late"),
        (Late(30), "late"),
        (Cut(GOOD), "broken_stream"),
        (Garbage(), "broken_stream"),
        (Garbage("data: {oops\n\n", "text/event-stream"), "broken_stream"),
        (Garbage('data: {"choices":[{}]}\n\n', "text/event-stream"), "broken_stream"),
        (Garbage('data: {"error":{"message":"private words"}}\n\n', "text/event-stream"), "broken_stream"),
    ],
)
def test_next_model_takes_over_without_a_retry(server, fault, kind):
    main_fails(server, fault)
    patience = 1 if kind == "late" else 30
    assert ask(server.chat(fallbacks=["spare"], first_token_timeout=patience)).model == "spare"
    assert [(call.model, call.failure) for call in server.calls] == [("main", kind), ("spare", "")]
    assert len(server.requests) == 2


def test_failed_request_is_logged_but_passing_a_resting_model_by_is_not(server, caplog):
    main_fails(server, Status(500))
    chat = server.chat(fallbacks=["spare"])
    for _ in range(4):
        ask(chat)
    assert caplog.messages == ["main failed as the host (server)."] * 2


def test_model_answers_while_another_thread_is_importing_the_graph(server):
    program = """
import sys, threading
from pydantic import create_model
from interviewer.models.chat import ChatClient
from interviewer.models.settings import ChatSettings
from interviewer.state_contract import Agent

client = ChatClient(ChatSettings(model="main", base_url=sys.argv[1]))
client.verify()
halfway = threading.Event()

class Pause:
    def find_spec(self, name, *_):
        if name.startswith(("httpx.", "interviewer.graph.running")) and not halfway.is_set():
            halfway.set()
            threading.Event().wait(20)

def load():
    import interviewer.graph.wiring, interviewer.graph.running

sys.meta_path.insert(0, Pause())
threading.Thread(target=load, daemon=True).start()
halfway.wait(60)
print(client.bind(str, lambda call: None).ask(Agent.HOST, "Note.", {}, create_model("Note", text=str)).model)
"""
    server.always(Note, GOOD)
    ran = subprocess.run([sys.executable, "-c", program, server.url], capture_output=True, text=True)
    assert ran.stdout == "main\n", ran.stderr


def test_reply_that_trickles_on_times_out():
    with FakeServer(pace=Pace(0, 0, 0.1)) as server:
        server.script(Note, {"text": "word " * 40})
        with pytest.raises(ModelError, match="timeout"):
            ask(server.chat(timeout=1.5))
        assert server.calls[0].first_token_seconds is not None


def test_late_model_is_passed_by_until_it_has_rested(server, clock):
    main_fails(server, Hang())
    chat = server.chat(fallbacks=["spare"], first_token_timeout=1)
    assert [ask(chat).model for _ in range(3)] == ["spare"] * 3
    assert [request.model for request in server.requests].count("main") == 1
    server.always(Note, GOOD)
    clock.sleep(301)
    assert [ask(chat).model for _ in range(2)] == ["main"] * 2


def test_one_server_error_is_forgiven_but_two_are_not(server):
    server.script(Note, Status(500), GOOD, Status(500), Status(500))
    chat, outcomes = server.chat(), []
    for _ in range(5):
        try:
            outcomes.append(ask(chat).model)
        except ModelError as error:
            outcomes.append(str(error).split(": ")[1].rstrip(")."))
    assert outcomes == ["server", "main", "server", "server", "resting"]


@pytest.mark.parametrize("as_date", [False, True])
def test_short_retry_after_is_waited_out(server, clock, as_date):
    server.script(Note, lambda _: Status(429, formatdate(time.time() + 8) if as_date else 7), GOOD)
    assert ask(server.chat(fallbacks=["spare"])).model == "main"
    assert 5 < sum(clock.slept) <= 8
    assert [call.failure for call in server.calls] == ["rate_limit", ""]


def test_long_retry_after_goes_to_the_fallback_until_it_is_over(server, clock):
    server.script(Note, Status(429, 120))
    server.always(Note, GOOD)
    chat = server.chat(fallbacks=["spare"])
    assert [ask(chat).model, ask(chat).model] == ["spare", "spare"]
    assert sum(clock.slept) == 0
    clock.sleep(120)
    assert ask(chat).model == "main"


def test_endless_rate_limit_ends(server, clock):
    server.always(Note, Status(429))
    with pytest.raises(ModelError, match="rate_limit"):
        ask(server.chat())
    assert len(server.requests) == 3


@pytest.mark.parametrize(("status", "message"), [(401, "refused the key"), (404, "has no model 'main'")])
def test_wrong_key_or_model_in_an_interview_is_no_silent_fallback(server, status, message):
    main_fails(server, Status(status))
    with pytest.raises(SettingsError, match=message):
        ask(server.chat(fallbacks=["spare"]))
    assert len(server.requests) == len(server.calls) == 1


def test_step_has_its_own_model_and_a_named_model_has_no_fallback(server):
    main_fails(server, Status(500))
    chat = server.chat(steps={"answer_evaluator": "judge"}, fallbacks=["spare"])
    assert ask(chat, step=Agent.ANSWER_EVALUATOR).model == chat.model_for(Agent.ANSWER_EVALUATOR) == "judge"
    with pytest.raises(ModelError):
        ask(chat.using("main"))


def test_requests_per_minute_are_kept(server, clock):
    server.always(Note, GOOD)
    chat, waited = server.chat(requests_per_minute=2), []
    for _ in range(5):
        ask(chat)
        waited.append(round(sum(clock.slept) / 60))
    assert waited == [0, 0, 1, 1, 2]


def test_own_limiter_sees_every_request(server):
    server.script(Note, "broken", GOOD)
    turns = []
    client = ChatClient(server.settings(), limiter=lambda: turns.append(len(server.requests)))
    ask(client.bind(str, server.calls.append))
    assert turns == [0, 1]


def test_threads_get_their_own_answers_over_reused_connections(server):
    server.always(Note, lambda request: request.data)
    chat, texts = server.chat(), [str(number) for number in range(40)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda text: ask(chat, text).value.text, texts)) == texts
    assert len({request.port for request in server.requests}) <= 10
