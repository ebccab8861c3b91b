"""The first page of a report: what a hiring manager reads before deciding to read on."""

from collections.abc import Iterator

from interviewer.data import Texts
from interviewer.state_contract import CompetencyReport, Recommendation, Report

from . import wording
from .blocks import Bar, Chart, Columns, Heading, Notice, Paragraph, SummaryBlock, Tile, Tiles, Tone
from .figures import figure, moment, percent, points

_RECOMMENDATION_TONES = {
    Recommendation.ADVANCE: Tone.GOOD,
    Recommendation.HOLD: Tone.CAUTION,
    Recommendation.DO_NOT_ADVANCE: Tone.BAD,
    Recommendation.INSUFFICIENT_EVIDENCE: Tone.PLAIN,
}


def summary(say: Texts, report: Report) -> Iterator[SummaryBlock]:
    yield _headline(say, report)
    if warnings := tuple(_warnings(say, report)):
        yield Notice(lines=warnings)
    if decision := report.record.decision:
        outcome = say(f"outcome.{decision.outcome}")
        line = say("notice.decision", outcome=outcome, by=decision.by, at=moment(decision.at))
        yield Notice(lines=(line,), tone=Tone.ACCENT)
    yield Heading(text=say("heading.competencies"))
    yield Chart(bars=tuple(_bar(say, each) for each in report.competencies))
    ticks = say("minimum_note") if any(each.minimum for each in report.competencies) else ""
    yield Paragraph(text=f"{say('chart_note')} {ticks}".strip(), tone=Tone.MUTED)
    yield Columns(
        columns=(
            wording.column(say, "heading.strengths", report.strengths, Tone.GOOD),
            wording.column(say, "heading.concerns", report.weaknesses, Tone.BAD),
        )
    )
    yield from wording.section(
        say("heading.assessment"), Paragraph(text=report.assessment) if report.assessment else None
    )
    rows = (
        (each.name, _weight(each), wording.score_text(say, each.score), each.rationale)
        for each in report.competencies
    )
    labels = ("competency", "weight", "score", "rationale")
    yield from wording.section(say("heading.rationale"), wording.table(say, labels, (22, 10, 14, 54), rows))


def _headline(say: Texts, report: Report) -> Tiles:
    interval = ""
    if report.total is not None and report.interval:
        interval = say("interval", low=figure(report.interval.low), high=figure(report.interval.high))
    return Tiles(
        tiles=(
            Tile(
                label=say("label.recommendation"),
                value=say(f"recommendation.{report.recommendation}"),
                note=say("advice"),
                tone=_RECOMMENDATION_TONES[report.recommendation],
            ),
            Tile(
                label=say("label.total"),
                value=wording.total_text(say, report.total),
                note=say("no_total") if report.total is None else interval,
            ),
            Tile(label=say("label.coverage"), value=percent(report.coverage), note=say("coverage_note")),
        )
    )


def _warnings(say: Texts, report: Report) -> Iterator[str]:
    if not report.complete:
        yield say("notice.incomplete")
    if not report.structured:
        yield say("notice.unstructured")
    marked = {
        "must_haves": {each.question_id for each in report.must_haves if each.met is False},
        "unclear": {
            each.question_id for each in report.must_haves if each.met is None and each.answer.strip()
        },
        "overridden": {each.question_id for each in report.record.overrides},
        "needs_review": {each.question_id for each in report.answers if each.needs_review},
        "red_flags": {each.question_id for each in report.answers if each.red_flags},
    }
    for notice, ids in marked.items():
        if names := [name for each, name in question_names(say, report).items() if each in ids]:
            yield say(f"notice.{notice}", questions=", ".join(names))
    if report.for_staff:
        yield say("notice.for_staff", count=len(report.for_staff))


def question_names(say: Texts, report: Report) -> dict[str, str]:
    """How the report refers to each question, by its id."""
    return {each.question_id: f"“{each.requirement}”" for each in report.must_haves} | {
        answer.question_id: say("question.number", number=number)
        for number, answer in enumerate(report.answers, 1)
    }


def _bar(say: Texts, competency: CompetencyReport) -> Bar:
    below = competency.score is not None and competency.score < competency.minimum
    weight = f"{say('label.weight')} {_weight(competency)}"
    shortfall = say("below_minimum", minimum=points(competency.minimum)) if below else ""
    return Bar(
        label=competency.name,
        note=wording.dotted((weight, shortfall)),
        share=competency.score,
        value=wording.score_text(say, competency.score),
        minimum=competency.minimum,
        tone=Tone.BAD if below else Tone.ACCENT,
    )


def _weight(competency: CompetencyReport) -> str:
    return f"{points(competency.weight)}%"
