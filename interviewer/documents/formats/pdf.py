"""PDF files: their text where they have it, and OCR for the pages that are pictures."""

import math
import re
import threading
from collections.abc import Sequence
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL.Image import Image

from .. import limits
from ..limits import Unreadable
from ..lines import PAGE_NUMBER, Content, clean
from . import ocr
from .package import PROTECTED, damaged
from .pdf_lines import lines_of
from .pdf_order import Phrase, in_reading_order, phrases_of
from .pdf_words import Word, words_of

# PDFium is not thread-safe, even across documents. Everything of its own is closed under this lock.
_PDFIUM = threading.Lock()
_LETTERS_OF_A_TEXT_PAGE = 100
_PAGE_COUNT = re.compile(
    r"[ –|·-]{0,3}(?:page \d{1,3}(?: of \d{1,3})?|\b\d{1,3} ?/ ?\d{1,3})$", re.IGNORECASE
)


def read(data: bytes) -> Content:
    try:
        with _PDFIUM, pypdfium2.PdfDocument(data) as pdf:
            pages, scans = _survey(pdf)
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
        raise Unreadable(PROTECTED) if locked else damaged("a PDF file") from error
    phrases, footers = _without_running_lines(
        [phrases_of([word for word in page if word.visible]) for page in pages]
    )
    recognised = ocr.recognise(
        scans, needed=not any(page for n, page in enumerate(phrases, 1) if n not in scans and page)
    )
    content = Content(notes=recognised.notes)
    start = 0
    for number in (*recognised.pages, len(pages) + 1):
        content.lines += [
            *lines_of(in_reading_order(phrases[start : number - 1])),
            *recognised.pages.get(number, ()),
        ]
        start = number
    content.lines += ["", *footers]
    unseen = (
        word
        for n, page in enumerate(pages, 1)
        if n not in recognised.pages
        for word in page
        if not word.visible
    )
    content.hidden = [" " * word.spaced + word.text for word in unseen]
    return content


def _survey(pdf: Any) -> tuple[list[list[Word]], dict[int, Image | None]]:
    limits.check_count(len(pdf), limits.PAGES, "pages")
    characters = 0
    for page in pdf:
        characters += page.get_textpage().count_chars()
        page.close()
        limits.check_count(characters, limits.CHARACTERS, "characters or more")
    pages: list[list[Word]] = []
    scanned: list[int] = []
    for number, page in enumerate(pdf, 1):
        pages.append(words_of(page))
        if _is_a_picture(page, pages[-1]):
            scanned.append(number)
        page.close()
    if len(scanned) == len(pages):
        limits.check_count(len(scanned), limits.SCANNED_PAGES, "scanned pages")
    readable = scanned[: limits.SCANNED_PAGES]
    return pages, {number: _picture(pdf[number - 1]) if number in readable else None for number in scanned}


def _is_a_picture(page: Any, words: Sequence[Word]) -> bool:
    """A scan, letters that were turned into shapes, or a font that does not say which letters it draws."""
    text = "".join(word.text.strip() for word in words if word.visible)
    if len(text) > 20 and len(clean(text.replace("\ufffd", ""))) < 0.6 * len(text):
        return True
    has_a_text_layer = any(word.visible and not word.pen.painted for word in words)
    if has_a_text_layer or len(text) >= _LETTERS_OF_A_TEXT_PAGE:
        return False
    drawings = list(page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_IMAGE, pdfium.FPDF_PAGEOBJ_PATH]))
    boxes = (drawing.get_bounds() for drawing in drawings if drawing.type == pdfium.FPDF_PAGEOBJ_IMAGE)
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(covered > 0.4 * math.prod(page.get_size()) or (drawings and not text))


def _picture(page: Any) -> Image:
    scale = min(300 / 72, math.sqrt(ocr.PIXELS / max(math.prod(page.get_size()), 1)))
    bitmap = page.render(scale=scale, grayscale=True)
    picture: Image = bitmap.to_pil().copy()
    bitmap.close()
    page.close()
    return picture


def _without_running_lines(pages: list[list[Phrase]]) -> tuple[list[list[Phrase]], list[str]]:
    """Page numbers go. A header is kept on its first page, and footers are set aside, once each."""
    edges = [
        (max(heights, default=0), min(heights, default=0))
        for heights in ([p.middle for p in page] for page in pages)
    ]
    outermost = [
        (phrase, abs(phrase.middle - top) < 3)
        for page, (top, bottom) in zip(pages, edges, strict=True)
        for phrase in page
        if min(abs(phrase.middle - top), abs(phrase.middle - bottom)) < 3
    ]
    dropped = {phrase for phrase, _ in outermost if PAGE_NUMBER.fullmatch(phrase.text)}
    repeats: dict[tuple[str, int, bool], list[Phrase]] = {}
    for phrase, at_top in outermost:
        if phrase not in dropped:
            repeats.setdefault((_PAGE_COUNT.sub("", phrase.text), round(phrase.middle), at_top), []).append(
                phrase
            )
    footers = []
    for (text, _, at_top), phrases in repeats.items():
        if len(phrases) > max(1, len(pages) // 2):
            dropped.update(phrases[1:] if at_top else phrases)
            footers += [] if at_top else [clean(text)]
    return [[phrase for phrase in page if phrase not in dropped] for page in pages], footers
