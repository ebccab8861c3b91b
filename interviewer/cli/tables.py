"""Figures in columns, for the terminal."""

from collections.abc import Sequence

from .options import show


def figure(value: float | None, form: str = ".2f") -> str:
    return "-" if value is None else format(value, form)


def show_table(rows: Sequence[Sequence[str | int]]) -> None:
    """The first column is set left and the others right."""
    cells = [[cell if isinstance(cell, str) else f"{cell:,}" for cell in row] for row in rows]
    first, *others = (max(map(len, column)) for column in zip(*cells, strict=True))
    for name, *figures in cells:
        show("  ".join([name.ljust(first), *map(str.rjust, figures, others)]))
    show()
