"""Text, tables and progress in the terminal."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING, Never

import typer

if TYPE_CHECKING:
    from interviewer import Progress


def show(text: object = "") -> None:
    """Print text that may be a candidate's, without the control codes that a terminal would obey."""
    typer.echo("".join(c if c.isprintable() or c in "\n\t" else " " for c in str(text)))


def figure(value: float | None, form: str = ".2f") -> str:
    return "-" if value is None else format(value, form)


def show_table(rows: Sequence[Sequence[str | int]]) -> None:
    """The first column is set left and the others right."""
    cells = [[cell if isinstance(cell, str) else f"{cell:,}" for cell in row] for row in rows]
    first, *others = (max(map(len, column)) for column in zip(*cells, strict=True))
    for name, *figures in cells:
        show("  ".join([name.ljust(first), *map(str.rjust, figures, others, strict=True)]))
    show()


@contextmanager
def progress_bar(unit: str) -> Iterator[Progress]:
    """Shown from the first result on, so that a refusal stands alone. In a log it is redrawn seldom."""
    from tqdm import tqdm

    pause = 0.1 if sys.stderr.isatty() else 30
    with ExitStack() as stack:

        @cache
        def bar(total: int | None) -> tqdm[Never]:
            return stack.enter_context(tqdm(total=total, unit=unit, mininterval=pause, maxinterval=30))

        yield lambda done, total: bar(total).update(done - bar(total).n)
