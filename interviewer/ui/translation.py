"""Errors in the reader's language. They are raised and stored in English, so their words identify them."""

import re
from functools import cache

from interviewer import Language
from interviewer.data import texts

_LONGEST_MESSAGE = 1500


def translated(message: str, language: Language) -> str:
    """A message that errors.yaml does not list stays as it is."""
    if language is Language.EN or len(message) > _LONGEST_MESSAGE:
        return message
    for key, pattern in _patterns().items():
        if found := pattern.fullmatch(message):
            values = found.groupdict()
            values["cause"] = translated(values["cause"], language) if "cause" in values else ""
            return texts(language, "errors")(key, 0, **values)
    return message


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {
        key: re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(template)), re.DOTALL)
        for key, template in texts(Language.EN, "errors").tree.items()
    }
