"""A kit's questions: read, edit, reorder and remove them, and try an answer against one."""

import streamlit as st

from interviewer import Criterion, InputError, Job, Kit, Origin, Question, QuestionKind, Upload, points

from ..controls import confirmed, lines, problems, require
from ..evidence import answer_text, findings, grade_chip
from ..kit_edits import free_id, moved, with_question, without_question
from ..markup import Content, bullets, chip, dotted, muted, section, show, tag
from ..visit import Visit

_EDITING = "editing"
_SPARE_CRITERIA = 2


def show_questions(visit: Visit, job: Job, kit: Kit) -> None:
    say = visit.say
    for number, question in enumerate(kit.questions, 1):
        _card(visit, job, kit, question, number)
    blank = Question(id=free_id(kit, "q"), text="?", kind=QuestionKind.SITUATIONAL, language=kit.language)
    _adder(visit, job, kit, blank, say("kit.add"))
    show(section(visit.label("heading.must_haves"), say("kit.must_haves_about")))
    for question in kit.must_haves:
        _card(visit, job, kit, question, 0)
    blank = blank.replace(id=free_id(kit, "m"), kind=QuestionKind.MUST_HAVE, origin=Origin.MUST_HAVE)
    _adder(visit, job, kit, blank, say("kit.add_must_have"))


def show_trial(visit: Visit, job: Job, kit: Kit) -> None:
    say, label = visit.say, visit.label
    questions = {question.id: question for question in (*kit.questions, *kit.must_haves)}
    show(muted(say("kit.try_about")))
    with st.form(f"try-{job.id}", border=False):
        chosen = st.selectbox(
            label("label.question"), list(questions), format_func=lambda key: questions[key].text
        )
        answer = st.text_area(label("label.answer"))
        if not st.form_submit_button(say("kit.try"), type="primary"):
            return
    require(visit, label("label.answer"), answer)
    with st.spinner(say("kit.trying")):
        judged = job.try_answer(questions[chosen], answer)
    left = tag("div", grade_chip(label, judged), answer_text(label, judged))
    show(tag("div.card.columns", left, tag("div", findings(label, judged))))


def save(visit: Visit, job: Job, kit: Kit | Upload) -> None:
    before = job.kit.version
    changed = job.update_kit(kit).version != before
    st.session_state.pop(_EDITING, None)
    visit.done("kit.saved" if changed else "kit.unchanged")


def criteria_list(visit: Visit, question: Question) -> Content:
    """With the follow-ups, because whoever approves a kit approves all that a candidate may be asked."""
    say = visit.say
    items = (
        [each.text, tag("small", say("kit.if_missing", probe=each.probe)) if each.probe else None]
        for each in question.criteria
    )
    return [
        [tag("small", say("kit.good_answer")), bullets(items)] if question.criteria else None,
        muted(say("kit.story")) if question.kind is QuestionKind.EXPERIENCE else None,
    ]


def _card(visit: Visit, job: Job, kit: Kit, question: Question, number: int) -> None:
    """A must-have has no number and no place in the order."""
    say, label, key = visit.say, visit.label, f"{job.id}-{question.id}"
    if st.session_state.get(_EDITING) == key:
        _form(visit, job, kit, question, new=False)
        return
    with st.container(border=True, key=f"question-{key}", gap="xsmall"), problems(visit):
        about = dotted(label(f"question_kind.{question.kind}"), question.topic, _share(visit, kit, question))
        show(
            tag("h3", f"{number}. " if number else "", question.text),
            muted(chip(question.competency, "accent"), about) if number else None,
            criteria_list(visit, question),
            (muted(chip(label("label.red_flag"), "bad"), flag) for flag in question.red_flags),
            muted(label("question.source", text=question.source)) if question.source else None,
        )
        with st.container(horizontal=True, gap="xsmall"):
            if st.button(say("kit.edit"), key=f"edit-{key}", icon=":material/edit:"):
                st.session_state[_EDITING] = key
                st.rerun()
            for name, step in (("up", -1), ("down", 1)) if number else ():
                stuck = not 1 <= number + step <= len(kit.questions)
                if st.button(
                    say(f"kit.{name}"),
                    key=f"{name}-{key}",
                    icon=f":material/arrow_{name}ward:",
                    disabled=stuck,
                ):
                    save(visit, job, moved(kit, question.id, step))
            removing = confirmed(
                say("remove"), say("kit.remove_warning"), say("kit.remove"), key=f"remove-{key}"
            )
        if removing:
            save(visit, job, without_question(kit, question.id))


def _share(visit: Visit, kit: Kit, question: Question) -> str:
    """Questions divide their competency's weight, so adding one makes its neighbours count for less."""
    weight = sum(kit.share(each) for each in kit.competencies if each.name == question.competency)
    sharing = sum(each.competency == question.competency for each in kit.questions)
    return visit.say("kit.share", share=points(weight / sharing)) if sharing else ""


def _adder(visit: Visit, job: Job, kit: Kit, blank: Question, label: str) -> None:
    key = f"{job.id}-new-{blank.origin}"
    if st.session_state.get(_EDITING) == key:
        _form(visit, job, kit, blank, new=True)
    elif st.button(label, icon=":material/add:"):
        st.session_state[_EDITING] = key
        st.rerun()


def _form(visit: Visit, job: Job, kit: Kit, question: Question, *, new: bool) -> None:
    say, label = visit.say, visit.label
    with st.form(f"question-{job.id}-{question.id}", enter_to_submit=False):
        changes: dict[str, object] = {
            "text": st.text_area(label("label.question"), "" if new else question.text, height=80),
            "rephrased": st.text_input(say("kit.rephrased"), question.rephrased),
        }
        if question.kind is not QuestionKind.MUST_HAVE:
            changes |= _placing(visit, kit, question)
        criteria = _criteria(visit, question)
        flags = st.text_area(say("kit.red_flags"), "\n".join(question.red_flags), height=68)
        with st.container(horizontal=True):
            saving = st.form_submit_button(say("save"), type="primary")
            if st.form_submit_button(say("cancel")):
                del st.session_state[_EDITING]
                st.rerun()
        if saving:
            with problems(visit):
                require(visit, label("label.question"), changes["text"])
                if not criteria:
                    raise InputError(say("kit.no_criterion"))
                edited = question.replace(**changes, criteria=criteria, red_flags=lines(flags))
                save(visit, job, with_question(kit, edited))


def _placing(visit: Visit, kit: Kit, question: Question) -> dict[str, object]:
    say, label = visit.say, visit.label
    names = [competency.name for competency in kit.competencies]
    kinds: list[QuestionKind] = [kind for kind in QuestionKind if kind is not QuestionKind.MUST_HAVE]
    first, second, third = st.columns(3)
    place = names.index(question.competency) if question.competency in names else 0
    competency = first.selectbox(
        label("label.competency"), names, place, accept_new_options=True, help=say("kit.new_competency")
    )
    return {
        "competency": (competency or names[place]).strip(),
        "kind": second.selectbox(
            say("kit.kind"), kinds, kinds.index(question.kind), lambda kind: label(f"question_kind.{kind}")
        ),
        "topic": third.text_input(say("kit.topic"), question.topic).strip(),
    }


def _criteria(visit: Visit, question: Question) -> list[Criterion]:
    say, criteria = visit.say, []
    show(muted(say("kit.criteria_about")))
    for number, old in enumerate((*question.criteria, *[None] * _SPARE_CRITERIA), 1):
        first, second, third = st.columns([5, 5, 2])
        text = first.text_input(say("kit.criterion", number=number), old.text if old else "")
        probe = second.text_input(say("kit.probe", number=number), old.probe if old else "")
        weight = old.weight if old else 1.0
        weight = third.number_input(
            say("kit.weight", number=number), min(weight, 0.1), None, weight, 0.5, "%g"
        )
        if text.strip():
            criteria.append(
                Criterion(text=text, probe=probe.strip(), weight=weight, aspect=old.aspect if old else None)
            )
    return criteria
