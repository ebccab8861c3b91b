"""Files out: a candidate's report, a job's ranking, and tables of results."""

from .files import save
from .formats import REPORT_FORMATS, render_report
from .highlights import Span, highlight
from .markdown import escape_markdown
from .ranking import RANKING_FORMATS, render_ranking
from .tables import TABLE_FORMATS, render_table, write_table

__all__ = [
    "RANKING_FORMATS",
    "REPORT_FORMATS",
    "TABLE_FORMATS",
    "Span",
    "escape_markdown",
    "highlight",
    "render_ranking",
    "render_report",
    "render_table",
    "save",
    "write_table",
]
