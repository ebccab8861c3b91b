"""Commands that hold an interview."""

import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from interviewer.errors import InputError

from .options import BaseUrl, Home, LanguageOption, Model, find_job, open_workspace
from .printing import show

if TYPE_CHECKING:
    from interviewer import Interview

app = typer.Typer()


@app.command()
def demo(
    out: Annotated[Path, typer.Option(help="The folder for the report.")] = Path("demo"),
    language: Annotated[str, typer.Option(help="en or ko.")] = "en",
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Hold a sample interview with a fictional candidate, and write its report."""
    with tempfile.TemporaryDirectory() as home, open_workspace(Path(home), model, base_url) as workspace:
        held = workspace.interview(workspace.add_sample(language, candidates=1).interviews()[0].id)
        for said in held.turns:
            show(f"{said.turn.text}\n\n> {said.reply.text if said.reply else ''}\n")
        _close(held, [out / f"report{suffix}" for suffix in (".json", ".md", ".html", ".pdf")])


@app.command()
def interview(
    job: Annotated[str | None, typer.Option(help="A posting's file, or a job's id.")] = None,
    resume: Annotated[list[Path] | None, typer.Option(help="The candidate's file. Repeat for more.")] = None,
    reopen: Annotated[str | None, typer.Option("--continue", help="The id of a paused interview.")] = None,
    practice: Annotated[bool, typer.Option("--practice", help="Show feedback after each answer.")] = False,
    out: Annotated[
        Path | None, typer.Option(help="Save the report here; the suffix picks the format.")
    ] = None,
    language: LanguageOption = None,
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Hold an interview in the terminal, one line a reply. Ctrl-D pauses it."""
    from interviewer.documents import read_documents

    # Read first, so that a bad file is refused before a kit is made.
    document = read_documents(resume) if resume else None
    with open_workspace(home, model, base_url) as workspace:
        if reopen:
            held = workspace.interview(reopen)
        elif job:
            held = workspace.start_interview(find_job(workspace, job, language, practice=practice), document)
        else:
            raise InputError("Name a posting with --job, or a paused interview with --continue.")
        for warning in held.row.warnings:
            typer.echo(f"Warning: {warning}", err=True)
        try:
            _converse(held)
        except EOFError, KeyboardInterrupt:
            show(f"\nPaused, with every reply kept. Go on with: interviewer interview --continue {held.id}")
            return
        _close(held, [out] if out else [])
        show(f"Export it with: interviewer export {held.id} --out report.pdf")


def _converse(held: Interview) -> None:
    while turn := held.turn:
        show(f"\n{turn.text}\n")
        sys.stdout.flush()
        try:
            held.reply(input("> "), turn_id=turn.id)
        except InputError as error:
            show(error)
            continue
        if feedback := held.feedback:
            show("\n".join(["", *feedback.met, *feedback.missing, feedback.advice]))


def _close(held: Interview, paths: list[Path]) -> None:
    report = held.report()
    show(f"\n{held.closing}\n\n{report.assessment}\n")
    for path in paths:
        show(report.save(path))
