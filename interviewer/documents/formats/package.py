"""The zip of XML parts that DOCX, ODT, HWPX and XLSX files are."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from lxml import etree

from ..limits import ELEMENTS, PARAGRAPHS, UNPACKED_DOCUMENT_BYTES, Unreadable, check_bytes, check_count
from ..lines import Content

type Element = etree._Element
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
PROTECTED = "it is password-protected; save a copy without the password"
_PICTURE = re.compile(r".*\.(?:png|jpe?g|tiff?|bmp)", re.IGNORECASE)


def damaged(kind: str) -> Unreadable:
    return Unreadable(f"it is damaged, or is not {kind}; open it and save it again")


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._unpacked = 0

    def names(self, pattern: str) -> list[str]:
        """Matching parts, with `section2` before `section10`."""
        found = (name for name in self._archive.namelist() if re.fullmatch(pattern, name))
        return sorted(found, key=lambda name: (len(name), name))

    def bytes_of(self, name: str) -> bytes:
        part = self._archive.getinfo(name)
        if part.flag_bits & 1:
            raise Unreadable(PROTECTED)
        self._unpacked += part.file_size
        check_bytes(self._unpacked, UNPACKED_DOCUMENT_BYTES, " unpacked")
        with self._archive.open(part) as stream:
            return stream.read(part.file_size)

    def xml(self, name: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        data = self.bytes_of(name)
        check_count(data.count(b"</"), ELEMENTS, "elements")
        root = etree.fromstring(data, parser)
        check_count(sum(1 for _ in root.iter("{*}p")), PARAGRAPHS, "paragraphs")
        return root

    def parts(self, pattern: str) -> list[Element]:
        return [self.xml(name) for name in self.names(pattern)]

    def or_pictures(self, content: Content) -> Content:
        """A document with no text of its own may be a scan that was pasted in."""
        pictures = [
            name for name in self.names(".*") if _PICTURE.fullmatch(name) and "thumb" not in name.lower()
        ]
        pictures = [name for name in pictures if not name.startswith("Preview/")]
        if any(content.lines) or not pictures:
            return content
        from .image import read_pictures

        return read_pictures([self.bytes_of(name) for name in pictures])


@contextmanager
def unpacked(data: bytes, kind: str) -> Iterator[Package]:
    if data.startswith(OLE_SIGNATURE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable(PROTECTED)
        raise Unreadable(f"it is in a legacy format such as .doc, not {kind}; save it as DOCX or PDF")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            package = Package(archive)
            if any(
                b"encryption-data" in package.bytes_of(name)
                for name in package.names("META-INF/manifest.xml")
            ):
                raise Unreadable(PROTECTED)
            yield package
    except (
        zipfile.BadZipFile,
        zlib.error,
        etree.XMLSyntaxError,
        EOFError,
        KeyError,
        ValueError,
        NotImplementedError,
        RecursionError,
    ) as error:
        raise damaged(kind) from error


def tag(element: Element) -> str:
    """The name without its namespace, which differs between versions of a format."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element | None, name: str) -> str | None:
    pairs = () if element is None else element.items()
    return next((str(value) for key, value in pairs if str(key).rpartition("}")[2] == name), None)


def own(parent: Element, name: str) -> Iterator[Element]:
    """Rows or cells, also inside content controls, but not those of a nested table."""
    for child in parent:
        if tag(child) == name:
            yield child
        else:
            yield from own(child, name)
