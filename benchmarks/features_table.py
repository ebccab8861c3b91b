"""Prints seconds at the usual size and at ten times that, as a Markdown table."""

from collections.abc import Mapping, Sequence


def show_table(seconds: Mapping[tuple[str, str], Sequence[float]]) -> None:
    """Keys are a feature and an interface. A feature that has no size has one figure."""
    print("| feature | interface | usual, s | ten times, s | ratio |\n|---|---|---|---|---|")
    for (feature, interface), (usual, *more) in seconds.items():
        larger = f"{_figure(more[0])} | {more[0] / usual:.1f}" if more else " | "
        print(f"| {feature} | {interface} | {_figure(usual)} | {larger} |")


def _figure(seconds: float) -> str:
    return f"{seconds:.{3 if seconds < 0.1 else 2 if seconds < 10 else 1}f}"
