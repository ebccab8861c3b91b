"""What people add to a report: their own ratings, overrides, and the decision."""

import streamlit as st

from interviewer import AnswerReport, InputError, Interview, Outcome, Report, points
from interviewer.state_contract import MustHaveReport

from ..charts import heat
from ..controls import problems, require, with_progress
from ..markup import bullets, link, muted, notice, section, show, table, tag
from ..preferences import prefer
from ..visit import Visit

_STEPS = (0.0, 0.25, 0.5, 0.75, 1.0)


def rate(visit: Visit, interview: Interview, report: Report) -> None:
    """Shows the answers and the criteria, and nothing that the judge or anyone else made of them."""
    say, kit = visit.say, interview.state.position
    criteria = {question.id: question.criteria for question in kit.questions}
    show(notice(say("review.blind_about"), tone="accent"))
    asked = [answer for answer in report.answers if answer.counted and answer.reason != "not_asked"]
    if not asked:
        show(muted(say("review.nothing_to_rate")))
        return
    with st.form(f"rate-{interview.id}", border=False, enter_to_submit=False):
        scores = {}
        for number, answer in enumerate(asked, 1):
            with st.container(border=True, gap="xsmall"):
                judged_on = [finding.criterion for finding in answer.findings]
                listed = bullets(each.text for each in judged_on or criteria.get(answer.question_id, ()))
                said = tag("blockquote", answer.answer.strip() or say("review.no_answer"))
                show(tag("h3", f"{number}. {answer.question}"), tag("div.columns", said, listed))
                scores[answer.question_id] = st.segmented_control(
                    say("review.your_score", number=number), _STEPS, format_func=points
                )
        name = _name_field(visit, "rate")
        if st.form_submit_button(say("review.submit"), type="primary"):
            with problems(visit):
                given = {question_id: score for question_id, score in scores.items() if score is not None}
                if len(given) < len(scores):
                    raise InputError(say("review.unrated", count=len(scores) - len(given)))
                interview.rate(given, by=_signed(visit, name))
                visit.done("review.rated")


def show_ratings(visit: Visit, interview: Interview, report: Report) -> None:
    say, label = visit.say, visit.label
    ratings = interview.ratings(by=visit.by) if visit.by else {}
    show(section(say("review.ratings")))
    if not ratings:
        show(
            muted(
                say("review.rate_first"),
                " ",
                link(say("candidates.rate"), "report", id=interview.id, blind="1"),
            )
        )
        return
    rows = (
        (
            label("question.number", number=number),
            heat(answer.judged_score),
            *(heat(given.get(answer.question_id)) for given in ratings.values()),
        )
        for number, answer in enumerate(report.answers, 1)
        if answer.counted
    )
    show(table((label("label.question"), label("label.judge"), *ratings), rows, "heatmap"))


def override(visit: Visit, interview: Interview, answer: AnswerReport | MustHaveReport, so_far: int) -> None:
    say, key = visit.say, f"{interview.id}-{answer.question_id}-{so_far}"
    with (
        st.popover(say("review.override"), icon=":material/edit:", key=f"override-{key}"),
        st.form(key, border=False, enter_to_submit=False),
    ):
        score = _score_field(visit, answer)
        reason = st.text_area(visit.label("label.reason"), height=80)
        name = _name_field(visit, key)
        if st.form_submit_button(say("review.save_override"), type="primary"):
            with problems(visit):
                require(visit, visit.label("label.reason"), reason)
                by = _signed(visit, name)
                with_progress(
                    visit,
                    say("report.writing"),
                    lambda opened, _: opened.interview(interview.id).override(
                        answer.question_id, score, reason=reason, by=by
                    ),
                )
                visit.done("review.overridden")


def assign(visit: Visit, interview: Interview, answer: AnswerReport) -> None:
    say, kit, key = visit.say, interview.state.position, f"assign-{interview.id}-{answer.question_id}"
    questions = {question.id: question.text for question in (*kit.questions, *kit.must_haves)}
    with (
        st.popover(say("review.assign"), icon=":material/link:", key=key),
        st.form(f"{key}-form", border=False),
    ):
        chosen = st.selectbox(say("interview.scored_as"), questions, None, questions.__getitem__) or ""
        name = _name_field(visit, key)
        if st.form_submit_button(say("review.save_assignment"), type="primary"):
            with problems(visit):
                require(visit, say("interview.scored_as"), chosen)
                by = _signed(visit, name)
                with_progress(
                    visit,
                    say("report.writing"),
                    lambda opened, _: opened.interview(interview.id).assign(
                        answer.question_id, chosen, by=by
                    ),
                )
                visit.done("review.assigned")


def _score_field(visit: Visit, answer: AnswerReport | MustHaveReport) -> float:
    say, label = visit.say, visit.label
    if isinstance(answer, MustHaveReport):
        names = {1.0: label("must_have.met"), 0.0: label("must_have.not_met")}
        return st.radio(label("label.result"), list(names), int(answer.met is False), names.__getitem__)
    shown = round(100.0 * (answer.score or 0), 1)
    return st.number_input(say("review.score"), 0.0, 100.0, shown, 5.0, "%g") / 100


def decide(visit: Visit, interview: Interview, report: Report) -> None:
    say, label, made = visit.say, visit.label, report.record.decision
    advice = say("review.advice", advice=label(f"recommendation.{report.recommendation}"))
    show(section(label("label.decision"), advice))
    if made:
        line = label(
            "record.decision", outcome=label(f"outcome.{made.outcome}"), by=made.by, at=visit.when(made.at)
        )
        show(notice(line, made.reason, tone=made.outcome))
    with st.form(f"decide-{interview.id}", enter_to_submit=False):
        # Nothing is selected at first, so that the recommendation cannot become the decision by default.
        outcome = st.radio(
            say("review.outcome"), list(Outcome), None, lambda each: label(f"outcome.{each}"), horizontal=True
        )
        reason = st.text_area(label("label.reason"), height=80)
        name = _name_field(visit, "decide")
        if st.form_submit_button(say("review.decide"), type="primary"):
            with problems(visit):
                if outcome is None:
                    raise InputError(say("review.no_outcome"))
                interview.decide(outcome, reason=reason.strip(), by=_signed(visit, name))
                visit.done("review.decided")


def _name_field(visit: Visit, key: str) -> str:
    return visit.by or st.text_input(visit.say("your_name"), max_chars=80, key=f"name-{key}")


def _signed(visit: Visit, name: str) -> str:
    require(visit, visit.say("your_name"), name)
    if not visit.by:
        prefer(name=name.strip())
    return name.strip()
