"""The patterns in each language's `scoring.yaml`. Both languages apply at once, as people mix them."""

import re
from functools import cache

from interviewer.data import texts
from interviewer.state_contract import Language


@cache
def cue(name: str) -> re.Pattern[str]:
    patterns = (pattern for language in Language for pattern in texts(language, "scoring")[f"cues.{name}"])
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


def has(name: str, text: str) -> bool:
    return bool(cue(name).search(text))


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(
        word for language in Language for word in texts(language, "scoring")[f"words.{name}"].split()
    )
