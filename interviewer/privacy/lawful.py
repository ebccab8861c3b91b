"""Finds questions about the candidate that an employer may not ask."""

import re

from interviewer.state_contract import Language


def unlawful(question: str, language_of_reason: Language) -> str | None:
    """The reason, for staff, why the question must not go out; None if it may."""
    return "It asks about age." if re.search(r"how old are you|나이가 어떻게", question, re.I) else None
