"""The `interviewer` command. Each command imports what it needs when it runs, so help is instant."""

import gc
import sys

import typer

from interviewer.errors import InterviewerError

from . import batches, checks, dashboard, interviews, jobs, records, servers

app = typer.Typer(
    help="Structured job interviews in English and Korean, scored with evidence.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for _group in (dashboard, interviews, jobs, batches, servers, records, checks):
    app.add_typer(_group.app)


def main() -> None:
    # At the default, a tenth of the start goes on searching freshly imported libraries for garbage.
    gc.set_threshold(50_000)
    try:
        app(prog_name="interviewer")
    except InterviewerError as error:
        sys.exit(f"Error: {' '.join(str(error).split())}")
