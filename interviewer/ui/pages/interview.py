"""Interview: start one here, lead one with the copilot, practise, or watch a candidate's."""

from collections.abc import Iterator

import streamlit as st

from interviewer import (
    DOCUMENT_FORMATS,
    InputError,
    Interview,
    Mode,
    Question,
    Status,
    Turn,
    Workspace,
    pasted,
)

from ..chat import Chat, reply_bubble
from ..controls import (
    confirmed,
    fresh_form,
    paged,
    redraw_when_changed,
    submitting,
    upload,
    with_progress,
)
from ..evidence import findings, grade_chip
from ..markup import (
    Content,
    bullets,
    chip,
    dotted,
    empty,
    heading,
    link,
    muted,
    notice,
    section,
    show,
    table,
    tag,
)
from ..visit import Visit
from .candidates import stage


def show_page(visit: Visit) -> None:
    interview = visit.chosen()
    if interview is None:
        show(heading(visit.say("interview.title"), visit.job.title))
        _start(visit)
        _running(visit)
        return
    say, row = visit.say, interview.row
    about = dotted(visit.label(f"mode.{row.mode}"), visit.job.title)
    show(link(say("interview.back"), "interview"), heading(visit.name(row), about))
    chat = Chat(visit.desk, interview, lambda opened: opened.interview(row.id), visit.language, visit.explain)
    if row.started_at is None and row.status is Status.INVITED:
        show(empty(say("interview.not_begun"), say("interview.not_begun_next")))
        redraw_when_changed(lambda: visit.desk.run(lambda opened: chat.find(opened).status), row.status)
    elif row.mode is Mode.COPILOT:
        _copilot(visit, interview, chat)
    elif row.consented_at or row.mode is Mode.TRANSCRIPT:
        _watch(visit, interview)
    else:
        _converse(visit, interview, chat)


def _start(visit: Visit) -> None:
    say, job = visit.say, visit.job
    modes = [Mode.PRACTICE] if job.practice else [Mode.COPILOT, Mode.INTERVIEW, Mode.PRACTICE]
    with fresh_form("interview") as form:
        mode = st.radio(
            say("interview.mode"),
            modes,
            format_func=lambda each: say(f"interview.modes.{each}"),
            captions=[say(f"interview.about.{each}") for each in modes],
        )
        left, right = st.columns(2)
        name = left.text_input(say("interview.name"), key=f"{form}-name")
        file = right.file_uploader(say("interview.resume"), DOCUMENT_FORMATS, key=f"{form}-file")
        if not st.form_submit_button(say("interview.start"), type="primary"):
            return
    resume, language = upload(file) if file else None, job.language

    def start(workspace: Workspace, _: object) -> str:
        used = job
        if mode is Mode.PRACTICE and not job.practice:
            used = workspace.add_job(pasted(job.posting), language=language, practice=True)
        return workspace.start_interview(used.id, resume, name=name.strip(), mode=mode).id

    with submitting(visit, "interview"):
        started = with_progress(visit, say("interview.preparing"), start)
        visit.go("interview", id=started)


def _running(visit: Visit) -> None:
    say = visit.say
    rows = [row for row in reversed(visit.job.interviews()) if stage(row) == "in_progress"]
    show(section(say("stage.in_progress"), "" if rows else say("interview.none_running")))
    if shown := paged(rows, "running"):
        cells = (
            (
                link(visit.name(row), "interview", id=row.id),
                visit.label(f"mode.{row.mode}"),
                visit.when(row.updated_at),
            )
            for row in shown
        )
        show(
            table(
                (
                    visit.label("ranking.column.candidate"),
                    visit.label("label.mode"),
                    say("candidates.updated"),
                ),
                cells,
            )
        )


def _converse(visit: Visit, interview: Interview, chat: Chat) -> None:
    """Whoever sits here is the candidate, so there are no grades, unless it is practice."""
    left, right = st.columns([3, 2], gap="large")
    with left:
        with st.container(height=460, border=False, autoscroll=True):
            turn = chat.waiting_turn(lambda: chat.transcript(thumbs=False))
            if turn is None:
                show(tag("div.bubble", interview.closing))
        if turn:
            chat.buttons(turn, person=False)
            chat.box(turn)
    with right:
        show(chat.progress() if turn else _over(visit, interview))
        if interview.row.mode is Mode.PRACTICE:
            show(section(visit.say("interview.feedback")), _feedback(visit, interview))


def _feedback(visit: Visit, interview: Interview) -> Content:
    feedback = interview.feedback
    if feedback is None:
        return muted(visit.say("interview.no_feedback"))
    return [
        grade_chip(visit.label, feedback),
        bullets((*feedback.met, *feedback.missing)),
        notice(feedback.advice, tone="accent"),
    ]


def _watch(visit: Visit, interview: Interview) -> None:
    say, row = visit.say, interview.row
    if going := stage(row) != "done":
        redraw_when_changed(lambda: visit.desk.run(lambda opened: opened.interview(row.id).row), row)
    if not interview.turns and going:
        show(empty(say("interview.preparing")))
        return
    left, right = st.columns([3, 2], gap="large")
    with left:
        with st.container(height=560, border=False, autoscroll=True):
            show(_graded_transcript(visit, interview))
            if going:
                show(tag("div.bubble", interview.turns[-1].turn.text))
        if going:
            _finish(visit, interview)
    with right:
        show(
            muted(say("interview.watching")) if going else _over(visit, interview),
            _standing(visit, interview),
        )


def _copilot(visit: Visit, interview: Interview, chat: Chat) -> None:
    def transcript() -> None:
        if len(interview.turns) > 1:
            with st.container(height=280, autoscroll=True):
                show(_graded_transcript(visit, interview))

    left, right = st.columns([3, 2], gap="large")
    with left:
        if turn := chat.waiting_turn(transcript):
            _next_question(visit, interview, chat, turn)
            _finish(visit, interview)
    with right:
        show(chat.progress() if turn else _over(visit, interview), _standing(visit, interview))


def _next_question(visit: Visit, interview: Interview, chat: Chat, turn: Turn) -> None:
    say, suggestions = visit.say, {f"{turn.id}:{n}": each for n, each in enumerate(interview.suggestions)}
    if visit.pressed in suggestions:
        st.session_state["suggestion"] = visit.pressed
        st.session_state[f"own-{turn.id}"] = ""
    place = st.container()
    own = st.text_input(say("interview.own"), key=f"own-{turn.id}").strip()
    chosen = st.session_state.get("suggestion", "")
    suggested = suggestions.get(chosen) or next(iter(suggestions.values()), "")
    asked = _scored_as(visit, interview, own, turn) if own else suggested
    buttons = (
        tag(
            "button.choice",
            tag(
                "small",
                say("interview.follow_up")
                if each.follow_up
                else dotted(visit.label(f"origin.{each.origin}"), each.competency),
            ),
            each.wording,
            type="button",
            data_press=key,
            aria_pressed=str(not own and each is asked).lower(),
        )
        for key, each in suggestions.items()
    )
    with place:
        show(section(say("interview.ask_next"), "" if suggestions else say("interview.all_asked")), buttons)
    if asked:
        chat.box(
            turn,
            lambda opened, answer: opened.interview(interview.id).record(asked, answer, turn_id=turn.id),
            say("interview.their_answer"),
        )


def _scored_as(visit: Visit, interview: Interview, own: str, turn: Turn) -> Question | str:
    """Words that may not be asked stay words, so that sending them shows the reason."""
    try:
        options = interview.placings(own)
    except InputError:
        return own
    names = [visit.label("origin.outside") if each.origin == "outside" else each.wording for each in options]
    chosen = st.selectbox(
        visit.say("interview.scored_as"), range(len(options)), 0, names.__getitem__, key=f"as-{turn.id}-{own}"
    )
    if options[chosen].origin == "outside":
        show(notice(visit.say("interview.unmatched"), tone="caution"))
    return options[chosen]


def _finish(visit: Visit, interview: Interview) -> None:
    say = visit.say
    if confirmed(
        say("interview.finish"),
        say("interview.finish_warning"),
        say("interview.finish_now"),
        key=f"end-{interview.id}",
        icon=":material/stop_circle:",
    ):
        with st.spinner(say("interview.finishing")):
            interview.finish()
        st.rerun()


def _graded_transcript(visit: Visit, interview: Interview) -> Iterator[Content]:
    led = interview.row.mode.led_by_person
    asked = {row.turn.id: row.turn.text for row in interview.turns}
    for exchange in interview.history:
        yield tag("div.bubble", exchange.question.wording if led else asked[exchange.reply.turn_id])
        yield reply_bubble(exchange.reply.text)
        if exchange.evaluation and exchange.question.origin != "must_have":
            yield tag("div.verdict", grade_chip(visit.label, exchange.evaluation))
        if exchange.question.origin == "outside":
            yield tag("div.verdict", chip(visit.label("origin.outside"), "caution"))
        if exchange.passed_on:
            yield tag("div.verdict", chip(visit.say("interview.for_staff"), "caution"))


def _standing(visit: Visit, interview: Interview) -> Iterator[Content]:
    say, checklist = visit.say, interview.checklist
    for evaluation in [exchange.evaluation for exchange in interview.history if exchange.evaluation][-1:]:
        yield (
            section(say("interview.latest")),
            grade_chip(visit.label, evaluation),
            findings(visit.label, evaluation),
        )
    if checklist:
        yield section(say("interview.checklist", done=sum(checklist.values()), total=len(checklist)))
        yield (chip(f"✓ {topic}", "good") if covered else chip(topic) for topic, covered in checklist.items())


def _over(visit: Visit, interview: Interview) -> Content:
    return empty(
        visit.say("interview.over"),
        link(visit.say("interview.to_report"), "report", "button", id=interview.id),
    )
