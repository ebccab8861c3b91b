"""Keeps prompts out of LangSmith, whatever the environment says."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def untraced() -> Iterator[None]:
    """Switch tracing off for this block and the graph nodes that it runs. Other threads keep theirs."""
    from langsmith import tracing_context

    with tracing_context(enabled=False, parent=False):
        yield
