"""Who is looking at a staff page, and which jobs they may see."""

from dataclasses import dataclass

import streamlit as st

from interviewer import Job, Settings
from interviewer.data import Texts

from .gate import Passes
from .markup import heading, notice, show, tag

ALL_JOBS = "*"


@dataclass(frozen=True)
class Viewer:
    """Whoever came by the printed link has no `email`, and sees every job."""

    email: str = ""
    job_ids: tuple[str, ...] = (ALL_JOBS,)

    @property
    def sees_all(self) -> bool:
        return ALL_JOBS in self.job_ids

    def among(self, jobs: list[Job]) -> list[Job]:
        """A practice job belongs to whoever has the job that it was made from."""
        postings = {job.posting for job in jobs if job.id in self.job_ids}
        return [
            job
            for job in jobs
            if self.sees_all or job.id in self.job_ids or (job.practice and job.posting in postings)
        ]


def viewer(passes: Passes, settings: Settings) -> Viewer | None:
    """Asked on every run, so that taking someone off the list shuts the page they have open."""
    carried = passes.carried(st.context.cookies)
    if carried in passes.by_token:
        return Viewer()
    allowed = {email.casefold(): job_ids for email, job_ids in settings.dashboard.staff.items()}
    if (email := _email()) and email in allowed:
        if carried:
            passes.by_provider.add(carried)
        return Viewer(email, allowed[email])
    passes.withdraw(carried)
    return None


def sign_out(passes: Passes) -> None:
    passes.withdraw(passes.carried(st.context.cookies))
    if st.user.get("is_logged_in"):
        st.logout()
    else:
        st.rerun()


def show_sign_in(passes: Passes, say: Texts) -> None:
    show(heading(say("access.title")), tag("p", say("access.candidates")))
    if st.user.get("is_logged_in"):
        show(notice(say("access.not_listed", email=st.user.get("email") or "-")))
        if st.button(say("access.sign_out")):
            sign_out(passes)
        return
    show(tag("p", say("access.by_link")))
    if provider_is_set() and st.button(say("access.sign_in"), type="primary"):
        st.login()


def provider_is_set() -> bool:
    return st.secrets.load_if_toml_exists() and "auth" in st.secrets


def _email() -> str:
    """Some providers send no `email_verified`; one that calls the address unverified is believed."""
    trusted = st.user.get("is_logged_in") and str(st.user.get("email_verified")).lower() != "false"
    return str(st.user.get("email") or "").casefold() if trusted else ""
