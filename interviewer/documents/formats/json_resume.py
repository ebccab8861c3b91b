"""JSON Resume, and job postings in its job schema."""

import json
import re
from collections.abc import Iterator
from typing import Any

from interviewer.data import Texts, texts
from interviewer.text.script import language_of

from ..limits import CHARACTERS, Unreadable, check_count
from ..lines import SEPARATOR, Content, clean, heading, item
from ..source import decode
from .plain import read_text

_UNREAD = {"$schema", "meta", "image"}
_JOB_PARTS = {"description", "responsibilities", "qualifications"}
_RESUME_PARTS = {"basics", "work", "education", "projects", "skills"}
# What names an entry, in the order in which its line gives it.
_NAMING = (
    "position",
    "studyType",
    "area",
    "title",
    "name",
    "company",
    "organization",
    "institution",
    "language",
)
_PROSE = ("summary", "description", "reference")


def read(data: bytes) -> Content:
    text = re.sub(r'"data:[^"]*"', '""', decode(data))
    check_count(len(text), CHARACTERS, "characters")
    try:
        tree = json.loads(text, strict=False)
        if not isinstance(tree, dict) or not (_JOB_PARTS | _RESUME_PARTS) & tree.keys():
            raise Unreadable(
                "it is JSON, but not a JSON Resume or a job in that schema; send such a file, or text"
            )
        return Content(list(_document(tree, texts(language_of(_flat(tree)), "documents"))))
    except json.JSONDecodeError as error:
        raise Unreadable(
            f"it is not valid JSON ({error.msg}, line {error.lineno}); mend that line"
        ) from error
    except (RecursionError, ValueError) as error:
        raise Unreadable("its JSON is nested too deeply or holds an endless number; simplify it") from error


def _document(tree: dict[str, Any], say: Texts) -> Iterator[str]:
    basics = tree.get("basics") if isinstance(tree.get("basics"), dict) else {}
    parts = {
        key: value for key, value in ((basics or {}) | tree).items() if key not in _UNREAD and _flat(value)
    }
    if basics:
        parts.pop("basics", None)
    yield heading(_flat(parts.pop("name", "") or parts.pop("title", "")), 1)
    yield _flat(parts.pop("label", ""))
    titles = say["json_resume"]
    sections = [key for key, value in parts.items() if key in titles or isinstance(value, list)]
    yield from (f"{_label(key)}: {_flat(value)}" for key, value in parts.items() if key not in sections)
    for key in sections:
        yield from ("", heading(titles.get(key) or _label(key)))
        if not isinstance(parts[key], list):
            yield from _prose(parts[key])
            continue
        for entry in parts[key]:
            yield from _entry(entry, say) if isinstance(entry, dict) else [item(_flat(entry))]


def _entry(entry: dict[str, Any], say: Texts) -> Iterator[str]:
    rest = {key: value for key, value in entry.items() if key not in _UNREAD and _flat(value)}
    names = [_flat(rest.pop(key)) for key in _NAMING if key in rest]
    if "keywords" in rest and rest.keys() <= {"keywords", "level"}:
        level = f" ({_flat(rest['level'])})" if "level" in rest else ""
        yield item(f"{', '.join(names)}{level}: {_flat(rest['keywords'])}")
        return
    if "startDate" in rest:
        names.append(
            f"{_flat(rest.pop('startDate'))} – {_flat(rest.pop('endDate', say('json_resume.present')))}"
        )
    prose, highlights = [rest.pop(key) for key in _PROSE if key in rest], rest.pop("highlights", [])
    yield SEPARATOR.join(names)
    yield from (f"{_label(key)}: {_flat(value)}" for key, value in rest.items())
    yield from (line for text in prose for line in _prose(text))
    yield from (
        item(_flat(point)) for point in (highlights if isinstance(highlights, list) else [highlights])
    )


def _prose(value: object) -> list[str]:
    return read_text(value if isinstance(value, str) else _flat(value)).lines


def _label(key: str) -> str:
    return clean("".join(f" {letter}" if letter.isupper() else letter for letter in key)).capitalize()


def _flat(value: object) -> str:
    if isinstance(value, dict | list):
        return ", ".join(filter(None, map(_flat, value.values() if isinstance(value, dict) else value)))
    return "" if value is None else clean(str(value))
