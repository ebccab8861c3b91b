"""Finds each candidate's transcript in the files, folders and tables of a batch."""

import mimetypes
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from interviewer.documents import TABLE_FORMATS, Row, Source, Upload, read_table, read_transcript
from interviewer.documents.source import name_of, suffix_of
from interviewer.documents.transcripts import TABLE_LAYOUTS
from interviewer.errors import InputError
from interviewer.state_contract import Passage, Transcript
from interviewer.store.database import plain

from .grading import refuse_columns
from .pool import ITEM_FAULTS, cause_of

if TYPE_CHECKING:
    import pandas as pd

type Transcripts = Source | pd.DataFrame | Mapping[str, Any] | Iterable[Any]
_UNNAMED = "candidate"
_LONGEST_NAME = 200
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Found:
    """A candidate's transcript, or why it cannot be read."""

    name: str
    transcript: Transcript | None = None
    error: str = ""


def gather(given: Transcripts, candidate: str | None) -> Iterator[Found]:
    """A file is named by its stem, unless it is a table of several candidates."""
    for name, source in _sources(given):
        people = {} if candidate else _by_candidate(source)
        if len(people) > 1:
            yield from (_from_rows(person, rows) for person, rows in people.items())
        else:
            yield _read(name, source, candidate)


def files_in(folder: Path, skipping: Sequence[Path] = ()) -> list[Path]:
    """All but recordings and what systems leave behind: a file of the wrong kind must get its error."""
    places = [place.resolve() for place in skipping if not folder.resolve().is_relative_to(place.resolve())]

    def wanted(path: Path) -> bool:
        hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts)
        recording = (mimetypes.guess_type(path.name)[0] or "").startswith(("audio/", "video/"))
        skipped = path.name.lower() in _SYSTEM_FILES or any(map(path.resolve().is_relative_to, places))
        return path.is_file() and not (hidden or recording or skipped)

    if not (files := sorted(filter(wanted, folder.rglob("*")))):
        raise InputError(f"The folder {folder} holds no transcript. Name the folder that does.")
    return files


def _sources(given: Any) -> Iterator[tuple[str, Any]]:
    """Each transcript or table with its name, which is empty if it has none."""
    refuse_columns(given)
    if isinstance(given, Mapping) and not {"question", "answer"} <= given.keys():
        yield from ((str(name), _rereadable(source)) for name, source in given.items())
        return
    several = isinstance(given, Iterable) and not isinstance(given, str | Mapping) and not _is_frame(given)
    listed = list(given) if several else [given]
    if listed and all(isinstance(each, Mapping) for each in listed):
        listed = [listed]
    seen: set[Path] = set()
    for source in listed:
        if isinstance(source, Upload):
            yield Path(source.name).stem, source
        elif isinstance(source, Path) or (isinstance(source, str) and "\n" not in source):
            for file in _files(Path(source).expanduser()):
                if (place := file.resolve()) not in seen:
                    seen.add(place)
                    yield file.stem, file
        elif isinstance(source, Iterable):
            yield "", _rereadable(source)
        else:
            raise InputError(
                f"A transcript is a file, text, dicts or a DataFrame, not {type(source).__name__}."
            )


def _files(path: Path) -> list[Path]:
    try:
        return files_in(path) if path.is_dir() else [path]
    except OSError:
        # Reading it gives the cause.
        return [path]


def _rereadable(source: Any) -> Any:
    return list(source) if isinstance(source, Iterator) else source


def _is_frame(given: object) -> bool:
    return hasattr(given, "itertuples")


def _by_candidate(source: Any) -> dict[str, list[Row]]:
    """A table's rows for each name in its `candidate` column. A merged cell names only its first row."""
    if isinstance(source, Source) and (suffix_of(source) not in TABLE_FORMATS or "\n" in name_of(source)):
        return {}
    for columns in TABLE_LAYOUTS:
        people, owner = dict[str, list[Row]](), ""
        try:
            for row in read_table(source, columns, ("candidate",)):
                people.setdefault(owner := row["candidate"] or owner, []).append(row)
        except ITEM_FAULTS:
            continue
        if any(columns[0] in row.cells for rows in people.values() for row in rows):
            # In a dialogue, a column of names may only repeat who is speaking.
            voices = (len({row["speaker"] for row in rows}) for rows in people.values())
            return people if "speaker" not in columns or max(voices) > 1 else {}
    return {}


def _from_rows(name: str, rows: Sequence[Row]) -> Found:
    if not name:
        return Found(_UNNAMED, error=f"Line {rows[0].line} names no candidate; add the name.")
    if error := next((row.error for row in rows if row.error), ""):
        return Found(_clean(name), error=error)
    return _read(name, [row.cells for row in rows], None)


def _read(name: str, source: Any, candidate: str | None) -> Found:
    try:
        transcript = read_transcript(source, candidate)
    except ITEM_FAULTS as fault:
        return Found(_clean(name), error=plain(cause_of(fault)))
    if not any(passage.answer.strip() for passage in transcript.passages):
        # Far likelier a lost column than a silent candidate, and it would be ranked with a total of 0.
        return Found(
            _clean(name or transcript.candidate), error="Every answer in it is empty; check its export."
        )
    return Found(_clean(name or transcript.candidate), _storable(transcript))


def _storable(transcript: Transcript) -> Transcript:
    passages = (
        Passage(
            question=plain(each.question),
            answer=plain(each.answer),
            follow_ups=tuple(map(plain, each.follow_ups)),
        )
        for each in transcript.passages
    )
    return transcript.replace(candidate=plain(transcript.candidate), passages=tuple(passages))


def _clean(name: str) -> str:
    return " ".join(plain(name[:_LONGEST_NAME]).split()) or _UNNAMED
