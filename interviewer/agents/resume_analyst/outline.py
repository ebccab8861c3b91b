"""A resume's lines, each with its number and the kind of section that it stands in."""

from dataclasses import dataclass

from interviewer.documents.document import FILE_BREAK
from interviewer.documents.lines import SEPARATOR, bare, is_item
from interviewer.documents.vocabulary import section_of


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    section: str
    listed: bool


def outline(resume: str) -> list[Line]:
    """Every line with words on it, except the sections' titles."""
    lines: list[Line] = []
    section = ""
    for number, line in enumerate(resume.split("\n"), 1):
        text = bare(line)
        if line == FILE_BREAK:
            section = ""
        elif not is_item(line) and (kind := section_of(text)):
            section = kind
        elif any(map(str.isalnum, text)):
            # In a form, a section's title is the first cell of a row.
            label, _, rest = text.partition(SEPARATOR)
            if rest and (kind := section_of(label)):
                section, text = kind, rest
            lines.append(Line(number, text, section, is_item(line)))
    return lines
