"""Derives criteria from a model answer."""

import re

from interviewer.text.sentences import split_speech

from .wording import wording

SOURCE = "reference"
"""Marks a question whose criteria come from a model answer, which says more than a good answer needs to."""

_MARKER = re.compile(r"^(?:[-*•●○]|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)](?!\d|[a-z]\.))\s*")
_MOST_CRITERIA = 6
_FEWEST_STEMS = 2


def criteria_from(reference: str) -> list[str]:
    """Its sentences. A heading or a fragment joins the next, and in a long one neighbours are joined."""
    parts: list[str] = []
    for line in split_speech(reference.replace("; ", ";\n")):
        part = _MARKER.sub("", line).rstrip(";")
        if not re.search(r"\w", part) or part in parts:
            continue
        if parts and (parts[-1].endswith(":") or len(wording(parts[-1]).stems) < _FEWEST_STEMS):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    count = min(len(parts), _MOST_CRITERIA)
    return [" ".join(parts[n * len(parts) // count : (n + 1) * len(parts) // count]) for n in range(count)]
