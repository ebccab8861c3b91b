"""Reads a file of questions, YAML or a table, as rows of the same columns."""

import hashlib
from collections.abc import Iterator
from typing import Any

import yaml

from interviewer.documents import Row, Source, limits, read_table
from interviewer.documents.kits import check_plain
from interviewer.documents.source import decode, name_of, opened, suffix_of
from interviewer.errors import InputError
from interviewer.state_contract import Language

_YAML_BYTES = 10 * limits.MEGABYTE
NO_PROBE = "none"
_OPTIONAL = (
    *("id", "language", "kind", "level", "field", "competency", "topic"),
    *("keywords", "requires", "rephrased", "criteria", "probes"),
)


def question_rows(source: Source) -> Iterator[tuple[str, Row]]:
    """Each row, after the words that name its place in the file."""
    if suffix_of(source) in (".yaml", ".yml"):
        return _yaml_rows(source)
    return ((f"line {row.line}", row) for row in read_table(source, ["question"], _OPTIONAL))


def id_from(question: str) -> str:
    return "q" + hashlib.sha256(question.casefold().encode()).hexdigest()[:10]


def _yaml_rows(source: Source) -> Iterator[tuple[str, Row]]:
    for number, listed in enumerate(_yaml_items(source), 1):
        place = f"question {number}"
        item: dict[str, Any] = listed if isinstance(listed, dict) else {"question": listed}
        shared = {key: value for key, value in item.items() if key not in list(Language)}
        versions = [{**item[each], "language": each} for each in Language if isinstance(item.get(each), dict)]
        if versions and not shared.get("id"):
            shared["id"] = id_from(str(versions[0].get("question")))
        for version in versions or [{}]:
            yield place, _as_row({**shared, **version})


def _as_row(fields: dict[str, Any]) -> Row:
    """A criterion may be a statement, or `text` with `probe` as in the built-in files."""
    if isinstance(criteria := fields.get("criteria"), list) and any(
        isinstance(each, dict) for each in criteria
    ):
        pairs = [each if isinstance(each, dict) else {"text": each} for each in criteria]
        if any(not pair.get("text") or set(pair) - {"text", "probe"} for pair in pairs):
            return Row(0, fields, error="Write each criterion in quotes, or as 'text' and 'probe'.")
        fields["criteria"] = [pair["text"] for pair in pairs]
        fields["probes"] = [pair.get("probe") or NO_PROBE for pair in pairs]
    for key, value in fields.items():
        if not all(isinstance(each, str) for each in (value if isinstance(value, list) else [value])):
            return Row(0, error=f"'{key}' is not plain text; put text that holds a colon in quotes.")
    row = next(read_table([fields], [], ["question", *_OPTIONAL]), Row(0))
    if row.others:
        known = ", ".join(("question", *_OPTIONAL))
        return Row(0, row.cells, error=f"{next(iter(row.others))!r} is not known; use {known}.")
    return row


def _yaml_items(source: Source) -> list[object]:
    with opened(source, _YAML_BYTES) as stream:
        text = decode(stream.read())
        # The base loader keeps `no`, `1.10` and dates as they were written.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        try:
            check_plain(yaml.parse(text, loader))
            found = yaml.load(text, loader)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            where = f"line {mark.line + 1}" if mark else "it"
            raise limits.Unreadable(f"{where} is not valid YAML; check its indentation and quotes") from error
    found = found.get("questions", [found]) if isinstance(found, dict) else found
    if not isinstance(found, list):
        raise InputError(f"{name_of(source)} is not a list of questions; start each one with '- question:'.")
    return found
