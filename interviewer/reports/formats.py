"""A report in the format that a file's suffix names."""

from interviewer.state_contract import Report

from .feedback import Feedback
from .feedback_layout import feedback_page
from .files import format_of
from .layout import report_page
from .markdown import to_markdown

REPORT_FORMATS = (".pdf", ".docx", ".html", ".md", ".json")


def render_report(report: Report, suffix: str, *, feedback: bool = False) -> bytes:
    """The report for staff, or with `feedback` the version for the candidate."""
    suffix = format_of(suffix, REPORT_FORMATS, "a report")
    shown = Feedback.of(report) if feedback else report
    if suffix == ".json":
        return f"{shown.model_dump_json(indent=2)}\n".encode()
    page = feedback_page(shown) if isinstance(shown, Feedback) else report_page(shown)
    # Each of these brings a slow library, so it loads only when it is used.
    match suffix:
        case ".pdf":
            from .pdf import to_pdf

            return to_pdf(page)
        case ".docx":
            from .word import to_docx

            return to_docx(page)
        case ".html":
            from .html import to_html

            return to_html(page)
        case _:
            return to_markdown(page)
