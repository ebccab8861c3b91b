"""Graded answers as the API hands them out."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from interviewer.reports import render_table, write_table
from interviewer.state_contract import Finding, Grade, Reason

from .spending import Spent

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Graded(Mapping[str, Any]):
    """One answer's result. Its keys, which are the columns of a saved table, are all but `findings`.

    A row with no score has a `reason` if it could not be assessed, or an `error` if it could not be read.
    """

    id: int | str
    score: float | None = None
    grade: Grade | None = None
    evidence: list[str] = field(default_factory=list)
    reason: Reason | None = None
    needs_review: bool = False
    judge: str = ""
    error: str = ""
    question: str = ""
    answer: str = ""
    findings: tuple[Finding, ...] = field(default=(), repr=False)

    def by_fallback(self, meant: str) -> bool:
        return self.judge not in ("", meant)

    def __getitem__(self, key: str) -> Any:
        if key not in COLUMNS:
            raise KeyError(key)
        return getattr(self, key)

    def __iter__(self) -> Iterator[str]:
        return iter(COLUMNS)

    def __len__(self) -> int:
        return len(COLUMNS)


COLUMNS = tuple(each.name for each in fields(Graded) if each.name != "findings")


class Grades(list[Graded]):
    """Results in the order of their rows."""

    def __init__(self, results: Iterable[Graded], usage: Spent) -> None:
        super().__init__(results)
        self.usage = usage

    def render(self, suffix: str) -> bytes:
        """The results as .csv, .xlsx or .jsonl."""
        return render_table(self, suffix)

    def save(self, path: str | Path) -> Path:
        return write_table(self, path)

    def to_dataframe(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(map(dict, self), columns=list(COLUMNS)).astype({"score": float})
