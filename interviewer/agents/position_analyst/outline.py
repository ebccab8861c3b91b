"""Splits a posting into sentences and list items, each under the kind of heading that it stands below."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from interviewer.text.sentences import split_sentences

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
_BULLET = re.compile(
    r"(?:[-*+o–—] |[-•·ㆍ∙◦○●▪■□▶▷►◆◇✓✔※➢①-⑳\uf0a7\uf0b7]|\(?\d{1,2}[.)] |[가나다라마바][.)] )\s*"
)
_LINK = re.compile(r"!?\[([^\[\]]{0,200})\]\([^()]{0,500}\)")
_WRAPPED = re.compile(r"\*\*[^*]+\*\*:?|[\[【<][^\[\]]+[\]】>]|[■□▶◆].+|.+:")
_LABELLED = re.compile(r"\[([^\[\]]{2,20})\] (.+)|([^:|]{2,40}?) ?(?::|\|) ?(.+)")
_INLINE_BULLET = re.compile(r" [•▪●◦] |,? and (?=you(?:.ll| will) )")


def outline(text: str) -> Iterator[Item]:
    section, depth = Section.SUMMARY, 0
    for index, block in enumerate(_blocks(text)):
        is_title = index < 2 and pattern("job_word").search(block.text) and not block.text.endswith(":")
        named = _section_named(block.text) if (block.marked or not block.listed) and not is_title else None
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
        for part in _INLINE_BULLET.split(rest.replace(" | ", " • ") if own else block.text):
            for sentence in split_sentences(part):
                if len(sentence) <= _LONGEST_SENTENCE:
                    yield Item(sentence, own or section, block.listed or bool(own), label=label)
        if own in (Section.DUTY, Section.REQUIREMENT, Section.PREFERRED) and not block.listed:
            section = own
        elif introduces and section is Section.SUMMARY and pattern("duty").search(block.text):
            section = Section.DUTY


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


def _blocks(text: str) -> list[_Block]:
    """The lines without their markup, joined again where a page or an editor wrapped them."""
    blocks: list[_Block] = []
    previous = ""
    for raw in text.splitlines():
        line = " ".join(_LINK.sub(r"\1", raw).split()).lstrip("> ").strip("| ")
        depth = len(line) - len(line.lstrip("#"))
        line = line.lstrip("# ")
        bullet = _BULLET.match(line)
        body = line[bullet.end() :] if bullet else line
        plain = re.sub(r"\*\*|__|`", "", body).strip()
        if not re.search(r"\w", plain):
            previous = ""
            continue
        numbered = bool(bullet and re.match(r"\d|[가-힣]", line) and len(plain) < 20)
        marked = bool(depth or numbered or _WRAPPED.fullmatch(line) or _WRAPPED.fullmatch(body))
        if not (bullet or depth) and previous and _continues(previous, plain, blocks[-1], raw[:1].isspace()):
            blocks[-1].text += f" {plain}"
        else:
            blocks.append(_Block(plain, bool(bullet), depth, marked))
        previous = "" if depth else plain
    return blocks


def _continues(previous: str, line: str, block: _Block, indented: bool) -> bool:
    if previous.endswith((".", "!", "?", ":")) or _section_named(line) or _labelled(line)[0]:
        return False
    if len(block.text) > 4 * _LONGEST_SENTENCE:
        return False
    unfinished = re.search(r"(?:,|\b(?:and|or|of|the|to|with|in|for|an?)|및|[을를와의는고며])$", previous)
    wide = len(previous.encode()) > 60
    return bool(unfinished or (line[0].islower() and wide) or (block.listed and (indented or wide)))
