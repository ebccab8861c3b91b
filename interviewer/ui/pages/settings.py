"""Settings: the engine, what leaves the machine, and who may sign in."""

import os
import re
from collections.abc import Mapping
from typing import NoReturn
from urllib.parse import urlsplit

import streamlit as st

from interviewer import (
    OPENAI_URL,
    InputError,
    Language,
    Settings,
    Voice,
    Workspace,
    install_command,
    installed,
)
from interviewer.data import texts

from ..access import ALL_JOBS, provider_is_set
from ..controls import confirmed, distinct, problems, require, tab, with_progress
from ..markup import Content, bullets, chip, heading, muted, notice, section, show, table, tag
from ..visit import Visit

_EMBEDDED = "embedded"
_SITE = re.compile(r"https?://[\w.:\[\]-]+")
_TONES = {"ok": "good", "warning": "caution", "failed": "bad"}


def show_page(visit: Visit) -> None:
    show(heading(visit.say("settings.title"), str(visit.workspace.path)))
    tabs = {"engine": _engine, "workspace": _workspace, "people": _people}
    tabs[tab(visit, "settings", list(tabs))](visit, visit.workspace.settings)


def _apply(visit: Visit, changes: Mapping[str, object]) -> NoReturn:
    visit.workspace.configure(changes)
    visit.desk.reopen()
    visit.done("settings.saved")


def _engine(visit: Visit, settings: Settings) -> None:
    say, chat = visit.say, settings.chat
    left, right = st.columns(2, gap="large")
    with left:
        show(section(say("settings.engine")))
        engines = (_EMBEDDED, "chat")
        engine = st.radio(
            say("settings.engine"),
            engines,
            int(chat is not None),
            lambda name: say(f"settings.engines.{name}"),
            captions=[say(f"settings.about.{name}") for name in engines],
            label_visibility="collapsed",
        )
        if os.environ.get("INTERVIEWER_MODEL"):
            show(notice(say("settings.from_environment")))
        with st.form("engine", border=False, enter_to_submit=False):
            model, server = _EMBEDDED, ""
            if engine != _EMBEDDED:
                model = st.text_input(say("settings.model"), chat.model if chat else "").strip()
                server = st.text_input(
                    say("settings.server"), chat.base_url if chat else "", help=say("settings.server_help")
                ).strip()
                variable = chat.api_key_env if chat else "OPENAI_API_KEY"
                key = say(
                    "settings.key_set" if os.environ.get(variable) else "settings.key_unset",
                    variable=variable,
                )
                show(muted(key), notice(say("settings.consent_warning")))
            if st.form_submit_button(
                say("save" if engine == _EMBEDDED else "settings.test_and_save"), type="primary"
            ):
                with problems(visit):
                    require(visit, say("settings.model"), model)
                    _switch(visit, model, server)
    with right:
        show(section(say("settings.leaves")), _leaving(visit, settings))
        if chat and st.button(say("settings.test"), icon=":material/network_check:"):
            checks = with_progress(visit, say("settings.testing"), lambda opened, _: opened.doctor())
            rows = (
                (
                    chip(say(f"settings.check.{each.status}"), _TONES[each.status]),
                    [each.name, tag("small", each.model)],
                    visit.explain(each.detail),
                )
                for each in checks
            )
            show(table((), rows))


def _switch(visit: Visit, model: str, server: str) -> None:
    """A model that does not answer is never saved: it would stop the interviews that are going on."""
    if model == _EMBEDDED:
        _apply(visit, {"chat.model": model})
    server = server or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL
    with (
        st.spinner(visit.say("settings.testing")),
        Workspace(visit.workspace.path, model, base_url=server) as trial,
    ):
        trial.verify()
    _apply(visit, {"chat.model": model, "chat.base_url": server})


def _leaving(visit: Visit, settings: Settings) -> Content:
    say, chat, speech = visit.say, settings.chat, settings.speech
    hosts = ", ".join(dict.fromkeys(chat.endpoint(choice).host for choice in chat.choices)) if chat else ""
    text = "text_leaves" if settings.text_leaves_machine else "text_local" if chat else "text_stays"
    if not Voice(settings).available:
        audio = (
            say("settings.voice_off")
            if installed("voice")
            else say("settings.voice_missing", command=install_command("voice"))
        )
    elif speech.base_url:
        audio = say("settings.audio_leaves", host=urlsplit(speech.base_url).hostname)
    else:
        audio = say("settings.audio_stays")
    stores = settings.chroma_url or settings.database_url.get_secret_value()
    return [
        notice(
            say(f"settings.{text}", hosts=hosts), tone="caution" if settings.text_leaves_machine else "good"
        ),
        bullets(
            [
                audio,
                *([say("settings.own_servers")] if stores else []),
                say("settings.notion"),
                say("settings.downloads"),
            ]
        ),
    ]


def _workspace(visit: Visit, settings: Settings) -> None:
    say, languages = visit.say, list(Language)
    with st.form("workspace", border=False, enter_to_submit=False, width=640):
        address = (
            st.text_input(
                say("settings.public_url"),
                settings.dashboard.public_url,
                placeholder="https://",
                help=say("settings.public_url_help"),
            )
            .strip()
            .rstrip("/")
        )
        language = st.selectbox(
            say("settings.language"),
            languages,
            languages.index(settings.dashboard.language),
            lambda each: texts(each, "dashboard")("language_name"),
        )
        days = st.number_input(
            say("settings.invite_days"),
            min(settings.invite_days, 1.0),
            365.0,
            float(settings.invite_days),
            1.0,
            "%g",
        )
        kept = st.number_input(
            say("settings.retention"), 0.0, 36_500.0, float(settings.retention_days or 0), 30.0, "%g"
        )
        show(muted(say("settings.retention_warning")))
        voice = st.checkbox(say("settings.voice"), settings.speech.enabled)
        if st.form_submit_button(say("save"), type="primary"):
            with problems(visit):
                if address and not _SITE.fullmatch(address):
                    raise InputError(say("settings.bad_address"))
                changes = {
                    "dashboard.public_url": address,
                    "dashboard.language": language.value,
                    "invite_days": days,
                    "retention_days": kept or None,
                    "speech.enabled": voice,
                }
                _apply(visit, changes)


def _people(visit: Visit, settings: Settings) -> None:
    say = visit.say
    staff = {email.casefold(): list(job_ids) for email, job_ids in settings.dashboard.staff.items()}
    titles = {ALL_JOBS: say("settings.all_jobs")} | distinct(
        {j.id: j.title for j in visit.jobs if not j.practice}
    )
    show(muted(say("settings.people_about" if provider_is_set() else "settings.no_provider")))
    for email, job_ids in staff.items():
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            show(tag("b", email), " ", (chip(titles.get(job_id, job_id), "accent") for job_id in job_ids))
            if confirmed(
                say("remove"), say("settings.remove_warning"), say("settings.remove"), key=f"staff-{email}"
            ):
                _apply(
                    visit, {"dashboard.staff": {each: ids for each, ids in staff.items() if each != email}}
                )
    with st.form(f"staff-{len(staff)}", enter_to_submit=False):
        left, right = st.columns(2)
        email = left.text_input(say("settings.email")).strip().casefold()
        job_ids = right.multiselect(
            say("jobs.title"), list(titles), format_func=titles.__getitem__, placeholder=" "
        )
        if st.form_submit_button(say("settings.allow"), type="primary"):
            with problems(visit):
                if "@" not in email or not job_ids:
                    raise InputError(say("settings.bad_person"))
                _apply(visit, {"dashboard.staff": staff | {email: job_ids}})
