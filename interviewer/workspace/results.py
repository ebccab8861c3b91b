"""Reports and rankings as the API hands them out: able to save themselves."""

from pathlib import Path
from typing import TYPE_CHECKING

from interviewer import state_contract
from interviewer.reports import render_ranking, render_report, save

if TYPE_CHECKING:
    import pandas as pd


class Report(state_contract.Report):
    def render(self, suffix: str, *, feedback: bool = False) -> bytes:
        """The report as .pdf, .docx, .html, .md or .json. `feedback` is the candidate's version."""
        return render_report(self, suffix, feedback=feedback)

    def save(self, path: str | Path, *, feedback: bool = False) -> Path:
        """The suffix picks the format."""
        return save(self.render(Path(path).suffix, feedback=feedback), path)


class Ranking(state_contract.Ranking):
    def render(self, suffix: str) -> bytes:
        """The ranking as .xlsx or .csv."""
        return render_ranking(self, suffix)

    def save(self, path: str | Path) -> Path:
        return save(self.render(Path(path).suffix), path)

    def to_dataframe(self) -> pd.DataFrame:
        """One row a candidate, with a column for each competency."""
        import pandas as pd

        return pd.DataFrame(
            {
                **row.model_dump(mode="json", exclude={"interval", "scores"}),
                "low": row.interval and row.interval.low,
                "high": row.interval and row.interval.high,
                **dict(zip(self.competencies, row.scores, strict=False)),
            }
            for row in self.rows
        )
