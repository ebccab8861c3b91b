"""Cuts a document into pieces that can each be quoted as an answer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from textwrap import wrap

from interviewer.text.sentences import split_sentences

from .markup import MarkedLine, read_marks

_LONGEST = 500
_LONGEST_HEADING = 60
_FAQ_QUESTION = re.compile(r"Q\d*[.:]\s*")
_FAQ_ANSWER = re.compile(r"^A\d*[.:]\s")
_LABELLED = re.compile(r"[^:]{1,30}:(?!\d\d|//)")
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
    lines = [read_marks(line) for line in document.splitlines()]
    filled = [(number, line) for number, line in enumerate(lines) if line.text]
    blocks: list[_Block] = []
    title = lead_in = ""
    block, after_number = None, False
    for (number, line), (_, following) in pairwise([*filled, (0, MarkedLine(""))]):
        text, after_gap = _FAQ_ANSWER.sub("", line.text), not lines[number - 1].text
        if title and block and after_gap and not line.listed:
            lead_in = ""
        if block and block.bullet and not line.listed and _LABELLED.match(text) and _is_statement(text):
            # "Pay: monthly" below a list of duties is not one of them.
            title = lead_in = ""
        if line.listed or after_gap or (block and not _runs_on(" ".join(block.lines[-2:]), text)):
            block = None
        numbers_section = (
            line.numbered and not (after_number or following.listed) and _leads_in(text, following)
        )
        after_number = line.numbered and not numbers_section
        if marked := _title(line) or text.rstrip(":") * numbers_section:
            title, lead_in, block = marked, "", None
        elif not (line.listed or block) and _leads_in(text, following):
            lead_in = text.rstrip(":")
        else:
            if block is None:
                blocks.append(block := _Block(" / ".join(filter(None, (title, lead_in))), line.listed))
            block.lines.append(text)
    return blocks


def _runs_on(so_far: str, line: str) -> bool:
    """Whether `line` continues a line that was wrapped, as in a PDF or an e-mail."""
    if "|" in line or _LABELLED.match(line):
        return False
    return line[0].islower() or (len(so_far) > _LONGEST_HEADING / 2 and not _ENDS_SENTENCE.search(so_far))


def _title(line: MarkedLine) -> str:
    if asked := _FAQ_QUESTION.match(line.text):
        return line.text[asked.end() :][:_LONGEST]
    set_off = line.titled and not (_is_statement(line.text) or line.text.endswith(":"))
    return line.text.strip(" #:")[:_LONGEST] if line.depth or set_off else ""


def _leads_in(text: str, following: MarkedLine) -> bool:
    """A question of an FAQ, a line that ends in a colon, or a few words above a list or a sentence."""
    if not following.text or _title(following) or len(text) > _LONGEST:
        return False
    if text.endswith("?") or (text.endswith(":") and len(text) <= _LONGEST_HEADING):
        return True
    introduces = following.listed or _is_statement(following.text)
    return introduces and len(text.split()) <= 5 and not _is_statement(text)


def _is_statement(text: str) -> bool:
    if text.endswith(("?", ":")):
        return False
    return len(text) > _LONGEST_HEADING or bool(_ENDS_SENTENCE.search(text) or _LABELLED.match(text))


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
