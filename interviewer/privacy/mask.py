"""Hides the candidate's identity and protected details, and leaves work content alone."""

import re
import unicodedata
from collections import defaultdict

from .contacts import WEBSITE, hide_contacts, hide_matches
from .fields import Field, fields_in
from .identity import Identity, head_of, introduced_names
from .names import other_names, own_name
from .patterns import HANGUL, WORD_END, has_term, is_term
from .replacing import hide, placeholder, placeholders
from .rules import apply_rules

__all__ = ["Identity", "Mask", "has_placeholder"]

_NOBODY = Identity()
_LONGEST_CONTACT_LINE = 200


class Mask:
    def __init__(self, identity: Identity = _NOBODY) -> None:
        self.identity = identity

    def __call__(self, text: str) -> str:
        """Any text on its way to a model. The number of lines stays the same."""
        return apply_rules("personal", self._anonymous(text))

    def resume(self, text: str) -> str:
        """A whole resume, whose layout shows which values are personal."""
        lines = unicodedata.normalize("NFC", text).splitlines(keepends=True)
        head = len(head_of(lines))
        fields: defaultdict[int, list[Field]] = defaultdict(list)
        for field in fields_in(["".join(line.splitlines()) for line in lines]):
            fields[field.line].append(field)
        text = "".join(_without_fields(line, fields[number]) for number, line in enumerate(lines))
        lines = self._anonymous(text).splitlines(keepends=True)
        text = "".join(
            apply_rules("contact_line", line) if _is_contact_line(line, number < head) else line
            for number, line in enumerate(lines)
        )
        return self(apply_rules("resume", hide_matches(text, WEBSITE, "link")))

    def for_judging(self, sentence: str) -> str:
        """The same words whatever the names, genders, speaker's age and schools; empty if that was all."""
        text = apply_rules("schools", unicodedata.normalize("NFC", sentence))
        text = apply_rules("people", self(text))
        text = apply_rules("neutral", hide(text, other_names(text), "name"))
        # What is left of "I am a mother of two" says nothing, yet a judge can be misled by it.
        return "" if text != sentence and is_term("only_personal", text) else text

    def _anonymous(self, text: str) -> str:
        text = hide_contacts(unicodedata.normalize("NFC", text))
        for kind, value in self.identity.details:
            start = "(?<![가-힣])" if HANGUL.match(value) else WORD_END
            text = hide_matches(text, re.compile(start + re.escape(value) + WORD_END), kind)
        names = (*self.identity.names, *introduced_names(text))
        return hide(text, (span for name in names for span in own_name(name, text)), "name")


def has_placeholder(text: str) -> bool:
    """Whether a model has echoed a stand-in such as `[name]`, which no candidate should be shown."""
    return bool(placeholders().search(text))


def _without_fields(line: str, fields: list[Field]) -> str:
    parts, done = [], 0
    for field in fields:
        parts += [line[done : field.start], placeholder(field.kind, line)]
        done = field.end
    return "".join([*parts, line[done:]])


def _is_contact_line(line: str, at_top: bool) -> bool:
    short = len(line) < _LONGEST_CONTACT_LINE
    return short and bool(line.strip()) and (at_top or has_term("contact", line))
