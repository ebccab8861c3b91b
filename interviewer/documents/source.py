"""Where a file's bytes come from, and how a failure gets the file's name."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from interviewer.errors import InputError

from .limits import Unreadable, check_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "euc_kr", "cp949", "cp1252"]


@dataclass(frozen=True)
class Upload:
    """A file that is held in memory. The suffix of its name picks the format."""

    name: str
    data: bytes = field(repr=False)


Source = str | Path | Upload


def name_of(source: Source) -> str:
    return source.name if isinstance(source, Upload) else Path(source).name or str(source)


def suffix_of(source: Source) -> str:
    return Path(name_of(source)).suffix.lower()


@contextmanager
def naming(name: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as cause:
        raise InputError(f"Cannot read {name}: {cause}.") from cause


@contextmanager
def opened(source: Source, limit: int) -> Iterator[BinaryIO]:
    """The file, which is neither empty nor larger than `limit`."""
    with naming(name_of(source)), _open(source) as stream:
        size = stream.seek(0, io.SEEK_END)
        if not size:
            raise Unreadable("the file is empty; save or send it again")
        check_bytes(size, limit)
        stream.seek(0)
        yield stream


def _open(source: Source) -> BinaryIO:
    if isinstance(source, Upload):
        return io.BytesIO(source.data)
    path = Path(source).expanduser()
    try:
        if path.exists() and not path.is_file():
            raise Unreadable("it is a folder or a device, not a file; name a file")
        return path.open("rb")
    except FileNotFoundError as error:
        raise Unreadable(f"there is no such file in {path.absolute().parent}; check the path") from error
    except OSError as error:
        raise Unreadable(f"{error.strerror}; check the path and its permissions") from error


def encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.9, preemptive_behaviour=False)
    # Text in another encoding is almost never valid in these two, though the library may like it better.
    for strict, encoding in (("utf_8", "utf_8_sig"), ("euc_kr", "cp949")):
        if b"\0" not in data and any(strict in match.could_be_from_charset for match in matches):
            return encoding
    if (best := matches.best()) is None:
        raise Unreadable("it is not text in UTF-8, UTF-16, CP949 or Windows-1252; save it as UTF-8")
    return best.encoding


def decode(data: bytes) -> str:
    text = data.decode(encoding_of(data))
    if "\0" in text.rstrip("\0"):
        raise Unreadable("it holds binary data, not text; check that its suffix names its format")
    return text
