"""Writes the generated parts of the docs: run `make docs` after changing the contract or the graph."""

import re
from pathlib import Path

from interviewer.graph.drawing import diagram
from interviewer.state_contract.describe import contract_markdown

PAGE = Path(__file__).parent.parent / "docs" / "architecture.md"


def current(page: str) -> str:
    for name, text in {"contract": contract_markdown(), "graph": f"```mermaid\n{diagram()}\n```"}.items():
        before, _, after = re.split(f"<!-- /?generated {name} -->", page)
        page = f"{before}<!-- generated {name} -->\n{text}\n<!-- /generated {name} -->{after}"
    return page


if __name__ == "__main__":
    PAGE.write_text(current(PAGE.read_text()))
