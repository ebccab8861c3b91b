"""Photographs and scans."""

import io
import math
from collections.abc import Iterator, Sequence
from itertools import islice

from PIL import Image, ImageOps, ImageSequence

from .. import limits
from ..lines import Content
from . import ocr
from .package import damaged

_FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "BMP")


def read(data: bytes) -> Content:
    return read_pictures([data])


def read_pictures(files: Sequence[bytes]) -> Content:
    try:
        pictures = list(islice((page for data in files for page in _pages(data)), limits.SCANNED_PAGES + 1))
    except Image.DecompressionBombError:
        limits.refuse("too many pixels", f"{limits.PIXELS:,}")
    except (OSError, ValueError, SyntaxError) as error:
        raise damaged("an image") from error
    limits.check_count(len(pictures), limits.SCANNED_PAGES, "scanned pages or more")
    recognised = ocr.recognise(dict(enumerate(pictures, 1)), needed=True)
    return Content([line for page in recognised.pages.values() for line in page], notes=recognised.notes)


def _pages(data: bytes) -> Iterator[Image.Image]:
    with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
        for frame in ImageSequence.Iterator(image) if image.format == "TIFF" else [image]:
            limits.check_count(math.prod(frame.size), limits.PIXELS, "pixels")
            upright = ImageOps.exif_transpose(frame).convert("LA")
            page = Image.new("L", upright.size, "white")
            page.paste(upright.getchannel("L"), mask=upright.getchannel("A"))
            # Tesseract reads best at about 300 dots an inch, and a screenshot has a third of that.
            yield ImageOps.scale(page, min(2, math.sqrt(ocr.PIXELS / math.prod(page.size))))
