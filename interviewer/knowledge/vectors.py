"""A Chroma collection, in a folder or on a server, that holds the multilingual encoder's vectors."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from interviewer.models.encoder import encoder

from .chroma import DATABASE, folder_client, server_client

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

QUESTIONS = "questions"
COMPANY = "company"
_BATCH = 5000
# A wide search makes results exact in practice at the sizes that a workspace reaches.
_HNSW = {"space": "cosine", "ef_search": 400}

Labels = Mapping[str, str]
# Each label has this value, or one of these values.
Where = Mapping[str, str | list[str]]


@dataclass(frozen=True)
class Item:
    """`text` is what gets embedded. Labels carry everything else, and can be filtered on."""

    id: str
    text: str
    labels: Labels


@dataclass(frozen=True)
class Hit:
    labels: Labels
    similarity: float


@dataclass(frozen=True)
class Vectors:
    """Chroma replays up to `unsaved` writes each time it opens, and beyond that saves its search graph."""

    folder: Path
    collection: str
    server: str = ""
    unsaved: int = 1000

    @property
    def untouched(self) -> bool:
        """Whether it is known to be empty, without loading Chroma or the encoder."""
        return not self.server and not (self._marker.exists() and (self.folder / DATABASE).exists())

    def put(self, items: Sequence[Item], *, replacing: Where | None = None) -> None:
        """Store the items, then drop whatever else matches `replacing`, so an interruption loses nothing."""
        vectors = encoder().embed([item.text for item in items])
        with self._open() as collection:
            if not self.server:
                self._marker.touch()
            old = set(_ids(collection, replacing) if replacing else ())
            _upsert(collection, items, vectors)
            _delete(collection, sorted(old - {item.id for item in items}))

    def delete(self, where: Where) -> int:
        """Returns how many items there were."""
        if self.untouched:
            return 0
        with self._open() as collection:
            ids = _ids(collection, where)
            _delete(collection, ids)
        return len(ids)

    def items(self, where: Where | None = None) -> list[Item]:
        if self.untouched:
            return []
        with self._open() as collection:
            return _items(collection, where)

    def nearest(self, texts: Sequence[str], limit: int, where: Where) -> list[list[Hit]]:
        """For each text, the closest items by cosine, best first."""
        if self.untouched or not texts or limit < 1:
            return [[] for _ in texts]
        vectors = encoder().embed(texts)
        with self._open() as collection:
            found = collection.query(
                query_embeddings=vectors,
                n_results=limit,
                where=_filter(where),
                include=["metadatas", "distances"],
            )
        return [
            [Hit(each, min(1.0, 1 - distance)) for each, distance in zip(labels, distances, strict=True)]
            for labels, distances in zip(found["metadatas"], found["distances"], strict=True)
        ]

    @property
    def _marker(self) -> Path:
        return self.folder / f"{self.collection}.used"

    @contextmanager
    def _open(self) -> Iterator[Any]:
        with server_client(self.server) if self.server else folder_client(self.folder) as client:
            index: Any = {"hnsw": {**_HNSW, "sync_threshold": self.unsaved}}
            made_by = {"encoder": encoder().name}
            collection = client.get_or_create_collection(
                self.collection, configuration=index, metadata=made_by, embedding_function=None
            )
            if collection.metadata != made_by:
                # One encoder's vectors mean nothing to another.
                items = _items(collection, None)
                _upsert(collection, items, encoder().embed([item.text for item in items]))
                collection.modify(metadata=made_by)
            yield collection


def copy_to_server(folder: Path, server: str) -> int:
    """Copy a folder's own questions and company documents to a server. Safe to repeat.

    Returns the number of vectors copied.
    """
    copied = 0
    for collection in (QUESTIONS, COMPANY):
        if items := Vectors(folder, collection).items():
            Vectors(folder, collection, server).put(items)
            copied += len(items)
    return copied


def _filter(where: Where | None) -> dict[str, Any] | None:
    terms = [
        {key: value if isinstance(value, str) else {"$in": value}} for key, value in (where or {}).items()
    ]
    return {"$and": terms} if len(terms) > 1 else next(iter(terms), None)


def _ids(collection: Any, where: Where) -> list[str]:
    return list(collection.get(where=_filter(where), include=[])["ids"])


def _items(collection: Any, where: Where | None) -> list[Item]:
    items: list[Item] = []
    while (page := collection.get(where=_filter(where), limit=_BATCH, offset=len(items)))["ids"]:
        items += map(Item, page["ids"], page["documents"], page["metadatas"], strict=True)
    return items


def _upsert(collection: Any, items: Sequence[Item], vectors: NDArray[np.float32]) -> None:
    for start in range(0, len(items), _BATCH):
        batch = items[start : start + _BATCH]
        collection.upsert(
            ids=[item.id for item in batch],
            documents=[item.text for item in batch],
            metadatas=[dict(item.labels) for item in batch],
            embeddings=vectors[start : start + _BATCH],
        )


def _delete(collection: Any, ids: Sequence[str]) -> None:
    for start in range(0, len(ids), _BATCH):
        collection.delete(ids=ids[start : start + _BATCH])
