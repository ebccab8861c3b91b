"""Finds the personal details that a resume gives as labels and values, in lines or in tables."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from interviewer.data import texts
from interviewer.state_contract import Language

from .patterns import WORD_END, expand, has_term, is_term

_CELL = re.compile(r"[^|\t]+")
_COLON = re.compile(r"[ *]{0,9}(?:\([^()]{1,12}\) ?)?[:：|\t\]][ :*|\t]{0,9}")
_VALUE = re.compile(r"[^|\t•▪]*")
_DECORATION = " \t\r#*_-=•▪■□●○◆▶[]<>【】|:：.0123456789"
_SYLLABLE_GAP = re.compile(r"(?<=[가-힣)?])(?=(?:\(\?:)?[가-힣])")
_LONGEST_VALUE = 80
_OTHER = "other"


class Field(NamedTuple):
    kind: str
    line: int
    start: int
    end: int


def fields_in(lines: list[str]) -> Iterator[Field]:
    """Each value to hide, with its place."""
    header: list[str] = []
    in_family = False
    for number, line in enumerate(lines):
        if not any(map(str.isalnum, line)):
            continue
        if is_heading(line):
            header, in_family = [], is_term("family_heading", bare(line))
            continue
        if columns := _header(line):
            in_family = in_family or (len(columns) > 1 and has_term("relation", line))
            header = columns
            continue
        in_family = in_family and (has_term("family_row", line) or len(_cells(line)) == len(header) > 1)
        pairs = list(_pairs(line))
        if in_family:
            yield Field("family", number, 0, len(line))
        else:
            found = pairs or _under(header, line)
            yield from (Field(kind, number, start, end) for kind, start, end in found if kind != _OTHER)
            header = []


def bare(line: str) -> str:
    """A line without the marks around it. Labels and headings are often spaced out: 학 력."""
    words = line.strip(_DECORATION).split()
    return ("" if all(len(word) == 1 for word in words) else " ").join(words)


def is_heading(line: str) -> bool:
    return is_term("heading", bare(line)) or is_term("family_heading", bare(line))


def _cells(line: str) -> list[re.Match[str]]:
    return list(_CELL.finditer(line.rstrip().rstrip("|"), len(line) - len(line.lstrip("| "))))


def _header(line: str) -> list[str]:
    """The kind of each column, if the line only names what the next one holds."""
    cells = [bare(cell[0]) for cell in _cells(line)]
    if len(cells) == 1:
        unlabelled = _labels().sub("", cells[0]).strip(" /")
        return [] if unlabelled else [_kind(label) for label in _labels().finditer(cells[0])]
    labels = [_labels().fullmatch(re.sub(r" ?\([^()]*\)$", "", cell)) for cell in cells]
    if any(labels[1::2]) and sum(map(bool, labels)) > len(labels) / 2:
        return [_kind(label) if label else _OTHER for label in labels]
    return []


def _under(header: list[str], line: str) -> list[tuple[str, int, int]]:
    cells = _cells(line)
    if len(cells) == len(header) > 1:
        return [(kind, *_trimmed(line, *cell.span())) for kind, cell in zip(header, cells, strict=True)]
    personal = [kind for kind in header if kind != _OTHER]
    if not personal or (len(header) == 1 and not _fits(personal[0], line.strip(" |\t"))):
        return []
    return [(personal[0], *_trimmed(line, 0, len(line)))] if len(line) < _LONGEST_VALUE * len(header) else []


def _pairs(line: str) -> Iterator[tuple[str, int, int]]:
    labels: list[tuple[re.Match[str], int]] = []
    for label in _labels().finditer(line):
        lead = line[max(0, label.start() - 20) : label.start()]
        opens_cell = not lead.strip(_DECORATION) or lead.rstrip(' *["')[-1:] in tuple("|\t•▪·,;/(")
        colon = _COLON.match(line, label.end())
        if line[label.start() - 1 : label.start()] == "[" and line[label.end() : label.end() + 1] == "]":
            continue
        if not (opens_cell or labels or lead.endswith("  ") or (colon and ":" in colon[0] and _sure(label))):
            continue
        if labels and _within_family(labels[-1], label, line):
            continue
        if colon:
            labels.append((label, colon.end()))
        elif line[label.end() : label.end() + 1] == " " and _starts_value(label, line, bool(labels)):
            labels.append((label, label.end()))
    limits = [label.start() for label, _ in labels[1:]] + [len(line)]
    for (label, start), limit in zip(labels, limits, strict=False):
        value = _VALUE.match(line, start, max(start, limit))
        start, end = _trimmed(line, start, value.end() if value else start)
        kind = _kind(label)
        if start < end:
            yield (kind if _sure(label) or _fits(kind, line[start:end]) else _OTHER), start, end


def _within_family(earlier: tuple[re.Match[str], int], label: re.Match[str], line: str) -> bool:
    """In "Family: husband, children 2", the second word is part of the value and would give it away."""
    return _kind(earlier[0]) == _kind(label) == "family" and not set(line[earlier[1] : label.start()]) & set(
        "|\t"
    )


def _starts_value(label: re.Match[str], line: str, among_pairs: bool) -> bool:
    """With only a space after it, "Gender" may open "Gender pay gap study", so the value must look right."""
    rest = line[label.end() : label.end() + _LONGEST_VALUE].lstrip()
    following = _labels().search(rest)
    return among_pairs or _fits(
        _kind(label), _VALUE.findall(rest[: following.start() if following else None])[0]
    )


def _sure(label: re.Match[str]) -> bool:
    """Some labels also head a list of skills, as in "Mobile: Swift, Kotlin"."""
    return not is_term("loose_label", label[0])


def _trimmed(line: str, start: int, end: int) -> tuple[int, int]:
    value = line[start:end]
    start += len(value) - len(value.lstrip())
    return start, start + len(value.strip().rstrip(" ,;/·["))


def _kind(label: re.Match[str]) -> str:
    return label.lastgroup or _OTHER


def _fits(kind: str, value: str) -> bool:
    return bool(_in_any_language(kind, "value").fullmatch(value.strip()[:_LONGEST_VALUE]))


@cache
def _labels() -> re.Pattern[str]:
    kinds = texts(Language.EN, "privacy")["fields"]
    # Korean forms space their labels out to one width: 성 명, 주   소.
    spaced = {kind: _SYLLABLE_GAP.sub(" {0,6}", _in_any_language(kind, "label").pattern) for kind in kinds}
    choices = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in spaced.items())
    return re.compile(f"(?<![A-Za-z가-힣])(?! )(?:{choices})(?<! ){WORD_END}(?![가-힣])", re.IGNORECASE)


@cache
def _in_any_language(kind: str, part: str) -> re.Pattern[str]:
    files = [texts(language, "privacy") for language in Language]
    return re.compile(
        "|".join(expand(file[f"fields.{kind}.{part}"], file["terms"]) for file in files), re.IGNORECASE
    )
