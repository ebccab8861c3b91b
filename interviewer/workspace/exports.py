"""A report as a file for someone to take away, which the log records."""

from interviewer.store.books import Action

from .interview import Interview


def export_report(
    interview: Interview, suffix: str, *, feedback: bool = False, blind: bool = False, by: str | None = None
) -> bytes:
    file = interview.report(blind=blind, by=by).render(suffix, feedback=feedback)
    interview._parts.note(Action.EXPORTED, interview.id, by)
    return file
