"""Reads the marks on one line of a posting or a company document: headings, bullets, links and emphasis."""

import re
from dataclasses import dataclass

from interviewer.documents.lines import BULLET, NUMBERED

_BULLET = re.compile(rf"{BULLET.pattern}|(?:※|o |[-*](?=[A-Za-z][^*]*$))\s*")
_NUMBER = re.compile(rf"(?:{NUMBERED.pattern}|[가나다라마바][.)] )\s*")
_LINK = re.compile(r"(!?)\[([^\[\]]{0,200})\]\([^()]{0,2000}\)")
_EMPHASIS = re.compile(r"\*\*|__|`|</?(?:br|p|b|i|u|em|strong|div|span)\s?/?>")
_TITLE = re.compile(r"\*\*([^*]+)\*\*:?|[\[【<]([^\[\]<]+)[\]】>]")


@dataclass(frozen=True)
class MarkedLine:
    """`depth` counts a heading's hashes. `titled` is for any line that is set off as a heading is."""

    text: str
    listed: bool = False
    numbered: bool = False
    depth: int = 0
    titled: bool = False


def read_marks(raw: str) -> MarkedLine:
    """A line with no words, such as a rule or a picture, has no text."""
    line = _LINK.sub(lambda link: "" if link[1] else link[2], " ".join(raw.split())).lstrip("> ").strip("| ")
    hashes = re.match(r"(#{1,6}) ", line)
    line = line[hashes.end() :] if hashes else line
    number = _NUMBER.match(line)
    mark = number or _BULLET.match(line)
    body = line[mark.end() :] if mark else line
    title = _TITLE.fullmatch(body)
    text = " ".join(_EMPHASIS.sub("", title[title.lastindex or 0] if title else body).split())
    if not any(map(str.isalnum, text)):
        return MarkedLine("")
    text += ":" * bool(title and body.endswith("**:"))
    return MarkedLine(text, bool(mark), bool(number), len(hashes[1]) if hashes else 0, bool(hashes or title))
