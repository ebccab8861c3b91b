"""Report: one interview's scores with their evidence, and what people make of them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

import streamlit as st

from interviewer import (
    REPORT_FORMATS,
    AnswerReport,
    Block,
    Interview,
    Report,
    Workspace,
    points,
    report_page,
)
from interviewer.reports.layout import must_have_result

from ..charts import bar
from ..controls import pick, problems, tab, with_progress
from ..evidence import drawn, findings
from ..markup import Content, chip, empty, heading, link, muted, notice, section, show, table, tag
from ..visit import Visit
from . import review
from .candidates import stage

_COPIES_NAMED = 3
_LOG_LINES = 25


def show_page(visit: Visit) -> None:
    say, interview = visit.say, visit.chosen()
    done = {row.id: visit.name(row) for row in reversed(visit.job.interviews()) if stage(row) == "done"}
    if interview is None and done:
        interview = visit.interview(next(iter(done)))
        # Otherwise the page would turn to the next person who finishes, under the reader's hands.
        st.query_params["id"] = interview.id
        st.session_state["place"] = ("report", interview.id)
    if interview is None or interview.id not in done:
        onward = link(say("candidates.title"), "candidates", "button")
        show(
            heading(say("report.title"), visit.job.title),
            empty(say("report.none"), say("report.none_next"), onward),
        )
        return
    with st.spinner(say("report.writing")):
        report = visit.report(interview)
    unrated = visit.preferences.blind and not (visit.by and interview.ratings(by=visit.by))
    title, chooser, exports = st.columns([5, 3, 2], vertical_alignment="bottom")
    with title:
        show(heading(done[interview.id], report.job))
    with chooser:
        if picked := pick(visit.label("ranking.column.candidate"), done, interview.id):
            visit.go("report", id=picked)
    if unrated:
        review.rate(visit, interview, report)
        return
    with exports, st.popover(say("report.download"), icon=":material/download:", width="stretch"):
        _exports(visit, interview, done[interview.id])
    summary, questions, rest = _parts(visit, report)
    match tab(visit, "report", ("summary", "answers", "review", "record")):
        case "summary":
            show(map(drawn, summary), _question_chart(visit, report))
        case "answers":
            conversation = link(say("report.conversation"), "interview", id=interview.id)
            show(muted(visit.label("question.highlights"), " ", conversation))
            for answer, blocks in zip(report.answers, questions, strict=True):
                _answer(visit, interview, report, answer, blocks)
            _must_haves(visit, interview, report)
        case "review":
            review.decide(visit, interview, report)
            review.show_ratings(visit, interview, report)
        case _:
            show(map(drawn, rest), _unscored(visit, interview, report), _log(visit, interview))


def _parts(visit: Visit, report: Report) -> tuple[list[Block], list[Sequence[Block]], list[Block]]:
    """The page that the files are drawn from, in the reader's language, cut around its questions."""
    blocks = report_page(report.replace(language=visit.language)).blocks
    headings = [(place, block) for place, block in enumerate(blocks) if block.kind == "heading"]
    starts = [place for place, block in headings if block.level == 2]
    end = next(place for place, block in headings if place > max(starts, default=0) and block.level == 1)
    opening = max((place for place, _ in headings if place < min(starts, default=0)), default=end)
    return list(blocks[:opening]), [blocks[a:b] for a, b in pairwise([*starts, end])], list(blocks[end:])


def _question_chart(visit: Visit, report: Report) -> Iterator[Content]:
    label = visit.label
    yield section(visit.say("report.by_question"))
    for number, answer in enumerate(report.answers, 1):
        yield bar(
            label("question.number", number=number),
            answer.score,
            label("not_assessed") if answer.score is None else points(answer.score),
            note=answer.competency if answer.counted else label("question.not_counted"),
            tone=answer.grade or "muted",
        )


def _answer(
    visit: Visit, interview: Interview, report: Report, answer: AnswerReport, blocks: Sequence[Block]
) -> None:
    title, *said = (drawn(block) for block in blocks if block.kind != "table")
    with st.container(border=True, key=f"answer-{answer.question_id}", gap="xsmall"):
        show(title, tag("div.columns", tag("div", said), tag("div", findings(visit.label, answer))))
        review.override(visit, interview, answer, len(report.record.overrides))
        if answer.origin == "outside":
            review.assign(visit, interview, answer)


def _must_haves(visit: Visit, interview: Interview, report: Report) -> None:
    show(section(visit.label("heading.must_haves")) if report.must_haves else None)
    for each in report.must_haves:
        result = must_have_result(visit.label, each)
        changes = (
            visit.say("report.overridden", by=change.by, reason=change.reason)
            for change in report.record.overrides
            if change.question_id == each.question_id
        )
        with st.container(border=True, key=f"answer-{each.question_id}", gap="xsmall"):
            show(
                tag("h3", each.requirement),
                chip(result.text, result.tone),
                tag("blockquote", each.answer) if each.answer.strip() else None,
                notice(*changes),
            )
            review.override(visit, interview, each, len(report.record.overrides))


def _unscored(visit: Visit, interview: Interview, report: Report) -> Iterator[Content]:
    say, label = visit.say, visit.label
    numbers = {a.question_id: label("question.number", number=n) for n, a in enumerate(report.answers, 1)}
    found = interview.near_copies()

    def copies(question_id: str) -> Iterator[Content]:
        alike = [copy for copy in found if copy.question_id == question_id]
        for copy in alike[:_COPIES_NAMED]:
            other = visit.interview(copy.other_interview_id).row
            yield tag("div", link(visit.name(other), "candidates", id=other.id), f" {copy.similarity:.0%}")
        yield (
            tag("small", say("report.more", count=len(alike) - _COPIES_NAMED))
            if alike[_COPIES_NAMED:]
            else None
        )
        yield None if alike else "–"

    rows = (
        (
            numbers[answer.question_id],
            "–" if answer.seconds is None else say("report.seconds", seconds=round(answer.seconds)),
            copies(answer.question_id),
        )
        for answer in report.answers
    )
    yield section(say("report.unscored"), say("report.unscored_about"))
    yield table((label("label.question"), say("report.time"), say("report.copies")), rows)


def _log(visit: Visit, interview: Interview) -> Content:
    entries = visit.workspace.log(interview.id)[::-1][:_LOG_LINES]
    rows = ((visit.when(each.at), each.by, visit.say(f"report.action.{each.action}")) for each in entries)
    return section(visit.say("report.log")), table((), rows)


def _exports(visit: Visit, interview: Interview, name: str) -> None:
    say = visit.say

    def export(workspace: Workspace, suffix: str, feedback: bool = False) -> bytes:
        opened = workspace.interview(interview.id)
        return opened.export(suffix, feedback=feedback, blind=visit.preferences.blind, by=visit.by)

    for title, feedback in (("for_staff", False), ("for_candidate", True)):
        show(muted(say(f"report.{title}")))
        with st.container(horizontal=True, gap="xsmall", key=title):
            for suffix in REPORT_FORMATS:
                file = f"{name}-{'feedback' if feedback else 'report'}{suffix}"
                visit.download(suffix[1:].upper(), file, partial(export, suffix=suffix, feedback=feedback))
    # A Notion page carries the name, and the button would lead a blind reviewer to it.
    if not visit.preferences.blind:
        show(muted(say("report.notion_about")))
        if st.button(say("report.notion"), icon=":material/upload:"):
            with problems(visit):
                url = with_progress(
                    visit,
                    say("report.publishing"),
                    lambda opened, _: opened.interview(interview.id).to_notion(by=visit.by),
                )
                page = tag("a", say("report.notion_open"), href=url, target="_blank")
                show(notice([say("report.published"), " ", page], tone="good"))
