"""Derives criteria from a model answer."""

import re

from interviewer.text.sentences import split_speech

from .cues import cue, has, listed
from .wording import wording

SOURCE = "reference"
"""Marks a question whose criteria come from a model answer, which says more than a good answer needs to."""

_MARKER = re.compile(r"^(?:[-*•●○]|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)](?!\d|[a-z]\.))\s*")
_BETWEEN_TERMS = re.compile(r",\s*(?:(?:and|or) )?| or | 또는 |·")
_MOST_CRITERIA = 6
_MOST_CHOICES = 16
_FEWEST_STEMS = 2


def criteria_from(reference: str, question: str = "") -> list[str]:
    """Its sentences. A heading or a fragment joins the next, and in a long one neighbours are joined."""
    lines = (_MARKER.sub("", line).rstrip(";") for line in split_speech(reference.replace("; ", ";\n")))
    points = list(dict.fromkeys(line for line in lines if re.search(r"\w", line)))
    if enough_of(question, len(choices := _choices(points))):
        return _joined(choices, _MOST_CHOICES)
    parts: list[str] = []
    for point in points:
        if parts and (parts[-1].endswith(":") or len(wording(parts[-1]).stems) < _FEWEST_STEMS):
            parts[-1] += f" {point}"
        else:
            parts.append(point)
    return _joined(parts, _MOST_CRITERIA)


def enough_of(question: str, points: int) -> int | None:
    """How many points make a full answer, where the question asks for a few of the many that would do."""
    counts = {pair.partition("=")[0]: int(pair.partition("=")[2]) for pair in listed("counts")}
    found = list(cue("asks_for_some").finditer(question))
    if len(found) != 1 or has("asks_for_more", question):
        return None
    word = next(group for group in found[0].groups() if group).casefold()
    count = counts.get(word) or int(word)
    # One point more than was asked for is usually the lead-in.
    return count if points > count + 1 else None


def _choices(points: list[str]) -> list[str]:
    choices: list[str] = []
    for point in points:
        listing = point.rpartition(":")[2].strip(" .")
        if wording(listing).is_list:
            choices += filter(None, map(str.strip, _BETWEEN_TERMS.split(listing)))
        elif listing:
            choices.append(point)
    return list(dict.fromkeys(choices))


def _joined(parts: list[str], most: int) -> list[str]:
    count = min(len(parts), most)
    return [" ".join(parts[n * len(parts) // count : (n + 1) * len(parts) // count]) for n in range(count)]
