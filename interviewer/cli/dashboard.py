"""Commands: dashboard."""

from typing import Annotated

import typer

from .options import Home

app = typer.Typer()


@app.command()
def dashboard(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: 8501, or the next free one.")
    ] = None,
    host: Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 is all.")] = "127.0.0.1",
    home: Home = None,
    sample: Annotated[
        bool,
        typer.Option("--sample", help="Put a sample job and fictional candidates in an empty workspace."),
    ] = False,
    browser: Annotated[bool, typer.Option(help="Open the signed-in link in a browser.")] = True,
) -> None:
    """Serve the staff pages and the candidates' rooms, and print a signed-in link."""
    from interviewer.ui.server import serve

    serve(home, host=host, port=port, sample=sample, browser=browser)
