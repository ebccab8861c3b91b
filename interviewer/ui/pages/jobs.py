"""Jobs: from a posting to a kit that staff have reviewed and approved."""

import streamlit as st

from interviewer import DOCUMENT_FORMATS, InputError, Language, pasted
from interviewer.data import texts

from ..controls import fresh_form, submitting, tab, upload, with_progress
from ..markup import chip, dotted, heading, link, muted, notice, section, show, tag
from ..visit import Visit
from . import kit_knowledge, kit_questions, kit_settings

_TABS = {
    "questions": kit_questions.show_questions,
    "weights": kit_settings.show_weights,
    "try": kit_questions.show_trial,
    "persona": kit_settings.show_persona,
    "documents": kit_knowledge.show_documents,
    "bank": kit_knowledge.show_bank,
    "file": kit_settings.show_file,
}


def show_page(visit: Visit) -> None:
    if visit.viewer.sees_all and (not visit.jobs or "new" in st.query_params):
        _new_job(visit)
    else:
        _kit(visit)


def _new_job(visit: Visit) -> None:
    say = visit.say
    show(
        link(say("jobs.back"), "jobs") if visit.jobs else None,
        heading(say("jobs.new"), say("jobs.new_about")),
    )
    with fresh_form("job") as form:
        text = st.text_area(say("jobs.paste"), height=220, key=f"{form}-text")
        file = st.file_uploader(say("jobs.upload"), DOCUMENT_FORMATS, key=f"{form}-file")
        left, right = st.columns(2)
        names = {"": say("jobs.as_posting")} | {
            each.value: texts(each, "dashboard")("language_name") for each in Language
        }
        language = left.selectbox(say("jobs.language"), list(names), format_func=names.__getitem__)
        count = right.number_input(say("jobs.count"), 1, 30, 8)
        if st.form_submit_button(say("jobs.make"), type="primary"):
            with submitting(visit, "job"):
                if bool(file) == bool(text.strip()):
                    raise InputError(say("jobs.one_posting"))
                posting = upload(file) if file else pasted(text)
                job = with_progress(
                    visit,
                    say("jobs.making"),
                    lambda workspace, _: workspace.add_job(
                        posting, language=language or None, questions=count
                    ),
                )
                visit.done("jobs.made", "jobs", job=job.id)
    show(section(say("jobs.sample_title"), say("jobs.sample_about")))
    if st.button(say("jobs.sample"), icon=":material/science:"):
        job = with_progress(
            visit,
            say("jobs.sampling"),
            lambda workspace, progress: workspace.add_sample(visit.language, progress=progress),
        )
        visit.done("jobs.sampled", "compare", job=job.id)


def _kit(visit: Visit) -> None:
    say, job = visit.say, visit.job
    versions = job.versions
    kit, approver = versions[-1].kit, versions[-1].approved_by
    state = chip(say("jobs.approved"), "good") if approver else chip(say("jobs.draft"), "caution")
    facts = dotted(kit.company, say("jobs.facts", version=kit.version, count=len(kit.questions)))
    with st.container(horizontal=True, vertical_alignment="center"):
        show(
            heading(
                kit.title, [chip(visit.label("mode.practice"), "accent") if job.practice else state, facts]
            )
        )
        if visit.viewer.sees_all and st.button(say("jobs.new"), icon=":material/add:"):
            visit.go("jobs", new="1")
        # The key ties a press to the version that was on screen.
        if not (approver or job.practice) and st.button(
            say("jobs.approve"), type="primary", key=f"approve-{job.id}-{kit.version}"
        ):
            job.approve(version=kit.version, by=visit.by)
            visit.done("jobs.now_approved")
    if job.practice:
        show(muted(say("jobs.practice_about")))
    elif approver:
        show(tag("p", say("jobs.next"), " ", link(say("jobs.invite"), "candidates")))
    else:
        older = max((each.version for each in versions if each.approved_by), default=0)
        show(
            notice(
                say("jobs.older_in_use", version=older) if older else say("jobs.review"),
                *kit.notes,
                tone="accent",
            )
        )
    _TABS[tab(visit, "jobs", list(_TABS))](visit, job, kit)
