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
_LABELLED = re.compile(r"[^:]{1,30}:\s*\S")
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
    lines = ["" if _RULE.fullmatch(line) else line.strip() for line in document.splitlines()]
    filled = [(number, line) for number, line in enumerate(lines) if line]
    blocks: list[_Block] = []
    heading, open_block = "", None
    for (number, line), (_, following) in pairwise([*filled, (0, "")]):
        if not lines[number - 1] or (open_block and not _runs_on(open_block.lines[-1], line)):
            open_block = None
        if title := _heading(line, following, continues=open_block is not None):
            heading, open_block = title, None
            continue
        bullet = _BULLET.match(line)
        if not (text := _plain(line[bullet.end() :] if bullet else line)):
            continue
        if bullet or open_block is None:
            blocks.append(open_block := _Block(heading, bullet is not None))
        open_block.lines.append(text)
    return blocks


def _runs_on(previous: str, line: str) -> bool:
    """Whether `line` continues a line that was wrapped, as in a PDF or an e-mail."""
    unfinished = not _ENDS_SENTENCE.search(previous) and len(previous) > _LONGEST_HEADING / 2
    return line[0].islower() or (unfinished and "|" not in line and not _LABELLED.match(line))


def _heading(line: str, following: str, *, continues: bool) -> str:
    if (marked := _MARKED_HEADING.fullmatch(line)) and (line[0] in "#Q" or not _is_statement(_plain(line))):
        return _plain(marked[marked.lastindex or 0]).strip(" #:")
    if continues or not following or _BULLET.match(line):
        return ""
    text = _plain(line)
    if text.endswith("?") or (text.endswith(":") and len(text) <= _LONGEST_HEADING):
        return text.rstrip(":")
    introduces = _BULLET.match(following) or _is_statement(following)
    return text if introduces and len(text.split()) <= 5 and not _is_statement(text) else ""


def _is_statement(text: str) -> bool:
    if text.endswith("?"):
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
