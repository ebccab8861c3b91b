"""The regular expressions of the data files, for both languages at once, since postings mix them."""

import re

from interviewer.data import any_language


def pattern(key: str, area: str = "posting") -> re.Pattern[str]:
    return any_language(area, key)


def captured(key: str, text: str) -> str:
    """What the pattern's group holds at its first match, or nothing."""
    match = pattern(key).search(text)
    return next(filter(None, match.groups()), "") if match else ""
