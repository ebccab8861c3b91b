"""Commands: checks."""

import typer

app = typer.Typer()
