"""Commands: dashboard."""

import typer

app = typer.Typer()
