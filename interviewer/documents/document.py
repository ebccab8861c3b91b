"""Resumes and postings as text."""

import re
from collections.abc import Iterable

from interviewer.data import texts
from interviewer.errors import InputError
from interviewer.state_contract import Value
from interviewer.text.script import language_of

from . import limits
from .formats import read_content
from .formats.plain import read_text
from .lines import Content, with_headings
from .source import Source, name_of, naming, opened, suffix_of

FILE_BREAK = "---"
_HTML = re.compile(r"\s*<(?:!doctype|html|body|div|section|article|table|[uo]l|h[1-6]|p)[\s>]", re.IGNORECASE)


class Document(Value):
    """`hidden` is text that a reader of the page would not see. It is for staff, and never for a model."""

    name: str
    text: str
    warnings: tuple[str, ...] = ()
    hidden: str = ""


def read_document(source: Source) -> Document:
    with opened(source, limits.DOCUMENT_BYTES) as stream:
        return _document(name_of(source), read_content(stream.read(), suffix_of(source)))


def pasted(text: str, name: str = "pasted text") -> Document:
    with naming(name):
        if not _HTML.match(text):
            return _document(name, read_text(text))
        # A job board's feed or a page's source is pasted with its tags. The parser is slow to load.
        from .formats.html import read_html

        limits.check_count(len(text), limits.DOCUMENT_BYTES, "characters")
        return _document(name, read_html(text))


def read_documents(sources: Source | Iterable[Source | Document]) -> Document:
    """One candidate's files as one text. A file that is given twice counts once."""
    listed = [sources] if isinstance(sources, Source) else list(sources)
    if not 1 <= len(listed) <= limits.FILES:
        raise InputError(f"Cannot read {len(listed)} files as one document: give 1 to {limits.FILES}.")
    read = (source if isinstance(source, Document) else read_document(source) for source in listed)
    documents = list({(document.text, document.hidden): document for document in read}.values())
    name = ", ".join(document.name for document in documents)
    text = f"\n\n{FILE_BREAK}\n\n".join(document.text for document in documents)
    with naming(name):
        limits.check_count(len(text), limits.CHARACTERS, "characters")
    return Document(
        name=name,
        text=text,
        warnings=tuple(warning for document in documents for warning in document.warnings),
        hidden="\n".join(document.hidden for document in documents if document.hidden),
    )


def _document(name: str, content: Content) -> Document:
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(with_headings(content.lines))).strip("\n")
    limits.check_count(len(text), limits.CHARACTERS, "characters")
    if not any(map(str.isalnum, text)):
        raise limits.Unreadable("it has no text that a reader could see; send a copy with the text in it")
    hidden = " ".join("".join(content.hidden).split())
    if not any(map(str.isalnum, hidden)):
        hidden = ""
    notes = [*content.notes, *([("hidden", str(len(hidden.split())))] if hidden else [])]
    say = texts(language_of(text), "documents")
    warnings = tuple(say(f"warnings.{key}", name=name, value=value) for key, value in notes)
    return Document(name=name, text=text, warnings=warnings, hidden=hidden)
