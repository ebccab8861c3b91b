"""Word lists from every language's data, since one file may mix languages."""

import re
import unicodedata
from functools import cache
from typing import Any

from interviewer.data import any_language, texts
from interviewer.state_contract import Language


def squeezed(text: str) -> str:
    """Letters and digits alone, so that case, spacing and punctuation do not matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def in_every_language(key: str, area: str = "documents") -> list[Any]:
    return [texts(language, area)[key] for language in Language]


def pattern(key: str, area: str = "documents") -> re.Pattern[str]:
    return any_language(area, key)


@cache
def _sections() -> list[str]:
    return list(in_every_language("sections")[0])


def section_of(title: str) -> str | None:
    """The kind of section that a line is the title of, such as `experience`."""
    if len(title) > 60 or title.endswith((".", ",")):
        return None
    title = re.sub(r"^\W*(?:\d{1,2}|[IVXⅠ-Ⅹ]{1,4})[.)]|(?<=\w)\s*\([^()]*\)", "", title)
    words = squeezed(title.replace("&", "and"))
    return next((kind for kind in _sections() if pattern(f"sections.{kind}").fullmatch(words)), None)
