"""Looks at how the system itself works: its graph, its chat model, and its judge's fairness."""

from typing import TYPE_CHECKING

from interviewer.quality.fairness import Audit, audit

from .pool import Progress
from .workspace import Workspace

if TYPE_CHECKING:
    from interviewer.models.doctor import Check


def graph_diagram() -> str:
    """In Mermaid. LangGraph loads only now."""
    from interviewer.graph.running import diagram

    return diagram()


def check_models(workspace: Workspace) -> "tuple[Check, ...]":
    """What each named chat model can do. Only made-up text is sent."""
    from interviewer.models.doctor import diagnose

    return diagnose(workspace.settings.chat) if workspace.settings.chat else ()


def fairness_audit(workspace: Workspace, progress: Progress | None = None) -> Audit:
    """The built-in answers, judged afresh by this workspace's judge."""
    return audit(
        None, lambda rows: [each.score for each in workspace.grade(rows, progress=progress, remember=False)]
    )
