"""A job's company documents, from which the host answers a candidate's questions."""

import hashlib
from pathlib import Path

from interviewer.errors import InputError, NotFoundError
from interviewer.state_contract import Value

from .chunks import pieces
from .vectors import COMPANY, Item, Vectors

MOST_CHUNKS = 5000


class Chunk(Value):
    """`text` is a paragraph, a bullet or a short list, and `source` is its document's name."""

    text: str
    source: str
    similarity: float
    heading: str = ""


class CompanyDocuments:
    """`folder` holds the documents, unless `server` names a Chroma server."""

    def __init__(self, folder: Path, job_id: str, server: str = "") -> None:
        self._vectors = Vectors(folder, COMPANY, server)
        self._job = {"job": job_id}

    def add(self, name: str, text: str) -> None:
        """Add a document, in place of any that has the same name."""
        found = pieces(text)
        if not found:
            raise InputError(f"{name}: there is no text apart from headings; add a document with content.")
        if len(found) > MOST_CHUNKS:
            raise InputError(
                f"{name}: it has over {MOST_CHUNKS:,} paragraphs; add the part that candidates need."
            )
        document = {**self._job, "source": name}
        key = hashlib.sha256(repr(document).encode()).hexdigest()[:24]
        items = [
            Item(
                f"{key}/{number}",
                f"{piece.heading}: {piece.text}" if piece.heading else piece.text,
                {**document, "heading": piece.heading, "text": piece.text},
            )
            for number, piece in enumerate(found)
        ]
        self._vectors.put(items, replacing=document)

    def remove(self, name: str) -> None:
        if not self._vectors.delete({**self._job, "source": name}):
            raise NotFoundError(f"This job has no company document named {name!r}.")

    def names(self) -> list[str]:
        return sorted({item.labels["source"] for item in self._vectors.items(self._job)})

    def search(self, text: str, limit: int = 3) -> list[Chunk]:
        """The closest chunks, best first. The text searched for is not stored."""
        if not text.strip():
            return []
        chunks: list[Chunk] = []
        for hit in self._vectors.nearest([text], 4 * limit, self._job)[0]:
            quote, source, heading = (hit.labels[key] for key in ("text", "source", "heading"))
            # A bullet is stored both alone and with its list.
            if not any(quote in better.text for better in chunks):
                chunks.append(Chunk(text=quote, source=source, heading=heading, similarity=hit.similarity))
        return chunks[:limit]
