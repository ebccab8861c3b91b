"""The contract as people read it."""

from .table import CONTRACT

COLUMNS = ("key", "description", "type", "update", "written by", "read by")


def contract_rows() -> list[tuple[str, ...]]:
    return [
        (
            key.name,
            key.rule.description,
            key.type_name,
            f"reducer: {key.rule.reducer.__name__}" if key.rule.reducer else "overwrite",
            ", ".join(agent.replace("_", " ") for agent in key.rule.writers),
            ", ".join(agent.replace("_", " ") for agent in key.rule.readers),
        )
        for key in CONTRACT.values()
    ]


def contract_markdown() -> str:
    rows = [COLUMNS, ("---",) * len(COLUMNS), *((f"`{name}`", *rest) for name, *rest in contract_rows())]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
