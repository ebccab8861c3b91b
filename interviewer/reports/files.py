"""Puts a file in place whole or not at all, readable by its owner alone."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from interviewer.errors import InputError, StorageError


def format_of(suffix: str, formats: Sequence[str], what: str) -> str:
    """The suffix as `formats` spells it: `PDF` and `.pdf` are the same."""
    if (spelled := f".{suffix.lower().removeprefix('.')}") not in formats:
        named = f"as {suffix!r}" if suffix else "without a suffix"
        raise InputError(f"Cannot write {what} {named}: end the file name in one of {', '.join(formats)}.")
    return spelled


def save(data: bytes, path: str | Path) -> Path:
    with replacing(path) as file:
        file.write(data)
    return Path(path).expanduser()


@contextmanager
def replacing(path: str | Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only once the block has ended well."""
    try:
        target = Path(path).expanduser().resolve()
        if target.exists() and not target.is_file():
            raise InputError(f"Cannot write {path}: it is a folder or a device. Give a file name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=".", suffix=".part")
        try:
            with os.fdopen(descriptor, "wb") as file:
                yield file
                file.flush()
                os.fsync(descriptor)
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(
            f"Cannot write {path}: {error.strerror or error}. Close it if it is open, or save elsewhere."
        ) from error
