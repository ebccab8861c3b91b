"""The words of a PDF page, each with its place and whether a reader can see it."""

import ctypes
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

from .visibility import LEAST_CONTRAST, SMALLEST_POINTS

_PIXELS = 1_500_000
_UNPAINTED = (pdfium.FPDF_TEXTRENDERMODE_INVISIBLE, pdfium.FPDF_TEXTRENDERMODE_CLIP)
_STROKED = (pdfium.FPDF_TEXTRENDERMODE_STROKE, pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE)
# PDFium reports a hyphen that ends a line as one of these, and drops the line break.
_BREAKING_HYPHENS = "\x02\ufffe"


@dataclass(frozen=True)
class Pen:
    points: float
    bold: bool
    painted: bool
    ink: tuple[int, int, int] | None


@dataclass
class Word:
    """Part of a word where the pen changes inside it. The page's y axis points up."""

    text: str
    pen: Pen
    left: float
    bottom: float
    right: float
    top: float
    spaced: bool
    starts_line: bool
    visible: bool = True
    dotted: bool = False
    walled: bool = False
    roofed: bool = False


def words_of(page: Any) -> list[Word]:
    """The page is drawn with and without its text: a word that changes nothing there cannot be seen."""
    page.set_rotation(0)
    words = list(_words(page.get_textpage()))
    if not words:
        return []
    drawn = _Picture(page)
    for text in page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_TEXT]):
        pdfium.FPDFTextObj_SetTextRenderMode(text.raw, pdfium.FPDF_TEXTRENDERMODE_INVISIBLE)
    paper = _Picture(page)
    for before, word in zip([None, *words], words, strict=False):
        opens = before is None or word.starts_line
        if opens or (before and word.left - before.right > 0.4 * word.pen.points):
            word.walled = paper.has_rule_before(word, -math.inf if opens or not before else before.right)
            word.roofed = word.walled and paper.has_rule_above(word)
        word.visible = _shows(word, drawn.under(word), paper.under(word))
        word.dotted = word.starts_line and paper.has_dot_before(word)
    # A scan's text layer is not drawn, but nearly all of it lies on the picture of its words.
    unseen = [word for word in words if not word.visible]
    layer = [word for word in unseen if _has_print(paper.under(word))]
    if 2 * len(layer) > len(words):
        for word in layer:
            word.visible = True
    return words


def _shows(word: Word, drawn: NDArray[np.int16], paper: NDArray[np.int16]) -> bool:
    if not word.pen.painted or word.pen.points < SMALLEST_POINTS or not paper.size:
        return False
    # Other text may overlap the word and change the picture, so its own colour must stand out too.
    if word.pen.ink and (np.abs(paper - word.pen.ink).max(axis=2) < LEAST_CONTRAST).mean() > 0.9:
        return False
    # A machine with no font for a script draws nothing for it, and a full stop draws very little.
    if not (word.text.isascii() and any(map(str.isalnum, word.text))):
        return True
    return bool(np.abs(drawn - paper).max() >= LEAST_CONTRAST / 2)


def _has_print(paper: NDArray[np.int16]) -> bool:
    return bool(paper.size and np.ptp(paper[..., 1]) > 2 * LEAST_CONTRAST)


def _is_ruled(paper: NDArray[np.int16], along: int) -> bool:
    green = paper[..., 1]
    return bool(green.size and (np.abs(green - np.median(green)) > LEAST_CONTRAST).all(axis=along).any())


class _Picture:
    def __init__(self, page: Any) -> None:
        self._left, bottom, right, self._top = page.get_bbox()
        self._scale = math.sqrt(_PIXELS / max((right - self._left) * (self._top - bottom), 1))
        bitmap = page.render(scale=self._scale, rev_byteorder=True, draw_annots=False)
        self._pixels: NDArray[np.int16] = bitmap.to_numpy()[..., :3].astype(np.int16)
        bitmap.close()

    def _within(self, left: float, bottom: float, right: float, top: float) -> NDArray[np.int16]:
        x0, x1 = (max(0.0, (x - self._left) * self._scale) for x in (left, right))
        y0, y1 = (max(0.0, (self._top - y) * self._scale) for y in (top, bottom))
        return self._pixels[int(y0) : math.ceil(y1), int(x0) : math.ceil(x1)]

    def under(self, word: Word) -> NDArray[np.int16]:
        return self._within(word.left, word.bottom, word.right, word.top)

    def has_rule_before(self, word: Word, after: float) -> bool:
        """Whether the word opens a cell of a ruled table."""
        left = max(after, word.left - 1.5 * word.pen.points)
        return _is_ruled(self._within(left, word.bottom, word.left, word.top), along=0)

    def has_rule_above(self, word: Word) -> bool:
        middle = (word.top + word.bottom) / 2
        return _is_ruled(self._within(word.left, middle, word.right, middle + 1.5 * word.pen.points), along=1)

    def has_dot_before(self, word: Word) -> bool:
        """Browsers draw a list's bullet as a shape, not as a character."""
        em = word.pen.points
        strip = self._within(word.left - 1.8 * em, word.bottom, word.left - 0.1 * em, word.top)[..., 1]
        if not strip.size:
            return False
        rows, columns = np.nonzero(np.abs(strip - np.median(strip)) > 2 * LEAST_CONTRAST)
        if not rows.size:
            return False
        height, width = ((np.ptp(along) + 1) / self._scale / em for along in (rows, columns))
        return bool(0.15 < height < 0.6 and 0.15 < width < 0.6)


def _words(text: Any) -> Iterator[Word]:
    box, pens = pdfium.FS_RECTF(), dict[int | None, Pen]()
    word: Word | None = None
    spaced, starts_line = False, True
    for index in range(text.count_chars()):
        letter = chr(min(pdfium.FPDFText_GetUnicode(text.raw, index), 0x10FFFF))
        if letter.isspace():
            # Some programs map a space glyph to a tab, a return and a space, all at once.
            starts_line |= letter == "\n"
            spaced = True
            if word and not pdfium.FPDFText_IsGenerated(text.raw, index):
                word.text = word.text.rstrip() + " "
            continue
        holder = pdfium.FPDFText_GetTextObject(text.raw, index)
        if (address := ctypes.cast(holder, ctypes.c_void_p).value) not in pens:
            pens[address] = _pen(text.raw, index, holder)
        pdfium.FPDFText_GetLooseCharBox(text.raw, index, box)
        pen, hyphen = pens[address], letter in _BREAKING_HYPHENS
        letter = "\xad" if hyphen else "-" if letter in "\xad‐‑" else letter
        if word and not spaced and not starts_line and pen == word.pen:
            word.text += letter
            word.left, word.right = min(word.left, box.left), max(word.right, box.right)
            word.bottom, word.top = min(word.bottom, box.bottom), max(word.top, box.top)
        else:
            if word:
                yield word
            word = Word(letter, pen, box.left, box.bottom, box.right, box.top, spaced, starts_line)
        spaced, starts_line = False, hyphen
    if word:
        yield word


def _pen(text: Any, index: int, holder: Any) -> Pen:
    matrix, name = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetMatrix(text, index, matrix)
    pdfium.FPDFText_GetFontInfo(text, index, name, len(name), None)
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    known = pdfium.FPDFText_GetFillColor(text, index, red, green, blue, alpha)
    mode = pdfium.FPDFTextObj_GetTextRenderMode(holder)
    return Pen(
        points=round(abs(pdfium.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d), 1),
        bold=any(weight in name.value.lower() for weight in (b"bold", b"black", b"heavy")),
        painted=mode not in _UNPAINTED and (mode in _STROKED or not known or alpha.value >= LEAST_CONTRAST),
        ink=(red.value, green.value, blue.value) if known and mode not in _STROKED else None,
    )
