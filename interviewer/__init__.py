"""Structured job interviews in English and Korean, scored with evidence.

Names load on first use, so that `interviewer --help` does not wait for the libraries behind them.
"""

import os
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

# ONNX Runtime reports usage to its maker unless this is set before anything imports it.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

if TYPE_CHECKING:
    from .workspace.api import *  # noqa: F403


def __getattr__(name: str) -> Any:
    if name == "__all__" or not (name.startswith("_") or find_spec(f"{__name__}.{name}")):
        return getattr(import_module(".workspace.api", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
