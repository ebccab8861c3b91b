"""Makes entries of a workspace's own questions, and says why it refuses one."""

from collections.abc import Mapping
from itertools import islice, zip_longest

from interviewer.data import texts
from interviewer.documents import Row, Source
from interviewer.documents.source import name_of
from interviewer.documents.vocabulary import in_every_language, pattern, squeezed
from interviewer.errors import InputError
from interviewer.state_contract import Criterion, Language, QuestionKind, Value
from interviewer.text.script import language_of

from .entry import Entry, Level, Wording
from .lawful import unlawful
from .question_files import NO_PROBE, id_from, question_rows

MOST_QUESTIONS = 5000
MOST_CRITERIA = 10
LONGEST_TEXT = 2000
# Keeps a user's ids apart from the built-in ones, now and after any release.
OWN = "own-"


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
    found = question_rows(source)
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
    return OWN + (given or id_from(row["question"]))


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
            f"give each criterion a probe, or write '{NO_PROBE}' in its place."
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
            Criterion(text=text, probe="" if probe == NO_PROBE else probe)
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
