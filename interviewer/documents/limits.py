"""How much is read. Each limit is well above what people bring, and is checked before the slow work."""

from typing import NoReturn

MEGABYTE = 1024 * 1024

DOCUMENT_BYTES = 30 * MEGABYTE
TABLE_BYTES = 500 * MEGABYTE
WORKBOOK_BYTES = 50 * MEGABYTE
UNPACKED_DOCUMENT_BYTES = 30 * MEGABYTE
UNPACKED_WORKBOOK_BYTES = 500 * MEGABYTE
PAGES = 100
SCANNED_PAGES = 20
PIXELS = 60_000_000
CHARACTERS = 500_000
PARAGRAPHS = 20_000
ELEMENTS = 300_000
FILES = 20
TRANSCRIPT_CHARACTERS = 1_000_000
TRANSCRIPT_ROWS = 20_000


class Unreadable(Exception):
    """The cause and the mend. Whoever knows the file's name turns it into an `InputError`."""


def refuse(found: str, limit: str) -> NoReturn:
    raise Unreadable(f"it has {found}, and the limit is {limit}; split it, or save a smaller copy")


def check_bytes(size: int, limit: int, state: str = "") -> None:
    if size > limit:
        refuse(f"{size / MEGABYTE:,.1f} MB{state}", f"{limit // MEGABYTE} MB")


def check_count(count: int, limit: int, unit: str) -> None:
    if count > limit:
        refuse(f"{count:,} {unit}", f"{limit:,}")
