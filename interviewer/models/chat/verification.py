"""Finds a wrong key, model name or address before an interview starts."""

from pathlib import PureWindowsPath

from interviewer.errors import SettingsError

from .messages import Failure, Fault, Prompt
from .route import Line, WrongModelError
from .schema import Json

# The Responses API takes no lower limit.
_PING = Prompt([{"role": "user", "content": "Say OK."}], max_tokens=16)


def entry_for(model: str, listing: list[Json]) -> Json | None:
    """Ollama adds `:latest` to a name, and llama.cpp lists a model under its file's path."""
    for entry in listing:
        file = PureWindowsPath(entry["id"]).name if entry["id"].endswith(".gguf") else entry["id"]
        names = entry["id"], entry["id"].removesuffix(":latest"), file, file.removesuffix(".gguf")
        if model in (*names, *(entry.get("aliases") or ())):
            return entry
    return None


def verify(line: Line) -> None:
    """Raise SettingsError for a wrong key or name, and a Fault if the server gives no answer."""
    route, endpoint = line.route, line.route.endpoint
    try:
        listing = route.connection.listing()
    except Fault as fault:
        if fault.kind is Failure.UNREACHABLE:
            raise
        # A key may be allowed to chat but not to list, and some gateways have no list.
        listing = []
    listed = entry_for(endpoint.model, listing) is not None
    offered = tuple(entry["id"] for entry in listing)
    llama_cpp = any(entry.get("owned_by") == "llamacpp" for entry in listing)
    if llama_cpp and not listed:
        # It would answer to any name, and reports would then credit a model that never ran.
        raise route.wrong_model(offered)
    if listed and (endpoint.on_openai or endpoint.on_loopback) and not llama_cpp:
        return
    # Elsewhere a list proves little: llama.cpp and some gateways show it without a key, and Azure's
    # holds no deployments.
    try:
        line.note(line.send(lambda: _PING))
    except WrongModelError:
        raise route.wrong_model(() if listed or endpoint.on_azure else offered) from None
    except Fault as fault:
        if fault.kind is Failure.REFUSED:
            raise SettingsError(
                f"{endpoint.base_url} refuses even a plain request for {endpoint.model}; check that it is a "
                "chat model, and its key and reasoning_effort."
            ) from None
        if fault.kind is Failure.BROKEN_STREAM and not listing:
            raise Fault(Failure.UNREACHABLE) from None
        raise
