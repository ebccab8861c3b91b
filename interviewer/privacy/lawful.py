"""Finds questions about the candidate that an employer may not ask."""

import unicodedata

from interviewer.data import texts
from interviewer.state_contract import Language

from .patterns import compiled, languages_in


def unlawful(question: str, language_of_reason: Language) -> str | None:
    """The reason, for staff, why the question must not go out; None if it may."""
    text = " ".join(unicodedata.normalize("NFKC", question).split())
    for language in languages_in(text):
        # Phrases about work are set aside first, so they neither trip a topic nor excuse the rest.
        rest = compiled("<work>", language, "lawful").sub("…", text)
        for topic, pattern in texts(language, "lawful")["asks"].items():
            if found := compiled(pattern, language, "lawful").search(rest):
                say = texts(language_of_reason, "lawful")
                return say("reason", topic=say(f"topic.{topic}"), words=found[0].strip())
    return None
