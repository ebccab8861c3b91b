"""Commands that play simulated candidates."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from interviewer.errors import InputError

from .options import BaseUrl, Home, Model, open_workspace
from .printing import figure, progress_bar, show, show_table

if TYPE_CHECKING:
    from interviewer.quality.comparison import Entrant
    from interviewer.quality.scenarios_rating import Ratings

app = typer.Typer()
AnyJob = Annotated[
    str | None, typer.Option("--job", help="A posting's file, or a job's id. Default: the sample job.")
]
AnyLanguage = Annotated[str | None, typer.Option(help="en or ko. Default: the job's language, or en.")]
Judge = Annotated[str | None, typer.Option(help="The chat model that rates the questions.")]
Highest = Annotated[float, typer.Option(metavar="MAX", help="The highest score that people could give.")]
Lowest = Annotated[float, typer.Option(metavar="MIN", help="The lowest, such as 1 on a scale of 1 to 5.")]
_LOWEST_RATED = 3


@app.command()
def scenarios(
    job: AnyJob = None,
    language: AnyLanguage = None,
    out: Annotated[Path | None, typer.Option(help="A folder for the transcripts.")] = None,
    judge: Judge = None,
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Interview seven simulated candidates, and fail if a basic check does. The workspace is not changed."""
    from interviewer.quality.scenarios_floor import Rule

    if out and out.exists() and not out.is_dir():
        raise InputError(f"--out must be a folder, and {out} is a file.")
    with open_workspace(home, model, base_url) as workspace, progress_bar("interview") as progress:
        found = workspace.scenarios(job, language=language, judge=judge, progress=progress)
    show("\n".join([f"{found.kit.title}, on {found.engine}", *found.kit.notes, ""]))
    plays = [
        (each.character, len(each.lines), figure(each.total, ".1f"), each.fallbacks) for each in found.plays
    ]
    show_table([("candidate", "replies", "total", "fallbacks"), *plays])
    for rule in Rule:
        broken = [breach for breach in found.breaches if breach.rule is rule]
        if found.ratings or rule is not Rule.MODEL_WORKS:
            show(f"{'FAILED' if broken else 'ok':8}{rule}")
        for breach in broken:
            show(f"{'':10}{breach.character}: {' '.join(breach.detail.split())}")
    if found.ratings:
        _show_ratings(found.ratings)
    if out:
        show(f"\n{len(found.save(out))} transcripts are in {out}.")
    if found.breaches:
        raise typer.Exit(1)


@app.command()
def compare(
    models: Annotated[list[str], typer.Argument(help="Two or more chat models; one may be 'embedded'.")],
    rows: Annotated[
        Path | None, typer.Option(help="A table as for calibrate. Default: 12 model-labelled answers.")
    ] = None,
    scale: Highest = 1,
    lowest: Lowest = 0,
    job: AnyJob = None,
    language: AnyLanguage = None,
    judge: Judge = None,
    home: Home = None,
    base_url: BaseUrl = None,
) -> None:
    """Give several models the same scenarios and answers, and show quality, time and cost side by side."""
    with open_workspace(home, None, base_url) as workspace, progress_bar("interview") as progress:
        found = workspace.compare(
            models,
            rows,
            scale=(lowest, scale),
            job=job,
            language=language,
            judge=judge,
            base_url=base_url,
            progress=progress,
        )
    columns = [_figures(entrant) for entrant in found.entrants]
    show_table([(name, *(column[name] for column in columns)) for name in columns[0]])
    show(f"Questions were rated by {found.judge}. What the embedded engine took over earns a model nothing.")
    if rows is None:
        show("The built-in answers are few, and labelled by a model. Give --rows to measure on your own.")


def _figures(entrant: Entrant) -> dict[str, str | int]:
    return {
        "": entrant.model,
        "answers graded as labelled": f"{entrant.same_grade}/{entrant.answers}",
        "Pearson r": figure(entrant.pearson),
        "scenarios passed": f"{entrant.passed}/{entrant.interviews}",
        "own questions rated, 1-5": figure(entrant.rating, ".1f"),
        "first token, median s": figure(entrant.first_token_seconds),
        "wait per turn, mean s": figure(entrant.turn_seconds),
        "total time per interview, s": figure(entrant.interview_seconds, ".1f"),
        "input tokens per interview": round(entrant.input_tokens),
        "  of which cached": round(entrant.cached_tokens),
        "output tokens per interview": round(entrant.output_tokens),
        "cost per interview": figure(entrant.cost, ".4f"),
        "failure rate of calls": figure(entrant.failure_rate, ".1%"),
        "fallbacks to embedded": entrant.fallbacks,
    }


def _show_ratings(ratings: Ratings) -> None:
    show(
        f"\n{ratings.judge} rated {len(ratings.questions)} questions {figure(ratings.mean, '.1f')} out of 5 "
        f"on average, and failed to rate {ratings.failed}. The lowest:"
    )
    for each in sorted(ratings.questions, key=lambda each: each.mean)[:_LOWEST_RATED]:
        show(f"  relevant {each.relevant}, clear {each.clear}, natural {each.natural}: {each.question}")
