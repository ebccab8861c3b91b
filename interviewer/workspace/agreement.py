"""Sets the judge's scores beside people's, from a table or from overrides."""

from collections.abc import Callable, Sequence
from typing import Any

from interviewer.documents import Row, read_table
from interviewer.errors import InputError
from interviewer.quality.calibration import Calibration, Pair, calibrate
from interviewer.state_contract import QuestionKind, Report
from interviewer.store.books import Action

from .grades import Graded, Grades
from .grading import OPTIONAL, REQUIRED, refuse_columns
from .parts import Parts


class Agreement(Calibration):
    """`unlabelled` rows had no human score and were left out. `fallbacks` count as not assessed."""

    judges: tuple[str, ...]
    unlabelled: int = 0
    fallbacks: int = 0


def answer_rows(rows: Any, *more: str) -> list[Row]:
    """A bad row is refused, because a figure over the other rows would pass for one over all."""
    refuse_columns(rows)
    found = list(read_table(rows, (*REQUIRED, *more), OPTIONAL))
    for row in found:
        if row.error or not row["question"]:
            raise InputError(row.error or f"Line {row.line} has no question; add it.")
    return found


def to_grade(row: Row) -> dict[str, Any]:
    texts = {column: row[column] for column in (*REQUIRED, "reference")}
    return {**texts, "id": row["id"] or f"line {row.line}", "criteria": list(row.entries("criteria"))}


def refuse_errors(grades: Sequence[Graded]) -> None:
    if failed := next((each for each in grades if each.error), None):
        raise InputError(f"Row {failed.id} cannot be graded: {failed.error}")


def with_table(
    rows: Sequence[Row],
    scale: tuple[float, float],
    judge: str,
    grade: Callable[[list[dict[str, Any]]], Grades],
) -> Agreement:
    labelled = [(to_grade(row), human) for row in rows if (human := row.number("human")) is not None]
    if not labelled:
        raise InputError("No row has a human score; fill in the 'human' column.")
    # A score outside the scale is refused before any grading is paid for.
    calibrate((Pair(row["id"], None, human) for row, human in labelled), scale)
    grades = grade([row for row, _ in labelled])
    refuse_errors(grades)
    pairs = (
        Pair(row["id"], None if graded.by_fallback(judge) else graded.score, human)
        for (row, human), graded in zip(labelled, grades, strict=True)
    )
    return Agreement(
        **dict(calibrate(pairs, scale)),
        judges=(judge,),
        unlabelled=len(rows) - len(labelled),
        fallbacks=sum(graded.by_fallback(judge) for graded in grades),
    )


def with_overrides(parts: Parts, job_id: str | None) -> Agreement:
    touched = {entry.subject_id for entry in parts.books.log() if entry.action is Action.OVERRODE}
    pairs, judges = [], set()
    for row in parts.interviews.find(job_id=job_id):
        if row.id not in touched or not row.summary:
            continue
        report: Report = parts.interviews.checkpoint(row.id)[0]["report"]
        latest = {override.question_id: override.score for override in report.record.overrides}
        for answer in report.answers:
            if answer.question_id in latest and answer.kind is not QuestionKind.MUST_HAVE:
                name = f"{row.id} {answer.question_id}"
                pairs.append(Pair(name, answer.judged_score, latest[answer.question_id]))
                judges.add(answer.judge or row.judge)
    if not pairs:
        raise InputError(
            "No score has been overridden yet. Give a table with question, answer and human columns."
        )
    return Agreement(**dict(calibrate(pairs)), judges=tuple(sorted(judges)))
