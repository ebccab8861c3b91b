"""Ranks a job's interviews, and keeps apart those whose totals do not compare."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from interviewer.agents.report_writer.totals import Mark, add_up, recommend
from interviewer.state_contract import Kit, RankingRow, Standing
from interviewer.store.rows import InterviewRow, Summary

from .results import Ranking


def rank(interviews: Sequence[InterviewRow], kits: Mapping[int, Kit]) -> Ranking:
    """The yardstick is the newest kit that anyone was scored on, and the judge that most had."""
    done = [(row, row.summary) for row in interviews if row.summary]
    kit = kits[max((summary.kit_version for _, summary in done), default=max(kits))]
    judges = Counter(row.judge for row, _ in reversed(done))
    judge = max(judges, key=judges.__getitem__, default="")
    alike = {version for version, other in kits.items() if scoring_basis(other) == scoring_basis(kit)}
    standings = [_standing(summary, alike, judge) for _, summary in done]
    compared = [
        set(s.planned)
        for (_, s), standing in zip(done, standings, strict=True)
        if standing is Standing.RANKED
    ]
    left_out = [question for question in kit.questions if not all(question.id in ids for ids in compared)]
    shared = [question for question in kit.questions if question not in left_out]
    rows = []
    for (row, summary), standing in zip(done, standings, strict=True):
        if left_out and standing is Standing.RANKED:
            totals = add_up(
                kit, [Mark(question.competency, summary.scores[question.id]) for question in shared]
            )
            summary = summary.replace(
                total=totals.total,
                interval=totals.interval,
                competencies=totals.competencies,
                recommendation=recommend(kit, totals, complete=True),
            )
        rows.append(_row(row, summary, Standing.INCOMPLETE if summary.total is None else standing, kit))
    order = list(Standing)
    rows.sort(key=lambda row: (order.index(row.standing), -(row.total or 0), row.candidate))
    ranked = _with_ranks([row for row in rows if row.standing is Standing.RANKED])
    return Ranking(
        job=kit.title,
        language=kit.language,
        kit_version=kit.version,
        judge=judge,
        competencies=tuple(competency.name for competency in kit.competencies),
        rows=(*ranked, *rows[len(ranked) :]),
        left_out=tuple(question.text for question in left_out),
    )


def scoring_basis(kit: Kit) -> object:
    """All of a kit that a total or a recommendation depends on. A new persona changes none of it."""
    questions = {
        (q.id, q.kind, q.competency, tuple((c.text, c.weight) for c in q.criteria), q.red_flags)
        for q in kit.questions
    }
    return (
        questions,
        {(each.name, kit.share(each), each.minimum) for each in kit.competencies},
        kit.thresholds,
    )


def _standing(summary: Summary, alike: set[int], judge: str) -> Standing:
    if not summary.structured:
        return Standing.UNSTRUCTURED
    if not summary.complete:
        return Standing.INCOMPLETE
    if summary.kit_version not in alike or set(summary.judges) - {judge}:
        return Standing.NEEDS_RESCORE
    return Standing.RANKED


def _row(row: InterviewRow, summary: Summary, standing: Standing, kit: Kit) -> RankingRow:
    return RankingRow(
        candidate=row.candidate or row.alias,
        interview_id=row.id,
        standing=standing,
        total=summary.total,
        interval=summary.interval,
        coverage=summary.coverage,
        recommendation=summary.recommendation,
        scores=tuple(summary.competencies.get(competency.name) for competency in kit.competencies),
        not_asked=tuple(question.text for question in kit.questions if question.id not in summary.asked),
        asked_outside_kit=summary.outside,
        decision=row.decision.outcome if row.decision else None,
    )


def _with_ranks(rows: list[RankingRow]) -> list[RankingRow]:
    """Equal totals share a rank. Neighbours are too close when either lies in the other's interval."""
    close = [False, *(_holds(a, b) or _holds(b, a) for a, b in pairwise(rows)), False]
    first: dict[float | None, int] = {}
    return [
        row.model_copy(
            update={
                "rank": first.setdefault(row.total, place + 1),
                "too_close_to_call": close[place] or close[place + 1],
            }
        )
        for place, row in enumerate(rows)
    ]


def _holds(row: RankingRow, other: RankingRow) -> bool:
    return bool(
        row.interval and other.total is not None and row.interval.low <= other.total <= row.interval.high
    )
