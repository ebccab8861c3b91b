"""Cuts a document into pieces that can each be quoted as an answer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from textwrap import wrap

from interviewer.text.sentences import split_sentences

_LONGEST = 500
_LONGEST_HEADING = 60
_BULLET = re.compile(r"(?:[-*+–]\s|[•·◦▪●○‣ㆍ※✓✔]|\d{1,2}[.)]\s|[①-⑳])\s*")
_MARKED_HEADING = re.compile(
    r"#{1,6}\s+(.+)|\*\*([^*]+)\*\*:?|\[([^\[\]]+)\]|【(.+)】|[■□▶◆◇]\s*([^:]+)|Q\d*[.:]\s*(.+)"
)
_ANSWER_MARK = re.compile(r"^(?:A\d*[.:]\s|>\s?)")
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\([^()\s]*\)")
_MARKUP = re.compile(r"\*\*|__|`|</?(?:br|p|b|i|u|em|strong|div|span)\s?/?>")
_LABELLED = re.compile(r"[^:]{1,30}:(?!\d\d|//)")
_RULE = re.compile(r"[-=_*|:\s]+")
_ENDS_SENTENCE = re.compile(r"(?:[.!?。][\"'”’)]?|니다|[해어아세]요)$")


@dataclass(frozen=True)
class Piece:
    heading: str
    text: str


@dataclass
class _Block:
    heading: str
    bullet: bool
    lines: list[str] = field(default_factory=list)


def pieces(document: str) -> list[Piece]:
    """Each paragraph and each bullet, and each list as a whole, with the heading that it stands under."""
    found: list[Piece] = []
    for (heading, bullet), group in groupby(_blocks(document), lambda block: (block.heading, block.bullet)):
        texts = [" ".join(block.lines) for block in group]
        found += [Piece(heading, part) for text in texts for part in _packed(_short_sentences(text), " ")]
        if bullet:
            lines = (f"- {text}" for text in texts if len(text) < _LONGEST)
            found += [Piece(heading, part) for part in _packed(lines, "\n") if "\n" in part]
    return list(dict.fromkeys(found))


def _blocks(document: str) -> list[_Block]:
    """A title stands until the next one. A lead-in, such as `We offer:`, stands under it for a stretch."""
    lines = ["" if _RULE.fullmatch(line) else " ".join(line.split()) for line in document.splitlines()]
    filled = [(number, line) for number, line in enumerate(lines) if _plain(line)]
    blocks: list[_Block] = []
    title = lead_in = ""
    block = None
    for (number, line), (_, following) in pairwise([*filled, (0, "")]):
        bullet, after_gap = _BULLET.match(line), not lines[number - 1]
        if title and block and after_gap and not bullet:
            lead_in = ""
        if bullet or after_gap or (block and not _runs_on(" ".join(block.lines[-2:]), _plain(line))):
            block = None
        if marked := _marked_title(line):
            title, lead_in, block = marked, "", None
        elif not (bullet or block) and _leads_in(_plain(line), following):
            lead_in = _plain(line).rstrip(":")
        elif text := _plain(line[bullet.end() :] if bullet else line):
            if block is None:
                blocks.append(block := _Block(" / ".join(filter(None, (title, lead_in))), bool(bullet)))
            block.lines.append(text)
    return blocks


def _runs_on(so_far: str, line: str) -> bool:
    """Whether `line` continues a line that was wrapped, as in a PDF or an e-mail."""
    if "|" in line or _LABELLED.match(line):
        return False
    return line[0].islower() or (len(so_far) > _LONGEST_HEADING / 2 and not _ENDS_SENTENCE.search(so_far))


def _marked_title(line: str) -> str:
    marked = _MARKED_HEADING.fullmatch(line)
    if not marked or (line[0] not in "#Q" and _is_statement(_plain(line))) or line.endswith(":**"):
        return ""
    return _plain(marked[marked.lastindex or 0]).strip(" #:")[:_LONGEST]


def _leads_in(text: str, following: str) -> bool:
    """A question of an FAQ, a line that ends in a colon, or a few words above a list or a sentence."""
    if not following or _marked_title(following) or len(text) > _LONGEST:
        return False
    if text.endswith("?") or (text.endswith(":") and len(text) <= _LONGEST_HEADING):
        return True
    introduces = _BULLET.match(following) or _is_statement(_plain(following))
    return bool(introduces) and len(text.split()) <= 5 and not _is_statement(text)


def _is_statement(text: str) -> bool:
    if text.endswith(("?", ":")):
        return False
    return len(text) > _LONGEST_HEADING or bool(_ENDS_SENTENCE.search(text) or _LABELLED.match(text))


def _plain(line: str) -> str:
    text = _LINK.sub(lambda link: "" if link[1] else link[2], _ANSWER_MARK.sub("", line))
    return " ".join(_MARKUP.sub("", text).split()).strip("| ")


def _short_sentences(text: str) -> Iterator[str]:
    for sentence in split_sentences(text):
        yield from wrap(sentence, _LONGEST, break_on_hyphens=False)


def _packed(parts: Iterable[str], separator: str) -> Iterator[str]:
    packed = ""
    for part in parts:
        if packed and len(packed) + len(part) >= _LONGEST:
            yield packed
            packed = ""
        packed = f"{packed}{separator}{part}" if packed else part
    if packed:
        yield packed
