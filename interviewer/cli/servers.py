"""Commands for a workspace that several machines share."""

import logging
from typing import Annotated

import typer

from .options import BaseUrl, Concurrency, Home, Model, open_workspace
from .printing import show

app = typer.Typer()


@app.command()
def worker(
    concurrency: Concurrency = None,
    patience: Annotated[
        float, typer.Option(min=3, help="Seconds after which a silent worker's items are queued again.")
    ] = 30,
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Take batch work from the queue on PostgreSQL, until stopped."""
    # The worker says in one line what failed, where the queue would print tracebacks.
    logging.getLogger("procrastinate").setLevel(logging.CRITICAL)
    with open_workspace(home, model, base_url) as workspace:
        workspace.work(
            concurrency=concurrency,
            patience=patience,
            ready=lambda: show(f"Taking batches that are judged by {workspace.judge}."),
        )


@app.command()
def move(
    database_url: Annotated[
        str, typer.Option(envvar="INTERVIEWER_DATABASE_URL", help="An empty PostgreSQL database.")
    ],
    chroma_url: Annotated[
        str, typer.Option(envvar="INTERVIEWER_CHROMA_URL", help="A Chroma server, for several machines.")
    ] = "",
    home: Home = None,
) -> None:
    """Move a SQLite workspace to PostgreSQL. Stop whatever uses the workspace first."""
    from interviewer.workspace.moving import move_workspace

    moved = move_workspace(home, database_url, chroma_url)
    show(f"Copied {moved.rows:,} rows and {moved.vectors:,} vectors. The workspace now uses these servers.")
    show(f"{moved.left} is unchanged, and erasing no longer reaches it. Delete it once you have checked.")
