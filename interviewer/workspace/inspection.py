"""The graph, for those who want to see how an interview is run."""


def graph_diagram() -> str:
    """In Mermaid. LangGraph loads only now."""
    from interviewer.graph.drawing import diagram

    return diagram()
