"""The graph as a picture, for the docs and the Inspect page."""

from .wiring import interview_graph


def diagram() -> str:
    """The graph in Mermaid."""
    arrows = (f"    {source} {'-.->' if chosen else '-->'} {target}" for source, target, chosen in _edges())
    return "\n".join(["flowchart TD", *arrows])


def _edges() -> list[tuple[str, str, bool]]:
    """Each edge's ends, and whether routing chooses it."""
    names = {"__start__": "START", "__end__": "END"}
    found = interview_graph().get_graph().edges
    return sorted(
        (names.get(e.source, str(e.source)), names.get(e.target, str(e.target)), e.conditional) for e in found
    )
