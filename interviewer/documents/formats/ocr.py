"""Reads pictures of text with Tesseract, where it is installed."""

import io
import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from PIL.Image import Image

from ..limits import Unreadable
from .plain import read_text

PIXELS = 9_000_000
_LANGUAGES = ("kor", "eng")
# Hangul's square letters line up downwards too, and Tesseract would take them for vertical writing.
_SETTINGS = ("-c", "textord_tabfind_vertical_text=0", "-c", "preserve_interword_spaces=1")
_SECONDS_A_PAGE = 120
_PAGES_AT_ONCE = min(os.cpu_count() or 1, 4)
# Tesseract finds "words" in a photograph or an unknown script too, but is far less sure of them.
_LEAST_CONFIDENCE = 60
_SURE_CONFIDENCE = 80
_LEAST_WORDS = 3
_FIND_COLUMNS, _ROW_BY_ROW = "3", "6"


@dataclass(frozen=True)
class _Reading:
    confidence: float
    sure_letters: int
    lines: list[str]


@dataclass
class Recognised:
    pages: dict[int, list[str]] = field(default_factory=dict)
    notes: list[tuple[str, str]] = field(default_factory=list)


def recognise(pictures: Mapping[int, Image | None], needed: bool) -> Recognised:
    """Pages that cannot be read are reported, or refused if the file has nothing else (`needed`)."""
    found = Recognised()
    if not pictures:
        return found
    installed = _run("--list-langs").split() if shutil.which("tesseract") else []
    languages = [language for language in _LANGUAGES if language in installed]
    drawn = {number: picture for number, picture in pictures.items() if languages and picture}
    with ThreadPoolExecutor(_PAGES_AT_ONCE) as pool:
        read = pool.map(lambda picture: _lines(picture, languages), drawn.values())
        found.pages = {number: lines for number, lines in zip(drawn, read, strict=True) if lines}
    if needed and not found.pages:
        raise Unreadable(
            "it is a scan or an image, and OCR found no legible text in it; send a text PDF or a sharper scan"
            if len(languages) == len(_LANGUAGES)
            else "it is a scan or an image with no text, and OCR needs Tesseract with its English and "
            "Korean data; install that, or send a text PDF or DOCX"
        )
    if found.pages:
        found.notes.append(("ocr", ", ".join(map(str, found.pages))))
        found.notes += [("ocr_language", language) for language in _LANGUAGES if language not in languages]
    if unread := [str(number) for number in pictures if number not in found.pages]:
        found.notes.append(("unread", ", ".join(unread)))
    return found


def _lines(picture: Image, languages: list[str]) -> list[str]:
    """A page that reads badly upright may have been scanned sideways or upside down."""
    darkest, lightest = picture.getextrema()
    if darkest == lightest:
        return []
    by_rows: dict[int, _Reading] = {}
    for angle in (0, 180, 90, 270):
        by_rows[angle] = _reading(picture.rotate(angle, expand=True), languages, _ROW_BY_ROW)
        if by_rows[angle].confidence >= _SURE_CONFIDENCE:
            break
    angle = max(by_rows, key=lambda angle: by_rows[angle].confidence)
    # Looking for columns keeps a sidebar apart, but it can lose a whole table without a sign.
    by_columns = _reading(picture.rotate(angle, expand=True), languages, _FIND_COLUMNS)
    best = by_columns if by_columns.sure_letters >= 0.93 * by_rows[angle].sure_letters else by_rows[angle]
    return best.lines if best.confidence >= _LEAST_CONFIDENCE else []


def _reading(picture: Image, languages: list[str], layout: str) -> _Reading:
    image = io.BytesIO()
    picture.save(image, "PPM")
    with TemporaryDirectory() as folder:
        # The table has each word's confidence; only the text has Korean's spaces right.
        output = Path(folder) / "page"
        options = ("-l", "+".join(languages), "--psm", layout, *_SETTINGS, "txt", "tsv")
        _run("stdin", str(output), *options, data=image.getvalue())
        text, table = (output.with_suffix(suffix).read_text("utf-8") for suffix in (".txt", ".tsv"))
    rows = [row.split("\t") for row in table.splitlines()[1:]]
    # A form's dotted lines come out as long runs of Hangul, which would pass for a Korean resume.
    for row in rows:
        if float(row[10]) < _LEAST_CONFIDENCE and re.fullmatch("[가-힣]{8,}", row[11]):
            text = text.replace(row[11], "")
    confidences = [float(row[10]) for row in rows if any(map(str.isalnum, row[11]))]
    if len(confidences) < _LEAST_WORDS:
        return _Reading(0, 0, [])
    # A bullet is often read as one of these.
    text = re.sub(r"(?m)^[e¢«°©ㆍ] +(?=[A-Z가-힣])", "• ", re.sub(r" {4,}", "\t", text))
    sure = sum(sum(map(str.isalnum, row[11])) for row in rows if float(row[10]) >= _SURE_CONFIDENCE)
    return _Reading(mean(confidences), sure, read_text(text).lines)


def _run(*arguments: str, data: bytes = b"") -> str:
    # Tesseract's own threads make it many times slower when other work shares the cores.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(
            ["tesseract", *arguments],
            input=data,
            capture_output=True,
            check=True,
            timeout=_SECONDS_A_PAGE,
            env=environment,
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise Unreadable("it is a scan, and Tesseract failed on it; send a text PDF or DOCX") from error
    return done.stdout.decode(errors="replace")
