"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from interviewer.errors import InputError

if TYPE_CHECKING:
    from interviewer import Job, Workspace

Home = Annotated[
    Path | None, typer.Option(help="The workspace folder. Default: INTERVIEWER_HOME, or ~/.interviewer.")
]
Model = Annotated[str | None, typer.Option(help="A chat model. Default: INTERVIEWER_MODEL, or none.")]
BaseUrl = Annotated[str | None, typer.Option(help="The model's server. Default: OPENAI_BASE_URL, or OpenAI.")]
JobOption = Annotated[str, typer.Option("--job", help="A posting's file, or a job's id.")]
LanguageOption = Annotated[str | None, typer.Option(help="en or ko. Default: the posting's language.")]
Concurrency = Annotated[
    int | None, typer.Option(help="Items at once in this process. Default: what suits the engine.")
]


def open_workspace(home: Path | None, model: str | None = None, base_url: str | None = None) -> Workspace:
    from interviewer import Workspace

    return Workspace(home, model, base_url=base_url)


def find_job(workspace: Workspace, job: str, language: str | None = None, *, practice: bool = False) -> Job:
    """The job with this id, or the one for this posting, which is made the first time."""
    known = (each for each in workspace.jobs() if each.id == job)
    return next(known, None) or workspace.add_job(Path(job), language=language, practice=practice)


def known_job(workspace: Workspace, job: str) -> Job:
    """For commands that must not add one."""
    if found := workspace.existing_job(job):
        return found
    raise InputError(f"This workspace has no job for {job}. `interviewer list` lists their ids.")
