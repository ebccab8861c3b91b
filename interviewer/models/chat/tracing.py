"""Keeps prompts out of LangSmith, whatever the environment says."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def untraced() -> Iterator[None]:
    """Switch tracing off for this block and the graph nodes that it runs. Other threads keep theirs."""
    from langchain_core.callbacks import BaseCallbackHandler
    from langchain_core.runnables.config import var_child_runnable_config
    from langchain_core.tracers.context import tracing_v2_callback_var
    from langsmith import tracing_context

    # With no tracer at all, LangChain raises an error if it finds the old LANGCHAIN_TRACING variable.
    idle: Any = BaseCallbackHandler()
    tracer = tracing_v2_callback_var.set(idle)
    # A caller's own chain would otherwise hand its tracer down.
    inherited = var_child_runnable_config.set(None)
    try:
        with tracing_context(enabled=False, parent=False):
            yield
    finally:
        var_child_runnable_config.reset(inherited)
        tracing_v2_callback_var.reset(tracer)
