"""Commands for many answers or transcripts at once."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from interviewer.errors import InputError

from .options import (
    BaseUrl,
    Concurrency,
    Home,
    JobOption,
    LanguageOption,
    Model,
    find_job,
    known_job,
    open_workspace,
)
from .printing import progress_bar, show

if TYPE_CHECKING:
    from interviewer.workspace.batch import Batch
    from interviewer.workspace.grades import Graded
    from interviewer.workspace.pool import Progress
    from interviewer.workspace.spending import Spent

app = typer.Typer()
Queue = Annotated[
    bool, typer.Option("--queue", help="Store it as a batch and wait. On PostgreSQL, workers do the work.")
]
_ERRORS_SHOWN = 5


@app.command()
def grade(
    rows: Annotated[
        Path, typer.Argument(help="A table of question and answer, and maybe id, and criteria or reference.")
    ],
    out: Annotated[Path, typer.Option(help="The file to write: .csv, .xlsx or .jsonl.")],
    fresh: Annotated[bool, typer.Option("--fresh", help="Neither use nor keep remembered verdicts.")] = False,
    concurrency: Concurrency = None,
    queue: Queue = False,
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Grade single answers. If it is stopped, run it again: no verdict is paid for twice."""
    from interviewer.reports import TABLE_FORMATS, write_table
    from interviewer.reports.files import format_of

    format_of(out.suffix, TABLE_FORMATS, str(out))
    if fresh and queue:
        raise InputError("A stored batch resumes from its verdicts, so --fresh does not go with --queue.")
    if out.exists() and rows.exists() and out.samefile(rows):
        raise InputError(f"--out would overwrite {rows}. Name another file.")
    with open_workspace(home, model, base_url) as workspace, progress_bar("answer") as progress:
        tally = _Tally(workspace.judge)
        if queue:
            batch = _finished(workspace.submit_grade(rows), progress)
            written, usage = write_table(tally.counting(batch.graded()), out), batch.usage
        else:
            run = workspace.grade_each(rows, progress=progress, concurrency=concurrency, remember=not fresh)
            with closing(run):
                written, usage = write_table(tally.counting(run), out), run.usage
    tally.conclude(written, usage)


@app.command()
def evaluate(
    transcripts: Annotated[list[Path], typer.Argument(help="Transcripts: files, or folders of them.")],
    job: JobOption,
    out: Annotated[Path, typer.Option(help="The folder for the reports and ranking.csv.")],
    candidate: Annotated[
        str | None, typer.Option(help="The speaker who was interviewed, where a transcript leaves it open.")
    ] = None,
    formats: Annotated[
        list[str] | None,
        typer.Option("--format", help="pdf, docx, html, md or json; may be repeated. Default: pdf and json."),
    ] = None,
    language: LanguageOption = None,
    concurrency: Concurrency = None,
    queue: Queue = False,
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Score and rank transcripts. If it is stopped, run it again: no verdict is paid for twice."""
    from interviewer.state_contract import Standing
    from interviewer.workspace.evaluation import FORMATS, RANKING_FILE, report_formats

    suffixes = report_formats(formats or FORMATS)
    files = _to_read(transcripts, Path(job), out, suffixes)
    with open_workspace(home, model, base_url) as workspace:
        found, tally = find_job(workspace, job, language), _Tally(workspace.judge)
        with progress_bar("transcript") as progress:
            if queue:
                submitted = workspace.submit_evaluate(found, files, candidate=candidate)
                results = _finished(submitted, progress).evaluated()
            else:
                results = workspace.evaluate(
                    found, files, candidate=candidate, progress=progress, concurrency=concurrency
                )
        with progress_bar("report") as progress:
            results.save(out, suffixes, progress=progress)
    for row in results.ranking.rows:
        standing = row.standing.replace("_", " ")
        tally.add(row.candidate, standing, row.error, fallback=row.standing is Standing.NEEDS_RESCORE)
        total = "-" if row.total is None else row.total
        show(f"{row.rank or '-':>4}  {total:>5}  {standing:13}  {row.candidate}")
    if doubtful := sum(bool(row.not_asked and row.asked_outside_kit) for row in results.ranking.rows):
        show(
            f"Transcripts that lack a kit question and hold another, which may be the same: {doubtful:,}. "
            f"Check with `interviewer match --job {found.id} --out matches.csv`."
        )
    tally.conclude(out / RANKING_FILE, results.usage)


@app.command()
def match(
    job: JobOption,
    out: Annotated[
        Path | None, typer.Option(help="List what was asked outside the kit in this table.")
    ] = None,
    apply: Annotated[Path | None, typer.Option(help="That table, with its kit_id column filled in.")] = None,
    home: Home = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Say which kit questions the interviewers' own words were, for all of a job's interviews at once."""
    from interviewer.reports import write_table

    if (out is None) == (apply is None):
        raise InputError("Give --out to list the unmatched questions, or --apply with that list filled in.")
    with open_workspace(home, model, base_url) as workspace:
        found = known_job(workspace, job)
        if apply:
            show(f"Answers assigned: {found.assign(apply):,}. Run `evaluate` again to rewrite its files.")
        elif out and (rows := found.unmatched()):
            show(f"{write_table(rows, out)}: fill in kit_id where it was a kit question, then use --apply.")
        else:
            show("Nothing was asked outside the kit.")


@dataclass
class _Tally:
    judge: str
    counts: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)
    fallbacks: int = 0

    def add(self, name: object, outcome: str, error: str, *, fallback: bool) -> None:
        self.counts["failed" if error else outcome] += 1
        self.fallbacks += fallback
        if error and len(self.errors) < _ERRORS_SHOWN:
            self.errors.append(f"{name}: {error}")

    def counting(self, results: Iterable[Graded]) -> Iterator[Graded]:
        for each in results:
            outcome = "not assessed" if each.score is None else "graded"
            self.add(each.id, outcome, each.error, fallback=each.by_fallback(self.judge))
            yield each

    def conclude(self, written: Path, spent: Spent) -> None:
        """Bad items are rows like any other. Only a batch with nothing else is a failure."""
        for error in self.errors:
            show(error)
        show(f"{written}: {', '.join(f'{count:,} {outcome}' for outcome, count in self.counts.items())}.")
        if self.fallbacks:
            show(
                f"{self.judge} failed on {self.fallbacks:,}, so a fallback judged. Run it again to mend that."
            )
        cost = f", cost {spent.cost:.4f}" if spent.cost else ""
        tokens = (
            f"{spent.input_tokens:,} tokens in ({spent.cached_tokens:,} cached), {spent.output_tokens:,} out"
        )
        show(f"{spent.seconds:.1f} s, {spent.calls:,} chat calls, {tokens}{cost}.")
        if set(self.counts) == {"failed"}:
            raise InputError(f"Every item failed. The first: {self.errors[0]}")


def _finished(batch: Batch, progress: Progress) -> Batch:
    if batch.queued:
        show(f"Batch {batch.id} waits for an `interviewer worker` whose judge is {batch.row.judge}.")
    batch.finish(progress)
    return batch


def _to_read(given: list[Path], posting: Path, out: Path, suffixes: list[str]) -> list[Path]:
    """A folder may hold the posting too, and the reports of an earlier run."""
    from interviewer.workspace.evaluation import RANKING_FILE
    from interviewer.workspace.gathering import files_in

    target, files = out.expanduser().resolve(), list[Path]()
    if target.exists() and not target.is_dir():
        raise InputError(f"--out must be a folder, and {out} is a file.")
    for path in given:
        if path.resolve() == target:
            raise InputError(f"Reports would get mixed with the transcripts. Try --out {out / 'reports'}.")
        files += files_in(path, skipping=(target, posting)) if path.is_dir() else [path]
    written = (file for file in files if file.name.lower() == RANKING_FILE or file.suffix.lower() in suffixes)
    if clash := next((file for file in written if file.resolve().parent == target), None):
        raise InputError(f"A report would overwrite {clash}. Give --out a folder of its own.")
    return files
