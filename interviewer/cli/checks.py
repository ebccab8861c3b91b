"""Commands that check the judge, the chat model and what it costs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from interviewer.errors import InputError

from . import scenarios
from .options import BaseUrl, Home, Model, known_job, open_workspace
from .printing import figure, progress_bar, show, show_table
from .scenarios import Highest, Lowest

if TYPE_CHECKING:
    from collections.abc import Sequence

    from interviewer.workspace.usage import StepUsage

app = typer.Typer()
app.add_typer(scenarios.app)
KnownJob = Annotated[str | None, typer.Option("--job", help="A job's id, or its posting's file.")]


@app.command()
def calibrate(
    rows: Annotated[
        Path | None,
        typer.Argument(help="A table as for grade, with a human column. Default: the staff's overrides."),
    ] = None,
    scale: Highest = 1,
    lowest: Lowest = 0,
    job: KnownJob = None,
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Compare the judge's scores with people's."""
    with open_workspace(home, model, base_url) as workspace, progress_bar("answer") as progress:
        found = workspace.calibrate(
            rows, scale=(lowest, scale), job=known_job(workspace, job) if job else None, progress=progress
        )
    show(f"Judge: {', '.join(found.judges)}\n{found.summary(workspace.settings.dashboard.language)}")
    if found.unlabelled:
        show(f"\nLeft out for want of a human score: {found.unlabelled:,}.")
    if found.fallbacks:
        show(f"\nThe judge failed on {found.fallbacks:,}, which count as not assessed. Run it again.")
    if rows is None:
        show(
            "\nStaff override where they disagree, so these figures understate the agreement on all answers."
        )


@app.command()
def audit(
    rows: Annotated[
        Path | None, typer.Argument(help="A table as for grade. Default: built-in answers.")
    ] = None,
    groups: Annotated[
        Path | None,
        typer.Option(help="A table of self-reported sex and race, with score, or candidate for --job."),
    ] = None,
    job: KnownJob = None,
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Swap names, genders, ages and schools, and fail if a score moves. With --groups, give impact ratios."""
    if job and not groups:
        raise InputError("--job says where to look up the scores for --groups; give --groups too.")
    with open_workspace(home, model, base_url) as workspace:
        language = workspace.settings.dashboard.language
        if groups:
            show(workspace.impact(groups, job=known_job(workspace, job) if job else None).summary(language))
            if rows is None:
                return
            show()
        with progress_bar("answer") as progress:
            found = workspace.audit(rows, progress=progress)
    show(found.summary(language))
    if found.moves:
        raise typer.Exit(1)


@app.command()
def usage(
    job: KnownJob = None,
    interview: Annotated[str | None, typer.Option(help="An interview's id.")] = None,
    home: Home = None,
) -> None:
    """Show time, tokens, failures and cost, by step and by interview."""
    with open_workspace(home) as workspace:
        found = workspace.usage(known_job(workspace, job) if job else None, interview)
    if found.agents:
        times = [(each.agent, each.runs, figure(each.seconds), each.fallbacks) for each in found.agents]
        show_table([("agent", "runs", "median s", "fallbacks"), *times])
    if found.total is None:
        show("No call to a chat model is recorded. The embedded engine makes none.")
        return
    _show_calls("step", [*found.steps, found.total])
    if found.interviews:
        _show_calls("interview", found.interviews)
    if found.total.spent.cost is None:
        show("A cost is shown where every call has a price: set [chat.prices] in interviewer.toml.")


@app.command()
def doctor(home: Home = None, model: Model = None, base_url: BaseUrl = None) -> None:
    """Test each chat model: connection, structured output, tools and context length."""
    with open_workspace(home, model, base_url) as workspace:
        checks = workspace.doctor()
    if not checks:
        show("No chat model is set, so the embedded engine runs. To test a model, name it with --model.")
    for check in checks:
        show(f"{check.status:8} {check.model}, {check.name}: {check.detail}")
    if any(check.status == "failed" for check in checks):
        raise typer.Exit(1)


def _show_calls(title: str, lines: Sequence[StepUsage]) -> None:
    header = (title, "calls", "failed", "median s", "first token s", "input", "cached", "output", "cost")
    cells = [
        (
            each.step,
            each.spent.calls,
            each.failures,
            figure(each.seconds),
            figure(each.first_token_seconds),
            each.spent.input_tokens,
            each.spent.cached_tokens,
            each.spent.output_tokens,
            figure(each.spent.cost, ".4f"),
        )
        for each in lines
    ]
    show_table([header, *cells])
