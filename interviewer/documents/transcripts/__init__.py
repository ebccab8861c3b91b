"""Transcripts of interviews that people held."""

from collections.abc import Iterable
from itertools import islice

from interviewer.data import texts
from interviewer.errors import InputError
from interviewer.state_contract import Passage, Transcript
from interviewer.text.script import language_of

from .. import limits
from ..document import Document, read_document
from ..formats import DOCUMENT_FORMATS
from ..limits import Unreadable
from ..lines import bare
from ..rows import Row
from ..source import Source, decode, name_of, naming, opened, suffix_of
from ..tables import TABLE_FORMATS, NoHeader, Records, read_table
from .layouts import Utterance, utterances_in
from .passages import passages_of
from .speakers import candidate_among, named

_TEXT_FORMATS = (".vtt", ".srt", ".txt")
TRANSCRIPT_FORMATS = tuple(dict.fromkeys((*_TEXT_FORMATS, *TABLE_FORMATS, *DOCUMENT_FORMATS)))
TABLE_LAYOUTS = (("question", "answer"), ("speaker", "text"))


def read_transcript(source: Source | Document | Records, candidate: str | None = None) -> Transcript:
    """A file, rows, or pasted text: a string with a line break in it is the transcript itself."""
    if isinstance(source, str) and "\n" in source:
        source = Document(name="pasted text", text=source)
    name = (
        source.name if isinstance(source, Document) else name_of(source) if isinstance(source, Source) else ""
    )
    with naming(name or "the rows"):
        transcript = _read(source, candidate)
        if not transcript.passages:
            raise Unreadable(
                "no interview question was found in it; check that it is an interview's transcript"
            )
    return transcript


def _read(source: Source | Document | Records, candidate: str | None) -> Transcript:
    if isinstance(source, Source):
        suffix = suffix_of(source)
        if suffix in (*_TEXT_FORMATS, ""):
            with opened(source, limits.DOCUMENT_BYTES) as stream:
                source = Document(name=name_of(source), text=decode(stream.read()))
        elif suffix in DOCUMENT_FORMATS and suffix not in TABLE_FORMATS:
            document = read_document(source)
            source = document.replace(text="\n".join(map(bare, document.text.split("\n"))))
        elif suffix not in TABLE_FORMATS:
            raise Unreadable(
                f"{suffix} is not a transcript; save it as one of {' '.join(TRANSCRIPT_FORMATS)}"
            )
    if isinstance(source, Document):
        limits.check_count(len(source.text), limits.TRANSCRIPT_CHARACTERS, "characters")
        transcript = _from_dialogue(utterances_in(source.text), candidate)
        return transcript.replace(warnings=(*source.warnings, *transcript.warnings))
    rows = _rows(source if isinstance(source, Source) or hasattr(source, "itertuples") else list(source))
    if rows and "speaker" in rows[0].cells:
        return _from_dialogue(_spoken(rows), candidate)
    return _from_answers(rows, candidate)


def _rows(source: Source | Records) -> list[Row]:
    """A row that cannot be read would change the total unnoticed, so it refuses the whole transcript."""
    for columns in TABLE_LAYOUTS:
        try:
            optional = ("candidate",) if "question" in columns else ()
            rows = list(islice(read_table(source, columns, optional), limits.TRANSCRIPT_ROWS + 1))
        except InputError as error:
            if isinstance(error.__cause__, NoHeader):
                continue
            raise
        if len(rows) > limits.TRANSCRIPT_ROWS:
            limits.refuse("too many rows", f"{limits.TRANSCRIPT_ROWS:,}")
        if rows and not any(columns[0] in row.cells for row in rows):
            continue
        if error_row := next((row for row in rows if row.error), None):
            raise Unreadable(error_row.error.rstrip(".").replace("Line", "line", 1))
        size = sum(len(row[column]) for row in rows for column in columns)
        limits.check_count(size, limits.TRANSCRIPT_CHARACTERS, "characters")
        return rows
    raise Unreadable("no header names 'question' and 'answer', or 'speaker' and 'text'; name the columns so")


def _filled_down(rows: Iterable[Row], column: str) -> list[str]:
    """A merged cell has its value in its first row only."""
    values = [""]
    for row in rows:
        values.append(row[column] or values[-1])
    return values[1:]


def _spoken(rows: list[Row]) -> list[Utterance]:
    return [
        Utterance(name, row["text"]) for name, row in zip(_filled_down(rows, "speaker"), rows, strict=True)
    ]


def _from_answers(rows: list[Row], candidate: str | None) -> Transcript:
    owners = _filled_down(rows, "candidate")
    people = list(filter(None, dict.fromkeys(owners)))
    if len(people) > 1:
        candidate = named(candidate, people)
        rows = [row for row, owner in zip(rows, owners, strict=True) if owner == candidate]
    answers: list[tuple[str, list[str]]] = []
    for row in rows:
        if row["question"]:
            answers.append((row["question"], []))
        if row["answer"] and not answers:
            raise Unreadable(f"line {row.line} has an answer and no question; add the question")
        if row["answer"]:
            answers[-1][1].append(row["answer"])
    passages = tuple(Passage(question=question, answer="\n".join(said)) for question, said in answers)
    return Transcript(candidate=candidate or "".join(people), passages=passages)


def _from_dialogue(utterances: list[Utterance], candidate: str | None) -> Transcript:
    attributed = [utterance for utterance in utterances if utterance.speaker]
    if len({utterance.speaker for utterance in attributed}) < 2:
        raise Unreadable(
            "it does not name two speakers; export it with speaker names, or write 'Name: words'"
        )
    candidate, attributed = candidate_among(attributed, candidate)
    warnings: tuple[str, ...] = ()
    if unattributed := sum(not utterance.speaker for utterance in utterances):
        say = texts(language_of(" ".join(utterance.text for utterance in attributed[:50])), "documents")
        warnings = (say("warnings.unattributed", value=unattributed),)
    return Transcript(candidate=candidate, passages=passages_of(attributed, candidate), warnings=warnings)
