"""Compare: a job's ranking, its competencies as a heat map, and answers side by side."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from interviewer import RANKING_FORMATS, Ranking, RankingRow, Standing, Workspace, figure, percent

from ..charts import heat, whisker
from ..controls import distinct, paged, problems, tab, with_progress
from ..evidence import answer_text, findings, grade_chip
from ..markup import Content, bullets, chip, empty, heading, link, muted, notice, show, table, tag
from ..visit import Visit

_SIDE_BY_SIDE = 4


def show_page(visit: Visit) -> None:
    say, job = visit.say, visit.job
    ranking = job.ranking()

    def export(workspace: Workspace, suffix: str) -> bytes:
        return workspace.job(job.id).ranking().render(suffix)

    with st.container(horizontal=True, vertical_alignment="center"):
        show(heading(say("compare.title"), job.title))
        for suffix in RANKING_FORMATS if ranking.rows else ():
            visit.download(suffix[1:].upper(), f"{job.title}-ranking{suffix}", partial(export, suffix=suffix))
    if not ranking.rows:
        show(
            empty(
                say("compare.none"),
                say("report.none_next"),
                link(say("candidates.title"), "candidates", "button"),
            )
        )
        return
    _rescoring(visit, ranking)
    if tab(visit, "compare", ("ranking", "answers")) == "answers":
        _side_by_side(visit, ranking)
        return
    place = st.container()
    rows = paged(ranking.rows, "ranking")
    heats = ((_name(row), *map(heat, row.scores)) for row in rows)
    with place:
        show(
            ranking_table(visit, rows),
            muted(visit.label("ranking.close_note")),
            (notice(visit.label("ranking.left_out"), tone="accent"), bullets(ranking.left_out))
            if ranking.left_out
            else None,
            tag("h2", say("compare.heat_map")),
            table(("", *ranking.competencies), heats, "heatmap"),
        )


def ranking_table(visit: Visit, rows: Sequence[RankingRow]) -> Content:
    label = visit.label
    columns = ("rank", "candidate", "total", "", "coverage", "recommendation", "decision")
    header = (label(f"ranking.column.{name}") if name else visit.say("compare.interval") for name in columns)
    return table(header, (_cells(visit, row) for row in rows))


def _cells(visit: Visit, row: RankingRow) -> tuple[Content, ...]:
    label = visit.label
    standing = None if row.standing is Standing.RANKED else chip(label(f"standing.{row.standing}"), "caution")
    close = chip(label("ranking.column.too_close_to_call")) if row.too_close_to_call else None
    return (
        row.rank or "–",
        [_name(row), " ", standing, close, _unmet(visit, row), tag("small", visit.explain(row.error))],
        tag("b", "–" if row.total is None else figure(row.total)),
        None if row.total is None else whisker(row.total, row.interval),
        None if row.coverage is None else percent(row.coverage),
        row.recommendation and chip(label(f"recommendation.{row.recommendation}"), row.recommendation),
        chip(label(f"outcome.{row.decision}"), row.decision) if row.decision else "–",
    )


def _unmet(visit: Visit, row: RankingRow) -> Content:
    """A must-have moves neither the total nor the advice, so without this a ranking would hide it."""
    report = visit.interview(row.interview_id).state.report if row.interview_id else None
    return [
        tag("div", chip(visit.say("compare.unmet"), "bad"), tag("small", each.requirement))
        for each in (report.must_haves if report else ())
        if each.met is False
    ]


def _name(row: RankingRow) -> Content:
    return link(row.candidate, "report", id=row.interview_id) if row.interview_id else row.candidate


def _rescoring(visit: Visit, ranking: Ranking) -> None:
    say, job = visit.say, visit.job
    stale = sum(row.standing is Standing.NEEDS_RESCORE for row in ranking.rows)
    if stale:
        show(notice(say("compare.stale", count=stale)))
    elif ranking.kit_version < job.kit.version:
        show(muted(say("compare.older_kit", version=ranking.kit_version)))
    else:
        return
    if st.button(say("compare.rescore"), icon=":material/refresh:", type="primary" if stale else "secondary"):
        with problems(visit):
            with_progress(
                visit,
                say("compare.rescoring"),
                lambda opened, progress: opened.job(job.id).rescore(by=visit.by, progress=progress),
            )
            visit.done("compare.rescored")


def _side_by_side(visit: Visit, ranking: Ranking) -> None:
    say, label = visit.say, visit.label
    kit = next(each.kit for each in visit.job.versions if each.version == ranking.kit_version)
    questions = {question.id: question.text for question in kit.questions}
    names = distinct({row.interview_id: row.candidate for row in ranking.rows})
    chosen = st.selectbox(label("label.question"), list(questions), format_func=questions.__getitem__)
    people = st.multiselect(
        say("compare.people", most=_SIDE_BY_SIDE),
        list(names),
        list(names)[:3],
        names.__getitem__,
        key=f"people-{visit.job.id}",
        max_selections=_SIDE_BY_SIDE,
        placeholder=say("candidates.search"),
    )
    cards = []
    for interview_id in people:
        answers = {each.question_id: each for each in visit.report(visit.interview(interview_id)).answers}
        body: Content = muted(label("reason.not_asked"))
        if answer := answers.get(chosen):
            body = [grade_chip(label, answer), answer_text(label, answer), findings(label, answer)]
        cards.append(tag("div.card", tag("h3", link(names[interview_id], "report", id=interview_id)), body))
    show(tag("div.columns", cards))
