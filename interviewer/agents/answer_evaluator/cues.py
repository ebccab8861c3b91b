"""The patterns in each language's `scoring.yaml`. Both languages apply at once, as people mix them."""

import re
from functools import cache

from interviewer.data import any_language, texts
from interviewer.state_contract import Language


def cue(name: str) -> re.Pattern[str]:
    return any_language("scoring", f"cues.{name}")


def has(name: str, text: str) -> bool:
    return bool(cue(name).search(text))


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(
        word for language in Language for word in texts(language, "scoring")[f"words.{name}"].split()
    )
