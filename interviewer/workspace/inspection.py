"""Looks at how the system itself works: its graph, its chat model, and its judge's fairness."""

from typing import TYPE_CHECKING

from interviewer.quality.fairness import Audit

from .pool import Progress
from .workspace import Workspace

if TYPE_CHECKING:
    from interviewer.models.doctor import Check


def graph_diagram() -> str:
    """In Mermaid. LangGraph loads only now."""
    from interviewer.graph.running import diagram

    return diagram()


def check_models(workspace: Workspace) -> "tuple[Check, ...]":
    return workspace.doctor()


def fairness_audit(workspace: Workspace, progress: Progress | None = None) -> Audit:
    return workspace.audit(progress=progress)
