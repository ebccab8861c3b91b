"""Decides what a browser gets: a candidate's room, the sign-in page, or a staff page in its frame."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

import streamlit as st
from streamlit.navigation.page import Page

from interviewer import Job, Language, NotFoundError, Workspace
from interviewer.data import texts

from . import access, bridge, room
from .controls import pick, problems
from .desk import Desk
from .gate import Passes
from .markup import empty, heading, link, muted, notice, show
from .pages import batch, candidates, compare, insights, inspect, interview, jobs, report, settings
from .preferences import Preferences, prefer, preferences
from .visit import Visit

_NAME = "Interviewer"


@dataclass(frozen=True)
class StaffPage:
    """`blind` pages can hide names and scores. The others are shut during a blind review."""

    show: Callable[[Visit], None]
    icon: str
    needs_job: bool = True
    all_jobs_only: bool = False
    blind: bool = False


PAGES = {
    "jobs": StaffPage(jobs.show_page, "work", needs_job=False, blind=True),
    "candidates": StaffPage(candidates.show_page, "group", blind=True),
    "interview": StaffPage(interview.show_page, "forum"),
    "report": StaffPage(report.show_page, "description", blind=True),
    "compare": StaffPage(compare.show_page, "leaderboard"),
    "batch": StaffPage(batch.show_page, "stacks", needs_job=False),
    "insights": StaffPage(insights.show_page, "monitoring"),
    "inspect": StaffPage(inspect.show_page, "account_tree", needs_job=False),
    "settings": StaffPage(settings.show_page, "settings", needs_job=False, all_jobs_only=True, blind=True),
}


def draw(desk: Desk, passes: Passes) -> None:
    bridge.set_icon()
    with desk.borrow() as workspace:
        chosen = preferences(workspace.settings.dashboard.language)
        # The room comes first, so that a signed-in browser shows no more than a candidate's would.
        if room.is_asked_for():
            _without_menu()
            room.show_room(desk, workspace, passes)
        elif viewer := access.viewer(passes, workspace.settings):
            _staff(desk, workspace, passes, viewer, chosen)
        else:
            _without_menu()
            bridge.dress(_NAME, chosen.language, wide=False)
            access.show_sign_in(passes, texts(chosen.language, "dashboard"))


def show_failure(_: Exception) -> bool:
    """For a fault of ours. Its traceback goes to the terminal, and nothing of it to the page."""
    area, key = ("dashboard_room", "trouble") if room.is_asked_for() else ("dashboard", "fault")
    show(notice(*(texts(language, area)(key) for language in Language), tone="bad"))
    return True


def _nothing() -> None:
    """Streamlit's pages serve only as addresses and menu entries here."""


def _without_menu() -> None:
    st.navigation(
        [st.Page(_nothing, title=_NAME, url_path=path) for path in ("home", *PAGES, room.PATH)],
        position="hidden",
    )


def _staff(
    desk: Desk, workspace: Workspace, passes: Passes, viewer: access.Viewer, chosen: Preferences
) -> None:
    say = texts(chosen.language, "dashboard")
    pages = {
        name: st.Page(
            _nothing,
            title=say(f"{name}.title"),
            icon=f":material/{page.icon}:",
            url_path=name,
            default=name == "jobs",
            visibility="hidden" if page.all_jobs_only and not viewer.sees_all else "visible",
        )
        for name, page in PAGES.items()
    }
    name = st.navigation(list(pages.values()), expanded=True).url_path or "jobs"
    bridge.dress(f"{say(f'{name}.title')} · {_NAME}", chosen.language, wide=True)
    bridge.show_logo()
    visible = viewer.among(workspace.jobs())
    chosen = _follow_address(workspace, visible, name)
    with st.container(key="staff"):
        followed, pressed = bridge.mount(chosen.language, cookie=chosen.cookie)
        visit = Visit(desk, workspace, viewer, chosen, visible, pages, pressed)
        if followed:
            _follow_link(followed, pages)
        with st.sidebar:
            _sidebar(visit, passes, name)
        if done := st.session_state.pop("done", None):
            st.toast(done, icon=":material/check_circle:")
        with problems(visit):
            _page(visit, name)


def _follow_address(workspace: Workspace, visible: list[Job], name: str) -> Preferences:
    """An address may choose the job, by its id or by one of its interviews, and begin a blind review."""
    if st.session_state.get("place") != (place := (name, st.query_params.get("id"))):
        st.session_state.update(place=place, viewed={})
    if st.query_params.pop("blind", None):
        prefer(blind=True)
    job_id = st.query_params.pop("job", None)
    if "id" in st.query_params:
        with suppress(NotFoundError):
            job_id = workspace.interview(st.query_params["id"]).row.job_id
    return prefer(job=job_id) if any(job.id == job_id for job in visible) else prefer()


def _follow_link(address: str, pages: dict[str, Page]) -> None:
    parts = urlsplit(address)
    st.switch_page(pages.get(parts.path.strip("/"), pages["jobs"]), query_params=dict(parse_qsl(parts.query)))


def _sidebar(visit: Visit, passes: Passes, name: str) -> None:
    say, chosen = visit.say, visit.preferences
    if visit.jobs:
        titles = {j.id: say("practice_job", title=j.title) if j.practice else j.title for j in visit.jobs}
        if picked := pick(say("job"), titles, visit.job.id):
            visit.go(name, job=picked)
    if visit.viewer.email:
        show(muted(visit.viewer.email))
    changes = {
        "name": chosen.name
        if visit.viewer.email
        else st.text_input(say("your_name"), chosen.name, max_chars=80, placeholder=say("name_hint")),
        "blind": st.toggle(say("blind.toggle"), chosen.blind, help=say("blind.help")),
    }
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        language = st.segmented_control(
            say("language"),
            list(Language),
            default=chosen.language,
            required=True,
            format_func=lambda each: texts(each, "dashboard")("language_name"),
            label_visibility="collapsed",
        )
        if st.button(say("access.sign_out"), type="tertiary"):
            access.sign_out(passes)
    if prefer(language=language, **changes) != chosen:
        st.rerun()


def _page(visit: Visit, name: str) -> None:
    page, say = PAGES[name], visit.say
    title = heading(say(f"{name}.title"))
    if page.all_jobs_only and not visit.viewer.sees_all:
        show(title, empty(say("access.all_jobs_only")))
    elif visit.preferences.blind and not page.blind:
        show(
            title,
            empty(say("blind.shut"), say("blind.shut_next"), link(say("report.title"), "report", "button")),
        )
    elif not visit.jobs and not visit.viewer.sees_all:
        show(title, empty(say("no_job"), say("access.no_jobs")))
    elif page.needs_job and not visit.jobs:
        show(title, empty(say("no_job"), say("no_job_next"), link(say("jobs.new"), "jobs", "button")))
    else:
        page.show(visit)
