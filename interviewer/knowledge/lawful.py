"""Finds questions about the candidate that an employer may not ask."""

import re
import unicodedata
from collections.abc import Iterator

from interviewer.data import any_language, texts
from interviewer.models.classifier import scores
from interviewer.privacy.patterns import compiled, languages_in
from interviewer.state_contract import Language
from interviewer.text.sentences import split_sentences

# The score from which a question is about the candidate's own life: with a set phrase, and with a mere hint.
_WITH_PHRASE, _WITH_HINT = 0.3, 0.55


def unlawful(question: str, language_of_reason: Language) -> str | None:
    """The reason, for staff, why the question must not go out; None if it may."""
    text = " ".join(unicodedata.normalize("NFKC", question).split())
    if found := next(_protected(text), None):
        say = texts(language_of_reason, "lawful")
        return say("reason", topic=say(f"topic.{found[0]}"), words=found[1])
    return None


def signs(text: str) -> list[str]:
    """What the patterns tell the fitted weights."""
    found = [group for group in ("asks", "hints") if _topic(group, text)]
    found += [term for term in ("private", "job", "others") if _has(term, text)]
    return [*found, f"only {found}"]


def _protected(text: str) -> Iterator[tuple[str, str]]:
    """Only a sentence that touches a protected topic is weighed, which spares most of them the encoder."""
    lead = ""
    for sentence in split_sentences(text):
        asks = any_language("lawful", "asking").search(sentence)
        # "What a nice accent. Where is it from?" shows its topic only in the remark that leads up to it.
        whole, lead = f"{lead} {sentence}".strip(), "" if asks else sentence
        if found := _topic("asks", sentence):
            # Talk of work around a set phrase must not drown it, so its clause is weighed as well.
            clauses = [each for each in re.split(r"[,;:]\s|(?<=[데만고]) ", sentence) if _topic("asks", each)]
            at_work = _has("job", whole) or _has("others", whole)
            if not at_work or max(map(_personal, (whole, *clauses))) >= _WITH_PHRASE:
                yield found
        elif asks and (found := _topic("hints", whole)) and not _has("allowed", whole):
            yield from [found] * (_personal(whole) >= _WITH_HINT)


def _personal(text: str) -> float:
    return scores("questions", text, signs(text))["unlawful"]


def _has(term: str, text: str) -> bool:
    return any(compiled(f"<{term}>", language, "lawful").search(text) for language in languages_in(text))


def _topic(group: str, text: str) -> tuple[str, str] | None:
    """The first protected topic that the group's patterns find, with the words that show it."""
    for language in languages_in(text):
        # Phrases about work are set aside first, so they neither make a set phrase nor excuse the rest.
        rest = compiled("<work>", language, "lawful").sub("…", text) if group == "asks" else text
        for topic, pattern in texts(language, "lawful")[group].items():
            if found := compiled(pattern, language, "lawful").search(rest):
                return topic, found[0].strip()
    return None
