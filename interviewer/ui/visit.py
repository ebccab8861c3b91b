"""What a staff page is given: the workspace, who is looking, and the job that they have chosen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from typing import NoReturn
from urllib.parse import urlsplit

import streamlit as st
from streamlit.navigation.page import Page

from interviewer import Interview, InterviewRow, Job, Language, NotFoundError, Report, Workspace
from interviewer.data import Texts, texts

from .access import Viewer
from .desk import Desk
from .preferences import Preferences
from .translation import translated


@dataclass(frozen=True)
class Visit:
    desk: Desk
    workspace: Workspace
    viewer: Viewer
    preferences: Preferences
    jobs: list[Job]
    pages: Mapping[str, Page]
    pressed: str

    @property
    def language(self) -> Language:
        return self.preferences.language

    @property
    def say(self) -> Texts:
        return texts(self.language, "dashboard")

    @property
    def label(self) -> Texts:
        """The words that the reports use, so that the screen and the files agree."""
        return texts(self.language, "report")

    @property
    def by(self) -> str | None:
        """The name for the log. None is the system's user, until a name has been given."""
        return self.viewer.email or self.preferences.name.strip() or None

    @property
    def job(self) -> Job:
        """The chosen one, or else the newest that is not for practice."""
        return min(self.jobs, key=lambda job: (job.id != self.preferences.job, job.practice))

    @property
    def address(self) -> str:
        """Where a candidate's browser finds this dashboard."""
        here = urlsplit(st.context.url or "")
        return self.workspace.settings.dashboard.public_url.rstrip("/") or f"{here.scheme}://{here.netloc}"

    def interview(self, interview_id: str) -> Interview:
        """The only way that a page opens an interview. Another job's reads as one that does not exist."""
        interview = self.workspace.interview(interview_id)
        if all(job.id != interview.row.job_id for job in self.jobs):
            raise NotFoundError(f"There is no interview {interview_id!r} in this workspace.")
        return interview

    def chosen(self) -> Interview | None:
        """The interview that the address names."""
        return self.interview(st.query_params["id"]) if "id" in st.query_params else None

    def report(self, interview: Interview) -> Report:
        """Fetching a report logs a view, so it is kept until it changes or the reader leaves the page."""
        viewed: dict[object, Report] = st.session_state["viewed"]
        view = (interview.id, interview.row.updated_at, self.preferences.blind, self.by)
        if view not in viewed:
            viewed[view] = interview.report(blind=self.preferences.blind, by=self.by)
        return viewed[view]

    def explain(self, error: object) -> str:
        return translated(str(error), self.language)

    def name(self, row: InterviewRow) -> str:
        return row.candidate if row.candidate and not self.preferences.blind else row.alias

    def when(self, at: datetime) -> str:
        """On the reader's own clock."""
        zone = timezone(-timedelta(minutes=st.context.timezone_offset or 0))
        return f"{at.astimezone(zone):%Y-%m-%d %H:%M}".replace("-", "\u2011").replace(" ", "\xa0")

    def go(self, page: str, **query: str) -> NoReturn:
        st.switch_page(self.pages[page], query_params=query)

    def done(self, key: str, page: str = "", /, **query: str) -> NoReturn:
        """Confirm an action, and draw the page again or move to another."""
        st.session_state["done"] = self.say(key)
        if page:
            self.go(page, **query)
        st.rerun()

    def download(self, label: str, name: str, make: Callable[[Workspace], bytes | str]) -> None:
        """The file is made only when it is asked for."""
        st.download_button(
            label,
            lambda: self.desk.run(make),
            file_name=file_name(name),
            on_click="ignore",
            icon=":material/download:",
            key=f"download-{name}",
        )


def file_name(name: str) -> str:
    return "".join(c if c.isalnum() or c in "-." else "_" for c in name)
