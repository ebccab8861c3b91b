"""Reads a workspace's own questions from YAML or a table."""

import hashlib
from collections.abc import Iterator, Mapping
from itertools import islice, zip_longest
from typing import Any

import yaml

from interviewer.data import texts
from interviewer.documents import Row, Source, limits, read_table
from interviewer.documents.kits import check_plain
from interviewer.documents.source import decode, name_of, opened, suffix_of
from interviewer.documents.vocabulary import in_every_language, pattern, squeezed
from interviewer.errors import InputError
from interviewer.knowledge.entry import Entry, Level, Wording
from interviewer.knowledge.lawful import unlawful
from interviewer.state_contract import Criterion, Language, QuestionKind, Value
from interviewer.text.script import language_of

MOST_QUESTIONS = 5000
MOST_CRITERIA = 10
LONGEST_TEXT = 2000
# Keeps a user's ids apart from the built-in ones, now and after any release.
OWN = "own-"
_YAML_BYTES = 10 * limits.MEGABYTE
_NO_PROBE = "none"
_OPTIONAL = (
    *("id", "language", "kind", "level", "field", "competency", "topic"),
    *("keywords", "requires", "rephrased", "criteria", "probes"),
)


class Refusal(Value):
    """`place` is a table's line, or a question's number in a YAML file."""

    place: str
    question: str
    reason: str


class Added(Value):
    entries: tuple[Entry, ...]
    refused: tuple[Refusal, ...]


class _Unusable(Exception):
    """Why one question is refused. The rest of the file is still read."""


def read_questions(source: Source) -> Added:
    """Rows that share an id are one question in several languages."""
    is_yaml = suffix_of(source) in (".yaml", ".yml")
    found = _yaml_rows(source) if is_yaml else _table_rows(source)
    rows = list(islice(found, len(Language) * MOST_QUESTIONS + 1))
    if not rows:
        raise InputError(f"{name_of(source)} has no questions; add at least one.")
    if len({row["id"] or place for place, row in rows}) > MOST_QUESTIONS or next(found, None):
        raise InputError(f"{name_of(source)} has over {MOST_QUESTIONS:,} questions; split it.")
    entries: dict[str, Entry] = {}
    refused = []
    for place, row in rows:
        try:
            entry = _entry(row, entries, name_of(source))
        except _Unusable as reason:
            refused.append(Refusal(place=place, question=row["question"][:200], reason=str(reason)))
        else:
            entries[entry.id] = entry
    return Added(entries=tuple(entries.values()), refused=tuple(refused))


def _entry(row: Row, earlier: Mapping[str, Entry], file: str) -> Entry:
    if row.error:
        raise _Unusable(row.error)
    wording = _wording(row)
    language = _choice(row, "language") or language_of(wording.question)
    entry_id = _id(row, file)
    first = earlier.get(entry_id)
    if first and language in first.wordings:
        raise _Unusable("An earlier row has the same id or question; give each question its own.")
    kind = _choice(row, "kind") or (first.kind if first else _likely_kind(wording))
    if first and kind != first.kind:
        raise _Unusable(f"An earlier row gives this id the kind '{first.kind}'; use the same one.")
    if kind != QuestionKind.EXPERIENCE and not wording.criteria:
        raise _Unusable("It has no criteria; list what a good answer says, one short statement each.")
    if first:
        return first.replace(**{language: wording})
    return Entry(
        id=entry_id,
        field=row["field"].lower() or "own",
        kind=QuestionKind(kind),
        level=Level(_choice(row, "level") or Level.JUNIOR),
        competency_key=_competency(row["competency"]),
        requires=_terms(row, "requires"),
        own=True,
        **{str(language): wording},
    )


def _id(row: Row, file: str) -> str:
    """A bare number only counts rows, so it must not replace the question of that number in another file."""
    given = row["id"].removeprefix(OWN)
    if given.isdigit():
        return f"{OWN}{file.rpartition('.')[0]}-{given}"
    return OWN + (given or _digest(row["question"]))


def _digest(question: str) -> str:
    return "q" + hashlib.sha256(question.casefold().encode()).hexdigest()[:10]


def _wording(row: Row) -> Wording:
    if not row["question"]:
        raise _Unusable("The question is empty; write it, or remove the row.")
    if long := next((column for column in row.cells if len(row[column]) > LONGEST_TEXT), None):
        raise _Unusable(f"'{long}' has over {LONGEST_TEXT:,} characters; shorten it.")
    statements, probes = row.entries("criteria"), row.entries("probes")
    if len(statements) > MOST_CRITERIA:
        raise _Unusable(f"It has over {MOST_CRITERIA} criteria; keep those that matter most.")
    if probes and len(probes) != len(statements):
        raise _Unusable(
            f"It has {len(statements)} criteria and {len(probes)} probes; "
            f"give each criterion a probe, or write '{_NO_PROBE}' in its place."
        )
    for asked in (row["question"], row["rephrased"], *probes):
        if asked and (reason := unlawful(asked, Language.EN)):
            raise _Unusable(reason)
    return Wording(
        question=row["question"],
        topic=row["topic"],
        rephrased=row["rephrased"],
        keywords=_terms(row, "keywords"),
        criteria=tuple(
            Criterion(text=text, probe="" if probe == _NO_PROBE else probe)
            for text, probe in zip_longest(statements, probes, fillvalue="")
        ),
    )


def _likely_kind(wording: Wording) -> QuestionKind:
    asked = wording.question
    if pattern("cues.asks_for_story", "scoring").search(asked):
        return QuestionKind.EXPERIENCE
    if pattern("situational", "bank").search(asked):
        return QuestionKind.SITUATIONAL
    return QuestionKind.KNOWLEDGE


def _terms(row: Row, column: str) -> tuple[str, ...]:
    return tuple(term for part in row.entries(column) for each in part.split(",") if (term := each.strip()))


def _choice(row: Row, column: str) -> str:
    """The value that a cell names, in any language. Empty for an empty cell."""
    if not row[column]:
        return ""
    for choices in in_every_language(f"{column}s", "bank"):
        for value, aliases in choices.items():
            if squeezed(row[column]) in map(squeezed, (value, *aliases)):
                return str(value)
    known = ", ".join(texts(Language.EN, "bank")[f"{column}s"])
    raise _Unusable(f"The {column} {row[column]!r} is not known; use one of {known}.")


def _competency(name: str) -> str:
    for names in in_every_language("competencies", "bank"):
        for key, shown in names.items():
            if squeezed(name) in (squeezed(key), squeezed(shown)):
                return str(key)
    return name or "own"


def _table_rows(source: Source) -> Iterator[tuple[str, Row]]:
    return ((f"line {row.line}", row) for row in read_table(source, ["question"], _OPTIONAL))


def _yaml_rows(source: Source) -> Iterator[tuple[str, Row]]:
    for number, listed in enumerate(_yaml_items(source), 1):
        place = f"question {number}"
        item: dict[str, Any] = listed if isinstance(listed, dict) else {"question": listed}
        shared = {key: value for key, value in item.items() if key not in list(Language)}
        versions = [{**item[each], "language": each} for each in Language if isinstance(item.get(each), dict)]
        if versions and not shared.get("id"):
            shared["id"] = _digest(str(versions[0].get("question")))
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
        fields["probes"] = [pair.get("probe") or _NO_PROBE for pair in pairs]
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
