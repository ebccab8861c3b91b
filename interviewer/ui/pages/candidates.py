"""Candidates: resumes in, invite links out, and how far everyone is. It shows no scores."""

import json
from collections import Counter
from datetime import UTC, datetime

import streamlit as st

from interviewer import (
    DOCUMENT_FORMATS,
    InputError,
    Interview,
    InterviewRow,
    Mode,
    Progress,
    Status,
    Upload,
    Workspace,
    render_table,
)

from ..bridge import copy_button
from ..controls import (
    confirmed,
    fresh_form,
    lines,
    paged,
    problems,
    submitting,
    upload,
    with_progress,
)
from ..markup import (
    Content,
    chip,
    empty,
    heading,
    link,
    muted,
    notice,
    section,
    show,
    table,
    tag,
    tile,
    tiles,
)
from ..room import invite_link
from ..visit import Visit

_STAGES = ("invited", "in_progress", "done")


def stage(row: InterviewRow) -> str:
    if row.status is Status.INVITED:
        return "queued" if row.mode is Mode.TRANSCRIPT else "invited"
    return "done" if row.status in (Status.CLOSING, Status.FINISHED) else "in_progress"


def show_page(visit: Visit) -> None:
    if interview := visit.chosen():
        _candidate(visit, interview)
        return
    say, job = visit.say, visit.job
    rows = job.interviews()[::-1]
    show(heading(say("candidates.title"), job.title))
    if any(version.approved_by for version in job.versions) and not job.practice:
        with st.expander(say("candidates.add"), expanded=not rows, icon=":material/person_add:"):
            _add(visit)
    elif not job.practice:
        show(
            notice(
                [say("candidates.approve_first"), " ", link(say("candidates.review"), "jobs")], tone="accent"
            )
        )
    show(notice(*st.session_state.pop("unread", ()), tone="bad"))
    if rows:
        _list(visit, rows)
    else:
        show(
            empty(
                say("candidates.none"), say("jobs.practice_about" if job.practice else "candidates.none_next")
            )
        )


def _add(visit: Visit) -> None:
    say, job_id = visit.say, visit.job.id
    with fresh_form("resumes", border=False) as form:
        files = st.file_uploader(say("candidates.resumes"), DOCUMENT_FORMATS, True, key=f"{form}-files")
        names = st.text_area(say("candidates.names"), height=68, key=f"{form}-names")
        if not st.form_submit_button(say("candidates.invite"), type="primary"):
            return
    people: list[Upload | str] = [*map(upload, files), *lines(names)]

    def invite(workspace: Workspace, progress: Progress) -> list[str]:
        unread = []
        for done, person in enumerate(people):
            progress(done, len(people))
            try:
                if isinstance(person, str):
                    workspace.invite(job_id, name=person)
                else:
                    workspace.invite(job_id, person)
            except InputError as error:
                unread.append(visit.explain(error))
        return unread

    with submitting(visit, "resumes"):
        if not people:
            raise InputError(say("candidates.nobody"))
        if unread := with_progress(visit, say("candidates.reading"), invite):
            st.session_state["unread"] = [
                say("candidates.unread", count=len(unread), total=len(people)),
                *unread,
            ]
        if len(unread) < len(people):
            visit.done("candidates.added")
        st.rerun()


def _list(visit: Visit, rows: list[InterviewRow]) -> None:
    say, counts = visit.say, Counter(map(stage, rows))
    waiting_on_staff = _waiting_on_staff(visit, rows)
    attention = waiting_on_staff | {row.id for row in rows if row.warnings and not row.decision}
    show(
        tiles(
            (tile(say(f"stage.{name}"), counts[name]) for name in _STAGES),
            tile(say("stage.attention"), len(attention)),
        )
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        wanted = st.segmented_control(
            say("candidates.filter"),
            ("all", *_STAGES, "attention"),
            default="all",
            required=True,
            format_func=lambda name: say(f"stage.{name}"),
            label_visibility="collapsed",
        )
        search = st.text_input(
            say("candidates.search"),
            placeholder=say("candidates.search"),
            icon=":material/search:",
            label_visibility="collapsed",
        )
        if not visit.preferences.blind and (waiting := [row for row in rows if _open_link(visit, row)]):
            links = [{"candidate": row.candidate, "link": _open_link(visit, row)} for row in waiting]
            visit.download(say("candidates.links"), "invites.csv", lambda _: render_table(links, ".csv"))
    found = [
        row
        for row in rows
        if (wanted in ("all", stage(row)) or (wanted == "attention" and row.id in attention))
        and search.strip().casefold() in visit.name(row).casefold()
    ]
    place = st.container()
    header = (visit.label("ranking.column.candidate"), say("candidates.stage"), say("candidates.updated"), "")
    shown = [_row(visit, row, waiting_on_staff) for row in paged(found, "candidates")]
    with place:
        show(
            table(header, shown, "people") if shown else muted(say("candidates.no_match")),
            _reach(visit) if counts["invited"] else None,
        )


def _waiting_on_staff(visit: Visit, rows: list[InterviewRow]) -> set[str]:
    """Someone who has asked for a person may be waiting mid-interview, before there is any report."""
    asking = {moment.interview_id for moment in visit.job.insights().for_staff}
    return {
        row.id
        for row in rows
        if not row.decision and (row.id in asking or (row.summary and row.summary.needs_attention))
    }


def _row(visit: Visit, row: InterviewRow, waiting_on_staff: set[str]) -> tuple[Content, ...]:
    say, now, address = visit.say, stage(row), _open_link(visit, row)
    chips = [
        chip(say(f"stage.{now}"), now if now in ("done", "in_progress") else None),
        chip(say("candidates.link_closed"), "caution") if now == "invited" and not address else None,
        chip(say("candidates.warnings", count=len(row.warnings)), "caution") if row.warnings else None,
        chip(say("candidates.to_read"), "caution") if row.id in waiting_on_staff else None,
    ]
    if row.decision and not visit.preferences.blind:
        chips.append(chip(visit.label(f"outcome.{row.decision.outcome}"), row.decision.outcome))
    actions = [
        copy_button(say("candidates.copy"), say("candidates.copied"), address) if address else None,
        link(say("candidates.watch"), "interview", id=row.id) if now == "in_progress" else None,
        link(say("report.title"), "report", id=row.id) if now == "done" else None,
        link(say("candidates.rate"), "report", id=row.id, blind="1") if now == "done" else None,
    ]
    return (
        link(visit.name(row), "candidates", id=row.id),
        chips,
        visit.when(row.updated_at),
        tag("div.row", actions),
    )


def _open_link(visit: Visit, row: InterviewRow) -> str:
    valid = row.invite_expires_at and row.invite_expires_at > datetime.now(UTC) and stage(row) != "done"
    return invite_link(visit.address, row.invite) if row.invite and valid else ""


def _reach(visit: Visit) -> Content:
    local = visit.address.partition("://")[2].startswith(("127.", "localhost", "[::1]"))
    return muted(visit.say("candidates.local_links")) if local else None


def _candidate(visit: Visit, interview: Interview) -> None:
    say, row = visit.say, interview.row
    _, chips, _, actions = _row(visit, row, _waiting_on_staff(visit, [row]))
    show(
        link(say("candidates.back"), "candidates"),
        heading(visit.name(row), [chips, visit.job.title]),
        actions,
    )
    left, right = st.columns([3, 2], gap="large")
    with left:
        show(section(say("candidates.read")))
        if visit.preferences.blind:
            show(muted(say("blind.shut")))
        else:
            resume = interview.resume
            show(
                notice(*row.warnings),
                tag("div.document", resume) if resume else muted(say("candidates.no_resume")),
            )
    with right, problems(visit):
        if row.mode is Mode.INTERVIEW and stage(row) != "done":
            _invite(visit, interview, row)
        _rights(visit, row)


def _invite(visit: Visit, interview: Interview, row: InterviewRow) -> None:
    say, address = visit.say, _open_link(visit, row)
    show(section(say("candidates.link")))
    if address and row.invite_expires_at:
        expiry = say("candidates.expires", at=visit.when(row.invite_expires_at))
        show(tag("div.document", address), muted(expiry), _reach(visit))
    else:
        show(muted(say("candidates.no_link")))
    with st.container(horizontal=True):
        if st.button(say("candidates.renew"), help=say("candidates.renew_help")):
            interview.invite()
            visit.done("candidates.renewed")
        if address and st.button(say("candidates.revoke")):
            interview.revoke()
            visit.done("candidates.revoked")


def _rights(visit: Visit, row: InterviewRow) -> None:
    """A candidate's data spans all their interviews, so these need the right to see every one."""
    say, visible = visit.say, {job.id for job in visit.jobs}
    show(section(say("candidates.data"), say("candidates.data_about")))
    if any(each.job_id not in visible for each in visit.workspace.interviews(candidate=row.candidate_id)):
        show(muted(say("access.all_jobs_only")))
        return

    def exported(workspace: Workspace) -> str:
        return json.dumps(
            workspace.export_candidate(row.candidate_id, by=visit.by), ensure_ascii=False, indent=2
        )

    with st.container(horizontal=True):
        if not visit.preferences.blind:
            visit.download(say("candidates.export"), f"candidate-{row.candidate_id}.json", exported)
        erasing = confirmed(
            say("candidates.erase"),
            say("candidates.erase_warning"),
            say("candidates.erase_now"),
            key=f"erase-{row.id}",
            icon=":material/delete:",
        )
    if erasing:
        with_progress(
            visit, say("candidates.erasing"), lambda opened, _: opened.erase(row.candidate_id, by=visit.by)
        )
        visit.done("candidates.erased", "candidates")
