"""The regular expressions of the data files, for both languages at once, since postings mix them."""

import re
from functools import cache

from interviewer.data import texts
from interviewer.state_contract import Language


@cache
def pattern(key: str, area: str = "posting") -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{texts(each, area)[key]})" for each in Language), re.IGNORECASE)


def captured(key: str, text: str) -> str:
    """What the pattern's group holds at its first match, or nothing."""
    match = pattern(key).search(text)
    return next(filter(None, match.groups()), "") if match else ""
