"""PDF files."""

import threading

import pypdfium2

from ..lines import Content
from .package import damaged
from .plain import read_text

_PDFIUM = threading.Lock()


def read(data: bytes) -> Content:
    try:
        with _PDFIUM, pypdfium2.PdfDocument(data) as pdf:
            return read_text("\n".join(page.get_textpage().get_text_range() for page in pdf))
    except pypdfium2.PdfiumError as error:
        raise damaged("a PDF file") from error
