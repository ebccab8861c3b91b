"""Commands that read files and prepare jobs."""

import json
from pathlib import Path
from typing import Annotated

import typer

from .options import BaseUrl, Home, JobOption, LanguageOption, Model, find_job, open_workspace
from .printing import show

app = typer.Typer()


@app.command()
def read(
    files: Annotated[list[Path], typer.Argument(help="One candidate's files.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print text, skills and warnings as JSON.")] = False,
) -> None:
    """Show what is read from a resume."""
    from interviewer.documents import read_documents
    from interviewer.knowledge.skills import skills_in
    from interviewer.state_contract import SkillSource

    document = read_documents(files)
    skills = [skill.name for skill in skills_in(document.text, SkillSource.RESUME)]
    if as_json:
        found = {"text": document.text, "skills": skills, "warnings": document.warnings}
        typer.echo(json.dumps(found, ensure_ascii=False, indent=2))
    else:
        show(f"{document.text}\n\nSkills: {', '.join(skills)}")
        for warning in document.warnings:
            show(f"Warning: {warning}")


@app.command()
def kit(
    job: JobOption,
    out: Annotated[Path | None, typer.Option(help="Save the kit as YAML instead of printing it.")] = None,
    update: Annotated[Path | None, typer.Option(help="An edited YAML kit, stored as a new version.")] = None,
    approve: Annotated[bool, typer.Option("--approve", help="Approve the latest version.")] = False,
    language: LanguageOption = None,
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Make, show, update or approve a job's kit."""
    with open_workspace(home, model, base_url) as workspace:
        found = find_job(workspace, job, language)
        if update:
            found.update_kit(update)
        if approve:
            found.approve()
        if out:
            found.export_kit(out)
        elif not (update or approve):
            show(found.kit_yaml())
        state = "approved" if found.approved else "not approved"
        typer.echo(f"Job {found.id}, kit version {found.kit.version}, {state}.", err=True)


@app.command()
def bank(
    add: Annotated[Path | None, typer.Option(help="Your own questions, as YAML, CSV or XLSX.")] = None,
    search: Annotated[str | None, typer.Option(help="Show the questions closest to these words.")] = None,
    home: Home = None,
) -> None:
    """Add to the question bank, or search it."""
    from interviewer.text.script import language_of

    with open_workspace(home) as workspace:
        if add:
            added = workspace.bank.add(add)
            show(f"Questions added: {len(added.entries)}")
            for refusal in added.refused:
                show(f"Refused, {refusal.place}: {refusal.reason}")
            if added.refused:
                raise typer.Exit(1)
        if search:
            language = language_of(search)
            for match in workspace.bank.search(search, language):
                show(f"{match.entry.id}: {match.entry.question(language).text}")
        else:
            show(f"The bank holds {len(workspace.bank.entries())} questions.")


@app.command()
def contract() -> None:
    """Print the state contract."""
    from interviewer.state_contract.describe import contract_markdown

    show(contract_markdown())
