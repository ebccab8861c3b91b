"""Reads self-reported groups, and finds each person's score. The groups are never stored."""

from collections import defaultdict
from typing import Any

from interviewer.documents import Row, read_table
from interviewer.errors import InputError
from interviewer.quality.impact import GroupRecord
from interviewer.state_contract import Standing

from .job import Job


def group_records(groups: Any, job: Job | None) -> list[GroupRecord]:
    """Scores come from the job's ranking if there is a job, and otherwise from the table."""
    rows = list(read_table(groups, (), ("candidate", "score", "sex", "race")))
    if error := next((row.error for row in rows if row.error), ""):
        raise InputError(error)
    if not any(row["sex"] or row["race"] for row in rows):
        raise InputError("The groups have no filled 'sex' or 'race' column; add one or both.")
    scores = _looked_up(rows, job) if job else [row.number("score") for row in rows]
    if all(score is None for score in scores):
        raise InputError(
            f"Nobody in the groups is ranked for {job.title!r}; give names or ids in a 'candidate' column."
            if job
            else "The groups have no scores; add a 'score' column, or a 'candidate' column and name the job."
        )
    return [GroupRecord(score, row["sex"], row["race"]) for score, row in zip(scores, rows, strict=True)]


def _looked_up(rows: list[Row], job: Job) -> list[float | None]:
    """Only ranked totals compare with each other, so anyone else has no score."""
    totals = {row.interview_id: row.total for row in job.ranking().rows if row.standing is Standing.RANKED}
    named: defaultdict[str, set[str]] = defaultdict(set)
    for interview in job.interviews():
        for name in filter(None, (interview.id, interview.candidate_id, interview.candidate)):
            named[_plain(name)].add(interview.id)
    scores: list[float | None] = []
    lines: dict[str, int] = {}
    for row in rows:
        found = named[_plain(row["candidate"])]
        if len(found) > 1:
            raise InputError(
                f"Line {row.line} of the groups fits {len(found)} interviews; give one of their ids "
                f"as the candidate: {', '.join(sorted(found))}."
            )
        interview_id = next(iter(found), "")
        if interview_id in lines:
            raise InputError(
                f"Lines {lines[interview_id]} and {row.line} of the groups are the same person; remove one."
            )
        if interview_id:
            lines[interview_id] = row.line
        scores.append(totals.get(interview_id))
    return scores


def _plain(name: str) -> str:
    return " ".join(name.split()).casefold()
