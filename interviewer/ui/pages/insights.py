"""Insights: how the questions perform, what candidates make of them, and how far to trust the judge."""

from collections.abc import Sequence

import streamlit as st

from interviewer import Grade, Insights, Moment, QuestionKind, points

from ..charts import bar, histogram
from ..chat import reply_bubble
from ..controls import distinct, paged, problems, tab, with_progress
from ..markup import Content, empty, heading, link, muted, notice, section, show, table, tag, tile, tiles
from ..visit import Visit

_MOMENTS = ("for_staff", "thumbs_down", "thumbs_up", "unmatched")
_GRADES = (Grade.INSUFFICIENT, Grade.ADEQUATE, Grade.EXCELLENT)
_FEW_PAIRS = 30


def show_page(visit: Visit) -> None:
    show(heading(visit.say("insights.title"), visit.job.title))
    tabs = {"questions": _questions, "completion": _completion, "voices": _voices, "agreement": _agreement}
    name = tab(visit, "insights", (*tabs, "fairness", "usage"))
    if name == "fairness":
        _fairness(visit)
    elif name == "usage":
        _usage(visit)
    else:
        with st.spinner(visit.say("insights.counting")):
            found = visit.job.insights()
        tabs[name](visit, found)


def _nothing_yet(visit: Visit) -> None:
    say = visit.say
    show(
        empty(
            say("insights.none"),
            say("insights.none_next"),
            link(say("candidates.title"), "candidates", "button"),
        )
    )


def _questions(visit: Visit, found: Insights) -> None:
    say = visit.say
    core = [each for each in found.questions if each.question.kind is not QuestionKind.MUST_HAVE]
    if not any(each.asked for each in core):
        _nothing_yet(visit)
        return
    rows = (
        (
            [each.question.text, tag("small", each.question.competency)],
            each.asked,
            histogram(each.bands),
            "–" if each.mean is None else tag("b", points(each.mean)),
            "–" if each.spread is None else points(each.spread),
            *(f"{count / each.asked:.0%}" if each.asked else "–" for count in (each.skipped, each.dont_know)),
        )
        for each in core
    )
    show(muted(say("insights.questions_about")), table(say["insights.question_columns"].values(), rows))


def _completion(visit: Visit, found: Insights) -> None:
    say, counts = visit.say, found.completion
    if not counts.entered:
        _nothing_yet(visit)
        return
    left = [
        (each.question.text, each.stopped, each.waiting)
        for each in found.questions
        if each.stopped or each.waiting
    ]
    show(
        (
            bar(
                say(f"insights.funnel.{name}"),
                count / counts.entered,
                str(count),
                note=f"{count / counts.entered:.0%}",
            )
            for name, count in counts
        ),
        section(say("insights.drop_out")),
        table(say["insights.drop_out_columns"].values(), left)
        if left
        else muted(say("insights.no_drop_out")),
    )


def _voices(visit: Visit, found: Insights) -> None:
    say = visit.say
    kind = st.segmented_control(
        say("candidates.filter"),
        _MOMENTS,
        default=_MOMENTS[0],
        required=True,
        format_func=lambda name: f"{say(f'insights.moments.{name}')} ({len(getattr(found, name))})",
        label_visibility="collapsed",
    )
    moments: Sequence[Moment] = getattr(found, kind)
    if not moments:
        show(empty(say("insights.no_moments"), say(f"insights.moments_about.{kind}")))
        return
    show(muted(say(f"insights.moments_about.{kind}")))
    show(_exchange(visit, moment, thumbed=kind.startswith("thumbs")) for moment in paged(moments, kind))


def _exchange(visit: Visit, moment: Moment, *, thumbed: bool) -> Content:
    """A thumb is on the interviewer's turn, and the rest on the candidate's reply. Both need context."""
    interview = visit.interview(moment.interview_id)
    said: list[Content] = []
    for row in interview.turns:
        said += [tag("div.bubble", row.turn.text), reply_bubble(row.reply.text) if row.reply else None]
    subject = 2 * moment.turn - (2 if thumbed else 1)
    around = ((place, said[place]) for place in range(max(subject - 1, 0), min(subject + 2, len(said))))
    bubbles = (tag("div" if place == subject else "div.aside", bubble) for place, bubble in around)
    return tag("div.card", link(visit.name(interview.row), "interview", id=interview.id), bubbles)


def _agreement(visit: Visit, found: Insights) -> None:
    say, agreement = visit.say, found.agreement
    if not agreement.n:
        onward = link(say("candidates.rate"), "report", "button", blind="1")
        show(empty(say("insights.no_ratings"), say("insights.no_ratings_next"), onward))
        return
    names = [visit.label(f"grade.{grade}") for grade in _GRADES]
    figures = {"pearson": agreement.pearson, "kappa": agreement.kappa}
    show(
        tiles(
            tile(say("insights.rated"), agreement.n),
            (
                tile(
                    say(f"insights.{name}"), "–" if value is None else f"{value:.2f}", say("insights.perfect")
                )
                for name, value in figures.items()
            ),
        ),
        notice(say("insights.few")) if agreement.n < _FEW_PAIRS else None,
        section(say("insights.confusion"), say("insights.confusion_about")),
        table(
            ("", *names),
            ((tag("b", name), *row) for name, row in zip(names, agreement.confusion, strict=True)),
        ),
    )


def _fairness(visit: Visit) -> None:
    say, key = visit.say, f"audit-{visit.workspace.judge}"
    show(
        tag("p", say("insights.fairness_about")),
        muted(say("insights.fairness_cost")) if visit.workspace.settings.chat else None,
    )
    if st.button(say("insights.audit"), type="primary"):
        with problems(visit):
            st.session_state[key] = with_progress(
                visit, say("insights.auditing"), lambda opened, progress: opened.audit(progress=progress)
            )
    if result := st.session_state.get(key):
        figures, _, moves = result.summary(visit.language).partition("\n")
        show(
            notice(figures, tone="bad" if result.moves else "caution" if result.unassessed else "good"),
            tag("div.document", moves.strip()) if result.moves else None,
        )


def _usage(visit: Visit) -> None:
    say = visit.say
    names = {"": say("insights.whole_job")} | {
        row.id: visit.name(row) for row in reversed(visit.job.interviews()) if row.started_at
    }
    picked = st.selectbox(
        visit.label("label.interview"), list(names), format_func=distinct(names).__getitem__
    )
    steps = visit.job.usage_by_step(picked or None)
    if not steps:
        show(empty(say("insights.no_usage"), say("insights.no_usage_next")))
        return
    rows = (
        (
            tag("b", each.step),
            *(f"{count:,}" for count in (each.spent.calls, each.failures)),
            *(
                "–" if seconds is None else f"{seconds:.2f}"
                for seconds in (each.seconds, each.first_token_seconds)
            ),
            *(
                f"{count:,}"
                for count in (each.spent.input_tokens, each.spent.cached_tokens, each.spent.output_tokens)
            ),
            "–" if each.spent.cost is None else f"{each.spent.cost:,.4f}",
        )
        for each in steps
    )
    show(table(say["insights.usage_columns"].values(), rows), muted(say("insights.usage_about")))
