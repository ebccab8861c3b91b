"""Opens Chroma, in a folder or on a server.

A folder's client does not see what another process writes, so each operation takes the folder's
lock, opens a client of its own and closes it again.
"""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from filelock import FileLock

from interviewer.errors import SettingsError, StorageError

if TYPE_CHECKING:
    from chromadb.api import ClientAPI
    from chromadb.config import Settings

DATABASE = "chroma.sqlite3"
_LOCK_SECONDS = 120
_SERVER_SECONDS = 10
# An index's version, an offset, its slots, those in use, and a slot's bytes.
_HEADER = struct.Struct("<i4Q")


def _settings() -> Settings:
    """Spelled out, because Chroma would otherwise take them from the environment or a stray .env file."""
    from chromadb.config import Settings

    return Settings(
        anonymized_telemetry=False,
        chroma_api_impl="chromadb.api.rust.RustBindingsAPI",
        chroma_otel_collection_endpoint="",
        chroma_otel_granularity=None,
        chroma_server_host=None,
        chroma_server_http_port=None,
    )


@contextmanager
def folder_client(folder: Path) -> Iterator[ClientAPI]:
    import chromadb
    from chromadb.errors import ChromaError

    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / "lock", timeout=_LOCK_SECONDS, mode=0o600):
            (folder / DATABASE).touch(mode=0o600)
            try:
                with chromadb.PersistentClient(folder.resolve(), _settings()) as client:  # type: ignore[attr-defined]
                    yield client
            finally:
                _blank_spare_room(folder)
    except (OSError, ChromaError) as error:
        raise StorageError(
            f"{folder}: the search index cannot be used ({error}); check free space and permissions."
        ) from error


def _blank_spare_room(folder: Path) -> None:
    """Chroma saves a new index's unused slots as it found them in memory, which may hold answers or keys."""
    for header in folder.glob("*/header.bin"):
        version, _, _, used, slot = _HEADER.unpack_from(header.read_bytes().ljust(_HEADER.size, b"\0"))
        if version != 1:
            continue
        for name, size in (("data_level0.bin", slot), ("length.bin", 4)):
            if not (path := header.with_name(name)).exists():
                continue
            with path.open("r+b") as file:
                file.seek(used * size)
                if any(spare := file.read()):
                    file.seek(used * size)
                    file.write(bytes(len(spare)))


@contextmanager
def server_client(server: str) -> Iterator[ClientAPI]:
    import chromadb
    import httpx
    from chromadb.errors import ChromaError

    try:
        address = urlsplit(server)
        port = address.port or {"http": 80, "https": 443}[address.scheme]
    except (ValueError, KeyError) as error:
        raise SettingsError(
            "The Chroma server's address is not a URL; write it as http://host:8000."
        ) from error
    try:
        # Chroma's own client waits for ever on a server that does not answer.
        httpx.get(f"{server.rstrip('/')}/api/v2/heartbeat", timeout=_SERVER_SECONDS).raise_for_status()
        with chromadb.HttpClient(server.rstrip("/"), port, settings=_settings()) as client:  # type: ignore[attr-defined]
            yield client
    except (httpx.HTTPError, httpx.InvalidURL, ChromaError, ValueError) as error:
        raise StorageError(
            f"The Chroma server at {address.hostname}:{port} cannot be used ({type(error).__name__}); "
            "check that it is running and that the address is right."
        ) from error
