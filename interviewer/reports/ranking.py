"""A job's ranking: CSV for programs, with fixed English names, and XLSX for people."""

import io
from typing import BinaryIO

from pydantic import JsonValue

from interviewer.data import Texts, texts
from interviewer.state_contract import Ranking, RankingRow, Standing

from .files import format_of
from .sheets import SheetColumn, add_sheet, workbook, write_csv

RANKING_FORMATS = (".xlsx", ".csv")

# Columns and their widths, on either side of the competencies.
_BEFORE = {
    "candidate": 24,
    "total": 13,
    "coverage": 12,
    "rank": 8,
    "interval_low": 11,
    "interval_high": 11,
    "standing": 16,
    "recommendation": 20,
    "too_close_to_call": 12,
}
_AFTER = {"decision": 16, "not_asked": 45, "asked_outside_kit": 45, "interview_id": 20, "error": 50}


def render_ranking(ranking: Ranking, suffix: str) -> bytes:
    file = io.BytesIO()
    if format_of(suffix, RANKING_FORMATS, "a ranking") == ".xlsx":
        _write_xlsx(ranking, file)
    else:
        # The prefix keeps a competency that is named "total" apart from the total.
        header = [*_BEFORE, *(f"score: {name}" for name in ranking.competencies), *_AFTER]
        write_csv(header, (_cells(_facts(row), _scores(ranking, row, None)) for row in ranking.rows), file)
    return file.getvalue()


def _write_xlsx(ranking: Ranking, file: BinaryIO) -> None:
    say = texts(ranking.language, "report")

    def column(name: str, width: int) -> SheetColumn:
        shown_as = "0%" if name == "coverage" else "General"
        return SheetColumn(title=say(f"ranking.column.{name}"), width=width, number_format=shown_as)

    columns = [
        *(column(*each) for each in _BEFORE.items()),
        *(SheetColumn(title=name, width=17) for name in ranking.competencies),
        *(column(*each) for each in _AFTER.items()),
    ]
    about: list[list[JsonValue]] = [
        [say("label.kit_version"), str(ranking.kit_version)],
        [say("label.judge"), ranking.judge],
        [say("label.score"), say("chart_note")],
        [say("label.recommendation"), say("advice")],
        [say("ranking.column.too_close_to_call"), say("ranking.close_note")],
    ]
    if ranking.left_out:
        about.append([say("ranking.left_out"), list(ranking.left_out)])
    with workbook(file) as book:
        add_sheet(book, say("ranking.sheet"), columns, (_in_words(say, ranking, row) for row in ranking.rows))
        heading = [SheetColumn(title=say("ranking.job"), width=26), SheetColumn(title=ranking.job, width=90)]
        add_sheet(book, say("ranking.about"), heading, about)


def _facts(row: RankingRow) -> dict[str, JsonValue]:
    return row.model_dump(mode="json") | {
        "total": _rounded(row.total, 2),
        "coverage": _rounded(row.coverage, 4),
        "interval_low": _rounded(row.interval.low if row.interval else None, 1),
        "interval_high": _rounded(row.interval.high if row.interval else None, 1),
    }


def _in_words(say: Texts, ranking: Ranking, row: RankingRow) -> list[JsonValue]:
    unknown = None if row.standing is Standing.FAILED else say("not_assessed")
    facts = _facts(row) | {
        "total": unknown if row.total is None else _rounded(row.total, 1),
        "standing": say(f"standing.{row.standing}"),
        "recommendation": row.recommendation and say(f"recommendation.{row.recommendation}"),
        "decision": row.decision and say(f"outcome.{row.decision}"),
        "too_close_to_call": say("ranking.yes") if row.too_close_to_call else None,
    }
    return _cells(facts, _scores(ranking, row, unknown))


def _scores(ranking: Ranking, row: RankingRow, unknown: str | None) -> list[JsonValue]:
    scores = row.scores or (None,) * len(ranking.competencies)
    return [unknown if score is None else round(100 * score, 1) for score in scores]


def _cells(facts: dict[str, JsonValue], scores: list[JsonValue]) -> list[JsonValue]:
    return [*(facts[name] for name in _BEFORE), *scores, *(facts[name] for name in _AFTER)]


def _rounded(number: float | None, digits: int) -> float | None:
    return None if number is None else round(number, digits)
