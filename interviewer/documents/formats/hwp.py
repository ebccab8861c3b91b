"""Hangul's binary format, version 5.

syhwp opens the file and parts its records. Its own text has no colours and runs a cell's paragraphs
together, so the records are read here.
"""

import io
import re
import struct
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

import olefile
from syhwp import SyhwpError
from syhwp._hwp5 import _build_tree, _open_distributed
from syhwp._records import iter_records

from .. import limits
from ..limits import Unreadable
from ..lines import Content, styled, table
from . import hwpx
from .package import PROTECTED, damaged
from .visibility import WHITE, Colour, Look

_BORDER_FILL, _CHAR_SHAPE, _PARA_SHAPE = 20, 21, 25
_PARAGRAPH, _TEXT, _TEXT_SHAPES, _CONTROL, _LIST, _TABLE = 66, 67, 68, 71, 72, 77
_COMPRESSED, _PASSWORD, _DISTRIBUTED, _DRM = 1, 2, 4, 16
# Most control characters are followed by seven units of data.
_PIECE = re.compile(r"[\x01-\x09\x0b\x0c\x0e-\x17].{0,7}|.", re.DOTALL)
_CHARACTERS = {"\t": "\t", "\n": "\n", "\x18": "-", "\x1e": " ", "\x1f": " "}


def read(data: bytes) -> Content:
    if data.startswith(b"PK"):
        return hwpx.read(data)
    if data.startswith(b"HWP Document File V"):
        raise Unreadable("it is in the legacy HWP 3 format; open it in Hangul and save it as HWPX or PDF")
    try:
        with olefile.OleFileIO(io.BytesIO(data)) as container:
            shapes, *sections = _streams(container)
        return _Reader(shapes).read(sections)
    except (OSError, SyhwpError, zlib.error, struct.error, ValueError, IndexError, RecursionError) as error:
        raise damaged("an HWP file") from error


def _streams(container: Any) -> Iterator[bytes]:
    (flags,) = struct.unpack_from("<I", container.openstream("FileHeader").read(), 36)
    if flags & (_PASSWORD | _DRM):
        raise Unreadable(PROTECTED)
    folder = "ViewText" if flags & _DISTRIBUTED else "BodyText"
    sections = sorted(
        (path for path in container.listdir() if path[0] == folder), key=lambda p: (len(p[-1]), p)
    )
    unpacked = 0
    for path in (["DocInfo"], *sections):
        stream = container.openstream(path).read()
        if path[0] == "ViewText":
            stream = _open_distributed(stream)
        if flags & _COMPRESSED:
            stream = zlib.decompressobj(-zlib.MAX_WBITS).decompress(
                stream, limits.UNPACKED_DOCUMENT_BYTES + 1
            )
        unpacked += len(stream)
        limits.check_bytes(unpacked, limits.UNPACKED_DOCUMENT_BYTES, " or more unpacked")
        yield stream


def _colour(record: bytes, at: int) -> Colour | None:
    red, green, blue, unset = record[at : at + 4]
    return None if unset else (red, green, blue)


class _Reader:
    def __init__(self, information: bytes) -> None:
        self._shapes: dict[int, list[bytes]] = {_BORDER_FILL: [b""], _CHAR_SHAPE: [], _PARA_SHAPE: []}
        for kind, _, record in iter_records(information):
            self._shapes.get(kind, []).append(record)
        self._hidden: list[str] = []

    def read(self, sections: list[bytes]) -> Content:
        records = list(islice(chain.from_iterable(map(iter_records, sections)), limits.ELEMENTS + 1))
        limits.check_count(len(records), limits.ELEMENTS, "elements or more")
        limits.check_count(sum(kind == _PARAGRAPH for kind, _, _ in records), limits.PARAGRAPHS, "paragraphs")
        characters = sum(len(record) // 2 for kind, _, record in records if kind == _TEXT)
        limits.check_count(characters, limits.CHARACTERS, "characters")
        return Content(self._blocks(_build_tree(records), Look()), self._hidden)

    def _shape(self, kind: int, number: int) -> bytes:
        return self._shapes[kind][number] if number < len(self._shapes[kind]) else b""

    def _filled(self, look: Look, number: int) -> Look:
        fill = self._shape(_BORDER_FILL, number)[32:]
        if not any(fill[:4]):
            return look
        return look.under(paper=_colour(fill, 4)) if fill[0] == 1 else replace(look, paper=None)

    def _blocks(self, node: Any, look: Look) -> list[str]:
        if node.tag == _PARAGRAPH:
            return self._paragraph(node, look)
        control = node.payload[3::-1] if node.tag == _CONTROL else b""
        if control == b"tbl ":
            return self._table(node, look)
        if control == b"tcmt":
            return []
        if control == b"gso ":
            look = replace(look, paper=None)
        return [line for child in node.children for line in self._blocks(child, look)]

    def _table(self, node: Any, around: Look) -> list[str]:
        """A cell's paragraphs follow its list record. Those before the table record are the caption."""
        caption: list[str] = []
        rows: dict[int, list[list[str]]] = {}
        cell, look, started = caption, around, False
        for child in node.children:
            started |= child.tag == _TABLE
            if child.tag == _LIST and started:
                row, fill = struct.unpack_from("<10xH20xH", child.payload)
                cell, look = [], self._filled(around, fill)
                rows.setdefault(row, []).append(cell)
            else:
                cell += self._blocks(child, look)
        return [*caption, *table(rows.values())]

    def _paragraph(self, node: Any, look: Look) -> list[str]:
        records = {child.tag: child.payload for child in node.children}
        shape = self._shape(_PARA_SHAPE, struct.unpack_from("<8xH", node.payload)[0]).ljust(34, b"\0")
        flags, fill = struct.unpack_from("<I28xH", shape)
        text = "".join(
            self._words(records.get(_TEXT, b""), records.get(_TEXT_SHAPES, b""), self._filled(look, fill))
        )
        numbered_or_bulleted = flags >> 23 & 3 >= 2
        objects = (line for child in node.children for line in self._blocks(child, look))
        return [*styled(text, 0, flags >> 25 & 7 if numbered_or_bulleted else None), *objects]

    def _words(self, text: bytes, changes: bytes, look: Look) -> Iterator[str]:
        units = "".join(map(chr, struct.unpack(f"<{len(text) // 2}H", text)))
        shapes = list(struct.iter_unpack("<II", changes)) or [(0, len(self._shapes[_CHAR_SHAPE]))]
        starts = [start for start, _ in shapes]
        runs: list[list[str]] = [[] for _ in shapes]
        for piece in _PIECE.finditer(units):
            letter = piece[0][0]
            runs[bisect_right(starts, piece.start()) - 1].append(
                letter if letter >= " " else _CHARACTERS.get(letter, "")
            )
        for (_, number), run in zip(shapes, runs, strict=True):
            inner = look
            if len(shape := self._shape(_CHAR_SHAPE, number)) >= 64:
                shade = _colour(shape, 60)
                # Hangul writes white for "no shade".
                paper = None if shade == WHITE else shade
                inner = look.under(_colour(shape, 52), paper, struct.unpack_from("<i", shape, 42)[0] / 100)
            yield inner.sift(
                "".join(run).encode("utf-16", "surrogatepass").decode("utf-16", "ignore"), self._hidden
            )
