"""What a job draws on: the company's documents, and the question bank."""

import streamlit as st

from interviewer import DOCUMENT_FORMATS, Entry, Job, Kit, render_table

from ..controls import confirmed, fresh_form, paged, problems, submitting, upload, with_progress
from ..kit_edits import free_id, with_question
from ..markup import chip, dotted, empty, muted, notice, section, show, table, tag
from ..visit import Visit
from .kit_questions import criteria_list, save

_MATCHES = 8


def show_documents(visit: Visit, job: Job, kit: Kit) -> None:
    say = visit.say
    show(muted(say("documents.about")))
    for name in job.documents:
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            show(tag("b", name))
            if confirmed(
                say("remove"), say("documents.warning"), say("documents.remove"), key=f"document-{name}"
            ):
                job.remove_document(name)
                visit.done("documents.removed")
    with fresh_form("documents") as form:
        files = st.file_uploader(say("documents.upload"), DOCUMENT_FORMATS, True, key=f"{form}-files")
        if st.form_submit_button(say("documents.add"), type="primary") and files:
            with submitting(visit, "documents"), st.spinner(say("documents.adding")):
                for file in files:
                    job.add_document(upload(file))
                visit.done("documents.added")


def show_bank(visit: Visit, job: Job, kit: Kit) -> None:
    say = visit.say
    query = st.text_input(say("bank.search"), icon=":material/search:", placeholder=say("bank.hint"))
    if visit.viewer.sees_all:
        with st.expander(say("bank.own"), key="own-questions"):
            _upload(visit)
    if query.strip():
        with st.spinner(say("bank.searching")):
            matches = visit.workspace.bank.search(query, kit.language, _MATCHES)
        for match in matches:
            _entry(visit, job, kit, match.entry)
    elif own := [entry for entry in visit.workspace.bank.entries(kit.language) if entry.own]:
        show(section(say("bank.own_title"), say("bank.own_next")))
        for entry in paged(own, "own"):
            _entry(visit, job, kit, entry)
    else:
        show(empty(say("bank.empty"), say("bank.empty_next")))


def _entry(visit: Visit, job: Job, kit: Kit, entry: Entry) -> None:
    say, question, competency = visit.say, entry.question(kit.language), entry.competency(kit.language)
    about = dotted(visit.label(f"question_kind.{entry.kind}"), say("bank.yours") if entry.own else "")
    with st.container(border=True, gap="xsmall"), problems(visit):
        show(
            tag("h3", question.text),
            muted(chip(competency, "accent"), about),
            criteria_list(visit, question),
        )
        present = any(each.text == question.text for each in kit.questions)
        with st.container(horizontal=True):
            adding = st.button(
                say("bank.present" if present else "bank.use"), key=f"use-{entry.id}", disabled=present
            )
            removable = entry.own and visit.viewer.sees_all
            if removable and confirmed(
                say("remove"), say("bank.warning"), say("bank.remove"), key=f"entry-{entry.id}"
            ):
                visit.workspace.bank.remove(entry.id)
                visit.done("bank.removed")
        if adding:
            save(
                visit, job, with_question(kit, question.replace(id=free_id(kit, "q"), competency=competency))
            )


def _upload(visit: Visit) -> None:
    say = visit.say
    show(muted(say("bank.own_about")))
    visit.download(
        say("bank.example"), "questions.csv", lambda _: render_table(say["bank.example_rows"], ".csv")
    )
    with st.form("bank", border=False):
        file = st.file_uploader(say("bank.upload"), [".yaml", ".yml", ".csv", ".xlsx", ".jsonl"])
        if st.form_submit_button(say("bank.add")) and file:
            with problems(visit):
                given = upload(file)
                added = with_progress(visit, say("bank.adding"), lambda opened, _: opened.bank.add(given))
                counts = say("bank.added", added=len(added.entries), refused=len(added.refused))
                refused = ((each.place, each.question, visit.explain(each.reason)) for each in added.refused)
                show(notice(counts, tone="caution" if added.refused else "good"), table((), refused))
