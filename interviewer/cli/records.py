"""Commands for what a workspace has stored."""

import json
from pathlib import Path
from typing import Annotated

import typer

from interviewer.errors import InputError

from .options import BaseUrl, Home, JobOption, Model, known_job, open_workspace
from .printing import show

app = typer.Typer()
InterviewId = Annotated[str, typer.Argument(help="An interview's id, from `interviewer list`.")]


@app.command("list")
def list_records(home: Home = None) -> None:
    """List jobs and their interviews."""
    with open_workspace(home) as workspace:
        for job in workspace.jobs():
            show(f"job {job.id}  {job.title}")
            for row in job.interviews():
                total = row.summary.total if row.summary and row.summary.total is not None else "-"
                ids = f"interview {row.id}  candidate {row.candidate_id}"
                show(f"  {ids}  {row.status:8}  {total:>5}  {row.candidate}")


@app.command()
def export(
    subject: Annotated[str, typer.Argument(help="The id of an interview, a job or a candidate.")],
    out: Annotated[Path | None, typer.Option(help="The file to write; its suffix picks the format.")] = None,
    feedback: Annotated[bool, typer.Option("--feedback", help="The version for the candidate.")] = False,
    blind: Annotated[bool, typer.Option("--blind", help="Hide who the candidate is.")] = False,
    notion: Annotated[bool, typer.Option("--notion", help="Publish the report to Notion.")] = False,
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Export an interview's report, a job's ranking, or all of a candidate's data."""
    from interviewer.reports import save

    if notion and (feedback or blind):
        raise InputError(
            "Notion gets the staff's report, so --notion does not go with --feedback or --blind."
        )
    with open_workspace(home, model, base_url) as workspace:
        is_job = any(job.id == subject for job in workspace.jobs())
        is_candidate = bool(workspace.interviews(candidate=subject))
        if (is_job or is_candidate) and (feedback or blind or notion):
            raise InputError("--feedback, --blind and --notion are for an interview's report.")
        if notion:
            show(workspace.interview(subject).to_notion())
        if out is None:
            if not notion:
                raise InputError("Name a file with --out, such as report.pdf.")
        elif is_job:
            show(workspace.job(subject).ranking().save(out))
        elif is_candidate:
            if out.suffix.lower() != ".json":
                raise InputError("A candidate's data is exported as JSON. Name a .json file.")
            show(
                save(
                    json.dumps(workspace.export_candidate(subject), ensure_ascii=False, indent=2).encode(),
                    out,
                )
            )
        else:
            show(save(workspace.interview(subject).export(out.suffix, feedback=feedback, blind=blind), out))


@app.command()
def override(
    interview: InterviewId,
    question: Annotated[str, typer.Argument(help="The question's id, such as q3.")],
    score: Annotated[float, typer.Argument(help="From 0 to 1.")],
    reason: Annotated[str, typer.Option(help="Why. It stands in the report.")],
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Set an answer's score. The judge's score stays on record."""
    with open_workspace(home, model, base_url) as workspace:
        held = workspace.interview(interview)
        held.override(question, score, reason=reason)
        show(held.report().assessment)


@app.command()
def rescore(job: JobOption, home: Home = None, model: Model = None, base_url: BaseUrl = None) -> None:
    """Score a job's interviews again on its latest kit and this judge."""
    with open_workspace(home, model, base_url) as workspace:
        show(f"Interviews rescored: {known_job(workspace, job).rescore()}")


@app.command()
def erase(
    candidate: Annotated[
        str | None, typer.Argument(help="A candidate's id, from `interviewer list`.")
    ] = None,
    home: Home = None,
) -> None:
    """Erase a candidate for good. With no id, only those past retention_days."""
    with open_workspace(home) as workspace:
        if candidate:
            workspace.erase(candidate)
            show(f"Erased candidate {candidate}.")
        elif days := workspace.settings.retention_days:
            show(f"No candidate idle for more than {days:g} days is left.")
        else:
            raise InputError("Name a candidate's id, or set retention_days in interviewer.toml.")


@app.command()
def log(home: Home = None) -> None:
    """Show who viewed, overrode, decided or erased what."""
    with open_workspace(home) as workspace:
        for entry in workspace.log():
            show(f"{entry.at:%Y-%m-%d %H:%M:%S}Z  {entry.by}  {entry.action}  {entry.subject_id}")
