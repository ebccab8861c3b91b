"""Tries out each configured model: does its server really do what an interview needs?"""

import random
from collections.abc import Iterator
from contextlib import closing
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel

from interviewer.errors import SettingsError
from interviewer.state_contract import Value

from .chat import ChatClient
from .chat.messages import Completion, Failure, Fault, Prompt
from .chat.route import Line
from .chat.schema import form_of, json_in
from .chat.verification import entry_for, verify
from .settings import ChatSettings

# A long posting or resume, the instructions and a whole kit in reply.
NEEDED_CONTEXT = 8000

_LONGER_CONTEXT = (
    f"Give it {NEEDED_CONTEXT:,} or more: --ctx-size (llama.cpp), OLLAMA_CONTEXT_LENGTH (Ollama) "
    "or --max-model-len (vLLM)."
)
# Each is one token in every common vocabulary.
_FILLER = ("red", "old", "new", "big", "day", "man", "way", "end", "top", "low", "sea", "car")


class Status(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"


class Check(Value):
    """With a warning, interviews run, with less help from the model. `detail` says what to mend."""

    model: str
    name: str
    status: Status
    detail: str


class Probe(BaseModel):
    code: Literal["k7", "m3"]


def diagnose(settings: ChatSettings) -> tuple[Check, ...]:
    """Check every model that the settings name. Only made-up text is sent."""
    with closing(ChatClient(settings)) as client:
        return tuple(
            Check(model=choice.model, name=name, status=status, detail=detail)
            for choice in settings.choices
            for name, status, detail in _examine(Line(client.route(choice), "doctor", lambda call: None))
        )


def _examine(line: Line) -> Iterator[tuple[str, Status, str]]:
    trials = {
        "connection": _connection,
        "structured output": _structure,
        "tools": _tools,
        "context": _context,
    }
    for name, trial in trials.items():
        try:
            status, detail = trial(line)
        except SettingsError as error:
            status, detail = Status.FAILED, str(error)
        except Fault as fault:
            slow = fault.kind in (Failure.LATE, Failure.TIMEOUT, Failure.RESTING)
            mend = "raise first_token_timeout and timeout" if slow else "check base_url and the server's log"
            status, detail = (
                Status.FAILED,
                f"No answer from {line.route.endpoint.base_url} ({fault}); {mend}.",
            )
        yield name, status, detail
        if trial is _connection and status is Status.FAILED:
            return


def _say(line: Line, text: str) -> Completion:
    return line.send(lambda: Prompt([{"role": "user", "content": text}], max_tokens=16))


def _connection(line: Line) -> tuple[Status, str]:
    verify(line)
    completion = _say(line, "Say OK.")
    detail = f"Answered in {completion.seconds:.1f} s."
    if not completion.input_tokens:
        return Status.WARNING, f"{detail} It reports no token counts, so usage and cost stay unknown."
    return Status.OK, detail


def _structure(line: Line) -> tuple[Status, str]:
    """The prompt does not give the format, so only a server that applies the schema can pass."""
    messages = [{"role": "user", "content": "Reply in JSON."}]
    completion = line.send(lambda: Prompt(messages, 100, form_of(Probe).response_format))
    try:
        Probe.model_validate_json(json_in(completion.text))
    except ValueError:
        return (
            Status.FAILED,
            "The JSON schema is not applied, so many steps will fall back; update the server.",
        )
    return Status.OK, "Replies follow the JSON schema."


def _tools(line: Line) -> tuple[Status, str]:
    parameters = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
    function = {"name": "get_weather", "description": "Get the weather in a city.", "parameters": parameters}
    messages = [{"role": "user", "content": "What is the weather in Seoul? Use the tool."}]

    def prompt() -> Prompt:
        offered = line.route.connection.dialect.tools
        return Prompt(messages, 100, tools=[{"type": "function", "function": function}] if offered else [])

    if any(call.name == function["name"] for call in line.send(prompt).calls):
        return Status.OK, "The model calls tools."
    return Status.WARNING, (
        "No tool was called, so questions are written without look-ups. Choose a model with tool support, "
        "and start llama.cpp with --jinja or vLLM with --enable-auto-tool-choice and --tool-call-parser."
    )


def _context(line: Line) -> tuple[Status, str]:
    if stated := _stated_context(line):
        if stated < NEEDED_CONTEXT:
            return Status.FAILED, f"The context holds {stated:,} tokens. {_LONGER_CONTEXT}"
        return Status.OK, f"The server states a context of {stated:,} tokens."
    # Ollama cuts a long prompt without a word, which shows only in the count of tokens that it read.
    try:
        read = _say(line, " ".join(random.Random(0).choices(_FILLER, k=NEEDED_CONTEXT))).input_tokens
    except Fault as fault:
        if fault.kind is not Failure.CONTEXT:
            raise
        return Status.FAILED, f"A prompt of {NEEDED_CONTEXT:,} tokens was refused. {_LONGER_CONTEXT}"
    if not read:
        return Status.WARNING, "A long prompt was accepted, but the server does not say how much it read."
    if read < NEEDED_CONTEXT:
        return Status.FAILED, f"A long prompt was silently cut to {read:,} tokens. {_LONGER_CONTEXT}"
    return Status.OK, f"A prompt of {read:,} tokens was read whole."


def _stated_context(line: Line) -> int | None:
    """vLLM and llama.cpp list the context that they run with, which saves reading a long prompt on a CPU."""
    try:
        entry = entry_for(line.route.endpoint.model, line.route.connection.listing()) or {}
    except Fault:
        return None
    stated = entry.get("max_model_len") or (entry.get("meta") or {}).get("n_ctx")
    return stated if isinstance(stated, int) else None
