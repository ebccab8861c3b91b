"""Commands: batches."""

import typer

app = typer.Typer()
