"""Starts the dashboard: the models, the sample, the server and the signed-in link."""

import logging
import socket
import threading
import tomllib
import webbrowser
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from tqdm import tqdm

from interviewer import (
    InterviewerError,
    Language,
    SettingsError,
    Voice,
    Workspace,
    graph_diagram,
    install_command,
    load_models,
)

from .bridge import STATIC
from .desk import Desk
from .gate import Gate, Passes
from .hangul import font_routes
from .shell import draw, show_failure

_EVERY_ADDRESS = ("0.0.0.0", "::")
_JOBS_READ_AHEAD = 5
_SECRETS = "secrets.toml"


def serve(home: Path | None, *, host: str, port: int | None, sample: bool, browser: bool) -> None:
    _check_address(host, port)
    with closing(Desk(home)) as desk, suppress(KeyboardInterrupt):
        if (desk.path / _SECRETS).exists() and not find_spec("authlib"):
            raise SettingsError(f"{desk.path / _SECRETS} needs the sso extra: {install_command('sso')}")
        print("Loading the local models…", flush=True)
        load_models(*desk.run(_languages_in_use))
        if sample:
            desk.run(_add_sample)
        passes = Passes()

        @asynccontextmanager
        async def announce(_: object) -> AsyncIterator[None]:
            bound = st.get_option("server.port")
            passes.cookie += f"-{bound}"
            name = "127.0.0.1" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
            link = f"http://{name}:{bound}/?token={passes.token}"
            print(f"The dashboard is running. This link signs you in, so keep it private:\n\n  {link}\n")
            print("Press Ctrl+C to stop.", flush=True)
            # A daemon, so that Ctrl+C does not wait for the speech model's download.
            threading.Thread(target=_get_ready, args=[desk], daemon=True).start()
            if browser:
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
            yield

        names = {"localhost", host.lower(), socket.gethostname().lower()}
        gate = Middleware(Gate, passes, names, lambda: desk.settings.dashboard.public_url)
        app = st.App(
            partial(draw, desk, passes),
            routes=font_routes(),
            middleware=[gate],
            lifespan=announce,
            on_script_error=show_failure,
        )
        options = dict(_dotted(tomllib.loads((STATIC / "streamlit.toml").read_text(encoding="utf-8"))))
        options |= {"server.address": host, "secrets.files": [str(desk.path / _SECRETS)]}
        app.run(config=options if port is None else options | {"server.port": port})


def _check_address(host: str, port: int | None) -> None:
    """Before the models load, so that nobody waits for them to hear that the port is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port or 0), family=family).close()
    except OSError as error:
        raise SettingsError(
            f"Cannot listen on {host}, port {port or 8501}: {str(error.strerror).partition(' (')[0]}. "
            "Choose another --port or --host."
        ) from None


def _languages_in_use(workspace: Workspace) -> set[Language]:
    """Another language's models take seconds and hundreds of megabytes, so they wait for its first job."""
    return {job.language for job in workspace.jobs()} or {workspace.settings.dashboard.language}


def _add_sample(workspace: Workspace) -> None:
    if workspace.jobs():
        return
    with tqdm(desc="Interviewing the sample's fictional candidates", unit="candidate") as bar:

        def progress(done: int, total: int | None) -> None:
            bar.total, bar.n = total, done
            bar.refresh()

        workspace.add_sample(workspace.settings.dashboard.language, progress=progress)


def _get_ready(desk: Desk) -> None:
    """Whatever fails here is tried again when it is needed."""
    try:
        with desk.borrow() as workspace:
            workspace.resume_batches()
            # Loads LangGraph, which the first candidate would otherwise wait for.
            graph_diagram()
            for job in workspace.jobs()[:_JOBS_READ_AHEAD]:
                job.insights()
        if (voice := Voice(desk.settings)).available:
            voice.prepare()
    except InterviewerError as error:
        logging.getLogger("interviewer").warning("Not everything is ready: %s", error)


def _dotted(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _dotted(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value
