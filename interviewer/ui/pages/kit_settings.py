"""The rest of a kit: weights and thresholds, the interviewer's persona, and the kit as a file."""

import streamlit as st

from interviewer import FixedAnswer, InputError, Job, Kit, points

from ..charts import bar
from ..controls import fresh_form, lines, problems, require, submitting, upload
from ..markup import chip, muted, section, show, table, tag
from ..visit import Visit
from .kit_questions import save

_SPARE_ANSWERS = 2


def show_weights(visit: Visit, job: Job, kit: Kit) -> None:
    say = visit.say
    show(bar(each.name, kit.share(each), f"{points(kit.share(each))}%") for each in kit.competencies)
    with st.form(f"weights-{job.id}-{kit.version}", enter_to_submit=False):
        show(muted(say("kit.weights_about")))
        edited = {}
        for number, old in enumerate(kit.competencies, 1):
            first, second, third = st.columns([2, 1, 1])
            edited[old.name] = {
                "name": first.text_input(say("kit.competency", number=number), old.name).strip(),
                "weight": second.number_input(
                    say("kit.weight", number=number),
                    min(old.weight, 0.01),
                    None,
                    float(old.weight),
                    5.0,
                    "%g",
                ),
                "minimum": third.number_input(
                    say("kit.minimum", number=number), 0.0, 100.0, 100.0 * old.minimum, 5.0, "%g"
                )
                / 100,
            }
        show(section(say("kit.rules")))
        first, second, third, fourth = st.columns(4, vertical_alignment="bottom")
        thresholds = {
            name: column.number_input(
                say(f"kit.{name}"), 0.0, 100.0, float(getattr(kit.thresholds, name)), 5.0, "%g"
            )
            for name, column in (("advance", first), ("hold", second))
        }
        limits = {
            name: column.number_input(say(f"kit.{name}"), 0, most, getattr(kit.limits, name))
            for name, column, most in (("follow_ups", third, 2), ("personal_questions", fourth, 5))
        }
        title = st.text_input(say("kit.job_title"), kit.title)
        company = st.text_input(say("kit.company"), kit.company)
        if st.form_submit_button(say("save"), type="primary"):
            with problems(visit):
                require(visit, say("kit.job_title"), title)
                require(visit, visit.label("label.competency"), *(each["name"] for each in edited.values()))
                changed = kit.replace(
                    title=title,
                    company=company.strip(),
                    competencies=[old.replace(**edited[old.name]) for old in kit.competencies],
                    questions=[q.replace(competency=edited[q.competency]["name"]) for q in kit.questions],
                    thresholds=thresholds,
                    limits=kit.limits.replace(**limits),
                )
                save(visit, job, changed)


def show_persona(visit: Visit, job: Job, kit: Kit) -> None:
    say, persona = visit.say, kit.persona
    with st.form(f"persona-{job.id}-{kit.version}", border=False, enter_to_submit=False):
        show(muted(say("kit.persona_about")))
        left, right = st.columns(2)
        changes = {
            "name": left.text_input(say("kit.persona_name"), persona.name).strip(),
            "tone": right.text_input(say("kit.tone"), persona.tone).strip(),
            "rules": lines(left.text_area(say("kit.persona_rules"), "\n".join(persona.rules))),
            "style_examples": lines(right.text_area(say("kit.examples"), "\n".join(persona.style_examples))),
        }
        show(section(say("kit.fixed"), say("kit.fixed_about")))
        pairs = []
        for number, old in enumerate((*persona.fixed_answers, *[None] * _SPARE_ANSWERS), 1):
            left, right = st.columns(2)
            asked = left.text_area(
                say("kit.fixed_question", number=number), old.question if old else "", height=68
            )
            answer = right.text_area(
                say("kit.fixed_answer", number=number), old.answer if old else "", height=68
            )
            pairs.append((asked.strip(), answer.strip()))
        if st.form_submit_button(say("save"), type="primary"):
            with problems(visit):
                if any(bool(asked) != bool(answer) for asked, answer in pairs):
                    raise InputError(say("kit.half_pair"))
                fixed = [FixedAnswer(question=asked, answer=answer) for asked, answer in pairs if asked]
                save(visit, job, kit.replace(persona=persona.replace(**changes, fixed_answers=fixed)))


def show_file(visit: Visit, job: Job, kit: Kit) -> None:
    say = visit.say
    left, right = st.columns(2, gap="large")
    with left:
        show(section(say("kit.file"), say("kit.file_about")))
        visit.download(
            say("kit.download"), f"{kit.title}-kit.yaml", lambda opened: opened.job(job.id).kit_yaml()
        )
        with fresh_form("kit") as form:
            file = st.file_uploader(say("kit.upload"), [".yaml", ".yml"], key=f"{form}-file")
            if st.form_submit_button(say("kit.replace")) and file:
                with submitting(visit, "kit"):
                    save(visit, job, upload(file))
        rows = (
            (each.version, visit.when(each.created_at), each.approved_by or chip(say("jobs.draft")))
            for each in reversed(job.versions)
        )
        show(table((visit.label("label.kit_version"), say("kit.made"), say("kit.approved_by")), rows))
    with right:
        show(section(say("kit.posting")), tag("div.document", job.posting))
