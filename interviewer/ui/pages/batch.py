"""Batch: transcripts or a table of answers, scored in the background whether or not a tab is open."""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from itertools import islice
from zipfile import ZipFile

import streamlit as st

from interviewer import (
    RANKING_FORMATS,
    READABLE_TABLES,
    TABLE_FORMATS,
    TRANSCRIPT_FORMATS,
    Batch,
    BatchKind,
    BatchRow,
    InputError,
    Workspace,
    render_table,
)

from ..charts import track
from ..controls import (
    confirmed,
    fresh_form,
    paged,
    redraw_when_changed,
    submitting,
    upload,
    with_progress,
)
from ..evidence import grade_chip
from ..markup import Content, chip, dotted, empty, heading, link, muted, notice, section, show, table, tag
from ..visit import Visit, file_name
from .compare import ranking_table

_PREVIEW = 25
_EXCERPT = 200


def show_page(visit: Visit) -> None:
    say, workspace = visit.say, visit.workspace
    workspace.resume_batches()
    job_ids = {job.id for job in visit.jobs}
    # A table of answers belongs to no job, so only those who see every job see it.
    batches = {
        batch: row
        for batch in workspace.batches()
        if (row := batch.row).job_id in job_ids or visit.viewer.sees_all
    }
    for batch, row in batches.items():
        if batch.id == st.query_params.get("batch"):
            _results(visit, batch, row)
            return
    show(heading(say("batch.title"), say("batch.about")))
    left, right = st.columns(2)
    with left:
        _transcripts(visit)
    if visit.viewer.sees_all:
        with right:
            _answers(visit)
    if not batches:
        show(empty(say("batch.none"), say("batch.none_next")))
        return
    show(section(say("batch.list")))
    shown = paged(list(batches.values()), "batches")
    show(
        table(
            (),
            (
                (
                    [
                        link(_name(visit, row), "batch", batch=row.id),
                        tag("small", visit.when(row.created_at)),
                    ],
                    _state(visit, row),
                    _progress(row),
                )
                for row in shown
            ),
        )
    )
    _follow(visit, shown)


def _transcripts(visit: Visit) -> None:
    say = visit.say
    with fresh_form("transcripts") as form:
        title = tag("h3", say("batch.kind.evaluate"))
        if not visit.jobs or visit.job.practice:
            show(title, muted(say("batch.needs_job")))
            st.form_submit_button(say("batch.evaluate"), disabled=True)
            return
        job = visit.job
        show(title, muted(say("batch.evaluate_about", job=job.title)))
        files = st.file_uploader(say("batch.transcripts"), TRANSCRIPT_FORMATS, True, key=f"{form}-files")
        speaker = st.text_input(
            say("batch.speaker"), help=say("batch.speaker_help"), key=f"{form}-speaker"
        ).strip()
        if st.form_submit_button(say("batch.evaluate"), type="primary"):
            uploads = list(map(upload, files))
            _submit(
                visit,
                "transcripts",
                bool(files),
                lambda opened: opened.submit_evaluate(job.id, uploads, candidate=speaker or None),
            )


def _answers(visit: Visit) -> None:
    say = visit.say
    with fresh_form("answers") as form:
        show(tag("h3", say("batch.kind.grade")), muted(say("batch.grade_about")))
        file = st.file_uploader(say("batch.table"), READABLE_TABLES, key=f"{form}-file")
        if st.form_submit_button(say("batch.grade"), type="primary"):
            _submit(
                visit, "answers", bool(file), lambda opened: opened.submit_grade(upload(file) if file else ())
            )


def _submit(visit: Visit, form: str, has_files: bool, submit: Callable[[Workspace], Batch]) -> None:
    with submitting(visit, form):
        if not has_files:
            raise InputError(visit.say("no_file"))
        batch = with_progress(visit, visit.say("batch.reading"), lambda opened, _: submit(opened))
        visit.done("batch.submitted", "batch", batch=batch.id)


def _results(visit: Visit, batch: Batch, row: BatchRow) -> None:
    say = visit.say
    about = [_state(visit, row), dotted(visit.when(row.created_at), row.judge)]
    show(link(say("batch.back"), "batch"), heading(_name(visit, row), about), _progress(row))
    if not row.finished:
        waiting = say("batch.other_judge") if row.judge != visit.workspace.judge and not batch.queued else ""
        show(
            notice(visit.explain(row.error) or waiting, tone="bad"),
            muted(say("batch.needs_worker" if batch.queued else "batch.may_close")),
        )
        _follow(visit, [row])
    with st.container(horizontal=True):
        resuming = row.error and st.button(say("batch.resume"), type="primary")
        if row.done:
            _downloads(visit, row)
        deleting = confirmed(
            say("batch.delete"),
            say(f"batch.delete_warning.{row.kind}"),
            say("batch.delete_now"),
            key=f"delete-{row.id}",
            icon=":material/delete:",
        )
    if resuming:
        batch.resume()
        st.rerun()
    if deleting:
        batch.delete()
        visit.done("batch.deleted", "batch")
    if row.done and row.kind is BatchKind.EVALUATE:
        show(ranking_table(visit, paged(batch.evaluated().ranking.rows, "evaluated")))
    elif row.done:
        fallbacks = batch.fallbacks
        show(
            notice(say("batch.fallbacks", judge=row.judge, count=fallbacks)) if fallbacks else None,
            _graded(visit, batch),
            muted(say("batch.preview", count=_PREVIEW)) if row.done > _PREVIEW else None,
        )


def _graded(visit: Visit, batch: Batch) -> Content:
    label = visit.label
    rows = (
        (
            each.id,
            each.question[:_EXCERPT],
            each.answer[:_EXCERPT] + "…" * (len(each.answer) > _EXCERPT),
            [
                grade_chip(label, each),
                tag("small", visit.explain(each.error) or (each.reason and label(f"reason.{each.reason}"))),
            ],
        )
        for each in islice(batch.graded(), _PREVIEW)
    )
    return table(("", label("label.question"), label("label.answer"), label("label.score")), rows)


def _downloads(visit: Visit, row: BatchRow) -> None:
    def results(workspace: Workspace, suffix: str) -> bytes:
        batch = workspace.batch(row.id)
        if row.kind is BatchKind.GRADE:
            return render_table(batch.graded(), suffix)
        return batch.evaluated().ranking.render(suffix)

    def reports(workspace: Workspace) -> bytes:
        with ZipFile(packed := BytesIO(), "w") as archive:
            for number, ranked in enumerate(workspace.batch(row.id).evaluated().ranking.rows, 1):
                if ranked.interview_id:
                    pdf = workspace.interview(ranked.interview_id).export(".pdf", by=visit.by)
                    archive.writestr(file_name(f"{number}-{ranked.candidate}.pdf"), pdf)
        return packed.getvalue()

    for suffix in TABLE_FORMATS if row.kind is BatchKind.GRADE else RANKING_FORMATS:
        visit.download(suffix[1:].upper(), f"results{suffix}", partial(results, suffix=suffix))
    if row.kind is BatchKind.EVALUATE:
        visit.download(visit.say("batch.reports"), "reports.zip", reports)


def _name(visit: Visit, row: BatchRow) -> str:
    return dotted(visit.say(f"batch.kind.{row.kind}"), row.name)


def _state(visit: Visit, row: BatchRow) -> Content:
    state, tone = (
        ("done", "good") if row.finished else ("stopped", "bad") if row.error else ("running", "accent")
    )
    failed = chip(visit.say("batch.failed", count=row.failed), "caution") if row.failed else None
    return chip(visit.say(f"batch.state.{state}"), tone), failed


def _progress(row: BatchRow) -> Content:
    return tag(
        "div.progress.accent",
        track(row.done / (row.total or 1)),
        tag("small", f"{row.done:,} / {row.total:,}"),
    )


def _follow(visit: Visit, rows: Sequence[BatchRow]) -> None:
    if running := {row.id for row in rows if not (row.finished or row.error)}:
        redraw_when_changed(
            lambda: visit.desk.run(
                lambda opened: [each.row for each in opened.batches() if each.id in running]
            ),
            [row for row in rows if row.id in running],
        )
