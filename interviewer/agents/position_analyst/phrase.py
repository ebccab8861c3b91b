"""A line of a posting, cut down to words that fit into a question."""

import re
from dataclasses import dataclass
from typing import Literal

from .patterns import pattern

Form = Literal["activity", "task", "subject"]


@dataclass(frozen=True)
class Phrase:
    """An activity ("planning lessons"), a task ("lesson planning") or a subject ("MySQL").

    Each language's kit.yaml shows the forms that its sentences use.
    """

    form: Form
    topic: str
    doing: str
    claim: str
    short: str
    do: str = ""
    did: str = ""


def core_of(line: str) -> str:
    """The line without asides, and without the words that only lead up to the work."""
    text = " ".join(re.sub(r" ?\([^()]*\)", "", line.replace("(s)", "s")).split())
    text = re.sub(r"^[^:]{2,30}: (?=\w+ \w+ \w+)", "", text)
    text = pattern("phrase.qualifier").sub("", pattern("phrase.lead_in").sub("", text, count=1))
    return pattern("phrase.tail").split(text)[0].strip(" ,.")
