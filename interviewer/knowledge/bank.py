"""The question bank: the built-in questions and a workspace's own, searched by meaning."""

import hashlib
import shutil
import time
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from interviewer.documents import Source
from interviewer.errors import NotFoundError, StorageError
from interviewer.models.encoder import encoder
from interviewer.state_contract import Language, QuestionKind, Value
from interviewer.text.script import language_of

from .entry import Entry, Level, built_in
from .own_questions import Added, Refusal, read_questions
from .vectors import QUESTIONS, Item, Vectors

__all__ = ["Added", "Bank", "Entry", "Level", "Match", "Refusal"]

# A question has two vectors in each language: its wording, which another question resembles, and its
# topic with its keywords, which a line of a posting resembles.
_WORDING, _SUBJECT = "wording", "subject"
_UNUSED_SECONDS = 30 * 24 * 3600


class Match(Value):
    entry: Entry
    similarity: float


class Bank:
    """`folder` holds the workspace's own questions, unless `server` names a Chroma server."""

    def __init__(self, folder: Path, server: str = "") -> None:
        self._own = Vectors(folder, QUESTIONS, server)

    def entries(self, language: Language | None = None) -> tuple[Entry, ...]:
        """The workspace's own questions, then the built-in ones."""
        stored = sorted({item.labels["entry"] for item in self._own.items({"view": _WORDING})})
        own = {entry.id: entry for entry in map(Entry.model_validate_json, stored)}
        return tuple(each for each in (*own.values(), *built_in()) if language in (None, *each.wordings))

    def search(
        self,
        text: str,
        language: Language,
        limit: int = 5,
        kind: QuestionKind | None = None,
        *,
        by_wording: bool = False,
    ) -> list[Match]:
        """The closest questions in `language`, best first. `by_wording` ignores topics and keywords."""
        return self.search_many([text], language, limit, kind, by_wording=by_wording)[0]

    def search_many(
        self,
        texts: Sequence[str],
        language: Language,
        limit: int = 5,
        kind: QuestionKind | None = None,
        *,
        by_wording: bool = False,
    ) -> list[list[Match]]:
        """`search` for each text, at little more than the cost of one."""
        where = {"kind": kind.value} if kind else {}
        if by_wording:
            where["view"] = _WORDING
        found: dict[str, dict[str, Match]] = {text: {} for text in texts}
        asked = [text for text in found if text.strip()]
        # The encoder matches best within a language, and every built-in question has both.
        searches = [(self._own, language, asked)] + [
            (_built_in_index(), written_in, group)
            for written_in in Language
            if (group := [text for text in asked if language_of(text) is written_in])
        ]
        shipped = {entry.id: entry for entry in built_in()}
        for index, written_in, group in searches:
            nearest = index.nearest(group, 2 * limit, {**where, "language": written_in.value})
            for text, hits in zip(group, nearest, strict=True):
                for hit in hits:
                    entry = shipped.get(hit.labels["id"]) or Entry.model_validate_json(hit.labels["entry"])
                    found[text].setdefault(entry.id, Match(entry=entry, similarity=hit.similarity))
        return [sorted(found[text].values(), key=_rank)[:limit] for text in texts]

    def add(self, source: Source) -> Added:
        """Add questions from YAML or a table. One that has an earlier question's id replaces it."""
        added = read_questions(source)
        if added.entries:
            self._own.put(_items(added.entries), replacing={"id": [entry.id for entry in added.entries]})
        return added

    def remove(self, entry_id: str) -> None:
        if not self._own.delete({"id": entry_id}):
            raise NotFoundError(f"No question of your own has the id {entry_id!r}; built-in ones stay.")


def _rank(match: Match) -> tuple[float, bool, str]:
    return -round(match.similarity, 4), not match.entry.own, match.entry.id


def _items(entries: Iterable[Entry]) -> list[Item]:
    items = []
    for entry in entries:
        labels = {"id": entry.id, "kind": entry.kind.value}
        if entry.own:
            labels["entry"] = entry.model_dump_json(exclude_defaults=True)
        for language, wording in entry.wordings.items():
            subject = ", ".join(filter(None, (wording.topic, *wording.keywords)))
            items += [
                Item(
                    f"{entry.id}/{language}/{view}",
                    text,
                    {**labels, "language": language.value, "view": view},
                )
                for view, text in ((_WORDING, wording.question), (_SUBJECT, subject))
                if text
            ]
    return items


@cache
def _built_in_key() -> str:
    return hashlib.sha256(repr((encoder().name, _items(built_in()))).encode()).hexdigest()[:16]


def _built_in_index() -> Vectors:
    index = Vectors(user_cache_path("interviewer") / "bank" / _built_in_key(), QUESTIONS)
    if index.untouched:
        indexes = index.folder.parent
        try:
            indexes.mkdir(parents=True, exist_ok=True)
            with FileLock(indexes / "lock"):
                if index.untouched:
                    _build(index.folder)
        except OSError as error:
            raise StorageError(
                f"{indexes}: the question bank cannot be indexed ({error.strerror}); "
                "check free space and permissions."
            ) from error
    return index


def _build(folder: Path) -> None:
    """Built beside its place and then renamed, so an index that is there is whole."""
    draft = folder.with_name("draft")
    unused = [
        database.parent
        for database in folder.parent.glob("*/*.sqlite3")
        if time.time() - database.stat().st_mtime > _UNUSED_SECONDS
    ]
    for leftover in (draft, folder, *unused):
        shutil.rmtree(leftover, ignore_errors=True)
    Vectors(draft, QUESTIONS, unsaved=2).put(_items(built_in()))
    draft.rename(folder)
