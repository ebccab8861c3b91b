"""One reader for each format. A reader is a module with `read(data: bytes) -> Content`."""

from importlib import import_module

from ..limits import Unreadable
from ..lines import Content

# Named rather than imported, so that a format's libraries load only when it is met.
_READERS = {
    ".pdf": "pdf",
    ".docx": "docx",
    ".hwp": "hwp",
    ".hwpx": "hwpx",
    ".odt": "odt",
    ".rtf": "rtf",
    ".html": "html",
    ".htm": "html",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "plain",
    ".json": "json_resume",
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp"), "image"),
}
DOCUMENT_FORMATS = tuple(_READERS)

# Job sites and mail programs often give these formats another's suffix.
_SIGNATURES = {b"%PDF-": ".pdf", b"{\\rtf": ".rtf", b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg"}


def read_content(data: bytes, suffix: str) -> Content:
    suffix = next((real for start, real in _SIGNATURES.items() if data.startswith(start)), suffix or ".txt")
    if suffix == ".doc":
        raise Unreadable(
            "the legacy .doc format is not supported; open it in Word and save it as DOCX or PDF"
        )
    if suffix not in _READERS:
        raise Unreadable(f"{suffix} is not a supported format; save it as one of {' '.join(_READERS)}")
    content: Content = import_module(f"{__name__}.{_READERS[suffix]}").read(data)
    return content
