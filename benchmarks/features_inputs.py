"""Texts and files of any size, put together from the samples. No two sentences are the same."""

import io
import json
import random
from collections.abc import Callable
from functools import cache
from html import escape
from itertools import count
from textwrap import wrap

import pypdfium2
from docx import Document

from benchmarks.turns_data import candidate
from interviewer.knowledge.entry import built_in
from interviewer.state_contract import Language
from interviewer.text.sentences import split_sentences
from interviewer.workspace.sample import Sample
from tests.documents.files import at, pdf, zipped

WORDS_A_PAGE = 450
_LINES_A_PAGE = 40
_RANDOM, _SERIAL = random.Random(0), count(1)


@cache
def _spoken(language: Language) -> list[str]:
    replies = (reply for given in candidate(language).replies.values() for reply in given)
    return [each for reply in replies for each in split_sentences(reply) if each.endswith(".")]


def sentences(words: int, language: Language = Language.EN) -> list[str]:
    """Each has a number of its own, or the models' caches would flatter the larger input."""
    said = []
    while words > 0:
        said.append(f"{_RANDOM.choice(_spoken(language))[:-1]} ({next(_SERIAL)}).")
        words -= len(said[-1].split())
    return said


def posting(words: int, language: Language) -> str:
    """The sample posting, with more bullets under each of its headings."""
    lines = Sample.of(language).posting.read_text(encoding="utf-8").splitlines()
    bullets = [line for line in lines if line.startswith("- ")]
    topics = [entry.wordings[language].topic for entry in built_in()]
    while len(" ".join(lines).split()) < words:
        bullet = _RANDOM.choice(bullets)
        lines.insert(lines.index(bullet) + 1, f"{bullet} ({_RANDOM.choice(topics)})")
    return "\n".join([*lines, *sentences(1, language)])


def resume(pages: int, language: Language = Language.EN) -> str:
    opening = candidate(language).resume
    more = sentences(pages * WORDS_A_PAGE - len(opening.split()), language)
    return "\n".join([opening, *(f"- {each}" for each in more)])


def own_questions(number: int) -> bytes:
    questions = (_RANDOM.choice(built_in()).question(Language.EN) for _ in range(number))
    rows = (
        {"question": f"Case {next(_SERIAL)}: {each.text}", "criteria": [c.text for c in each.criteria]}
        for each in questions
    )
    return "\n".join(map(json.dumps, rows)).encode()


def _pdf(lines: list[str]) -> bytes:
    plain = (line.encode("ascii", "ignore").decode() for line in lines)
    short = [part for line in plain for part in wrap(line.replace("(", "[").replace(")", "]"), 100)]
    pages = (short[start : start + _LINES_A_PAGE] for start in range(0, len(short), _LINES_A_PAGE))
    return pdf(*("".join(at(50, 750 - 17 * n, line) for n, line in enumerate(page)) for page in pages))


def scan(pages: int) -> bytes:
    source, file = pypdfium2.PdfDocument(_pdf(resume(pages + 1).splitlines())), io.BytesIO()
    first, *rest = (source[number].render(scale=2, grayscale=True).to_pil() for number in range(pages))
    first.save(file, "PDF", save_all=True, append_images=rest, resolution=144)
    return file.getvalue()


def _docx(lines: list[str]) -> bytes:
    document, file = Document(), io.BytesIO()
    for line in lines:
        document.add_paragraph(line)
    document.save(file)
    return file.getvalue()


def _marked(lines: list[str], paragraph: str) -> str:
    return "".join(paragraph.format(escape(line)) for line in lines)


FORMATS: dict[str, Callable[[list[str]], bytes]] = {
    "pdf": _pdf,
    "docx": _docx,
    "hwpx": lambda lines: zipped(
        {
            "Contents/header.xml": "<head/>",
            "Contents/section0.xml": f"<sec>{_marked(lines, '<p><run><t>{}</t></run></p>')}</sec>",
        }
    ),
    "odt": lambda lines: zipped({"content.xml": f"<d>{_marked(lines, '<p>{}</p>')}</d>"}),
    "rtf": lambda lines: ("{\\rtf1 " + "\\par ".join(lines) + "}").encode("ascii", "ignore"),
    "html": lambda lines: _marked(lines, "<p>{}</p>").encode(),
    "md": lambda lines: "\n".join(lines).encode(),
    "txt": lambda lines: "\n".join(lines).encode(),
    "json": lambda lines: json.dumps({"basics": {}, "work": [{"highlights": lines}]}).encode(),
}
