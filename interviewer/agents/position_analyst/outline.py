"""Splits a posting into sentences and list items, each under the kind of heading that it stands below."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from interviewer.knowledge.markup import read_marks
from interviewer.text.sentences import split_sentences

from .korean import whole_parts
from .patterns import pattern


class Section(StrEnum):
    """In the order in which headings are tried."""

    PREFERRED = "preferred"
    IGNORED = "ignored"
    CONDITION = "condition"
    SUMMARY = "summary"
    DUTY = "duty"
    REQUIREMENT = "requirement"


@dataclass(frozen=True)
class Item:
    text: str
    section: Section
    listed: bool = False
    heading: bool = False
    label: str = ""


@dataclass
class _Block:
    text: str
    listed: bool
    depth: int
    marked: bool


_LONGEST_SENTENCE = 600
_LABELLED = re.compile(r"\[([^\[\]]{2,20})\] (.+)|([^:|]{2,40}?) ?(?::|\|) ?(.+)")
_INLINE_BULLET = re.compile(r" [•▪●◦] |,? and (?=you(?:.ll| will) )|(?<=고요), ")


def outline(text: str) -> Iterator[Item]:
    section, depth = Section.SUMMARY, 0
    blocks = _blocks(_by_column(text.splitlines()))
    # Where no plain line is a heading, the writer has set the headings off with bullets, such as "■".
    all_listed = not any(_section_named(block.text) for block in blocks[1:] if not block.listed)
    for index, block in enumerate(blocks):
        could_head = block.marked or not block.listed or (all_listed and block.text.count(" ") < 3)
        is_title = index < 2 and pattern("job_word").search(block.text) and not block.text.endswith(":")
        named = _section_named(block.text) if could_head and not is_title else None
        introduces = block.text.endswith(":")
        if named or block.depth or (block.marked and not block.listed and len(block.text) < 60):
            if named:
                section, depth = named, block.depth
            elif pattern("boilerplate").search(block.text):
                section = Section.IGNORED
            elif block.depth and (block.depth <= depth or not depth):
                section = Section.SUMMARY
            yield Item(block.text.rstrip(": "), section, heading=True, label=named or "")
            continue
        label, rest = _labelled(block.text)
        own = _section_named(label)
        if own and not block.listed and section is Section.IGNORED:
            section = Section.SUMMARY
        for part in _cell_items(rest, own) if own else _INLINE_BULLET.split(block.text):
            for sentence in split_sentences(part):
                if len(sentence) <= _LONGEST_SENTENCE:
                    yield Item(sentence, own or section, block.listed or bool(own), label=label)
        if own in (Section.DUTY, Section.REQUIREMENT, Section.PREFERRED) and not block.listed:
            section = own
        elif introduces and section is Section.SUMMARY and pattern("duty").search(block.text):
            section = Section.DUTY


def _cell_items(cell: str, section: Section) -> list[str]:
    """The things that are listed after a label, or in a table's cell."""
    parts = _INLINE_BULLET.split(re.sub(r" \| |; | / (?=\w+ )", " • ", cell))
    return parts if section is Section.CONDITION else [each for part in parts for each in whole_parts(part)]


def _by_column(lines: Iterable[str]) -> Iterator[str]:
    """The lines, with each cell of a table whose header names sections written as "header: cell"."""
    header: list[str] = []
    for line in lines:
        cells = [cell.strip() for cell in line.strip("| ").split("|")]
        if len(cells) > 1 and len(cells) == len(header):
            yield from (
                f"{name}: {cell}" for name, cell in zip(header, cells, strict=True) if cell.strip("-:")
            )
        elif len(cells) > 2 and sum(map(_names_a_column, cells)) > 1:
            header = cells
        else:
            header = []
            yield line


def _names_a_column(cell: str) -> bool:
    return len(cell) < 20 and bool(_section_named(cell) or pattern("label.title").fullmatch(cell))


def _section_named(heading: str) -> Section | None:
    if _LABELLED.fullmatch(heading):
        return None
    words = re.sub(r"\([^()]*\)|^\W+|[^\w)]+$", "", heading[:80]).replace("/", " & ").strip()
    if not words or len(heading) > 60 or (heading.endswith(".") and not heading.endswith("..")):
        return None
    words = " ".join(words.split())
    return next((each for each in Section if pattern(f"heading.{each}").fullmatch(words)), None)


def _labelled(text: str) -> tuple[str, str]:
    match = _LABELLED.fullmatch(text)
    return (match[1] or match[3], match[2] or match[4]) if match else ("", text)


def _blocks(lines: Iterable[str]) -> list[_Block]:
    """The lines without their markup, joined again where a page or an editor wrapped them."""
    blocks: list[_Block] = []
    previous = ""
    for raw in lines:
        line = read_marks(raw)
        marked = line.titled or line.text.endswith(":") or (line.numbered and len(line.text) < 20)
        runs_on = line.text and previous and not (line.listed or line.depth)
        if runs_on and _continues(previous, line.text, blocks[-1], raw[:1].isspace()):
            blocks[-1].text += f" {line.text}"
        elif line.text:
            blocks.append(_Block(line.text, line.listed, line.depth, marked))
        previous = "" if line.depth else line.text
    return blocks


def _continues(previous: str, line: str, block: _Block, indented: bool) -> bool:
    if previous.endswith((".", "!", "?", ":")) or _section_named(line) or _labelled(line)[0]:
        return False
    if len(block.text) > 4 * _LONGEST_SENTENCE:
        return False
    unfinished = re.search(r"(?:,|\b(?:and|or|of|the|to|with|in|for|an?)|및|[을를와의는고며])$", previous)
    wide = len(previous.encode()) > 60
    return bool(unfinished or (line[0].islower() and wide) or (block.listed and (indented or wide)))
