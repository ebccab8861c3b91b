"""Applies the lists of rules in `data/<language>/privacy.yaml`."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Literal

from interviewer.data import texts
from interviewer.state_contract import Language, Value

from .patterns import compiled, languages_in
from .replacing import Span, after, before, replace
from .vocabulary import is_korean_name

Group = Literal["introduction", "personal", "resume", "contact_line", "schools", "people", "neutral"]


class Rule(Value):
    """`put` replaces what `find` matches, or only the part of it between « and »."""

    language: Language
    find: str
    put: str = ""
    unless_after: str = ""
    unless_near: str = ""
    only_names: bool = False

    def spans(self, text: str) -> Iterator[Span]:
        marked = self.find.replace("«", "(?P<hidden>").replace("»", ")")
        for found in compiled(marked, self.language).finditer(text):
            start, end = found.span(found.re.groupindex.get("hidden", 0))
            if not self._excepted(text, start, end):
                yield start, end

    def apply(self, text: str) -> str:
        return replace(text, self.spans(text), partial(self._stand_in, text))

    def _excepted(self, text: str, start: int, end: int) -> bool:
        earlier = before(text, start)
        nearby = earlier + text[start:end] + after(text, end)
        return bool(
            (self.unless_after and compiled(self.unless_after, self.language).search(earlier))
            or (self.unless_near and compiled(self.unless_near, self.language).search(nearby))
            or (self.only_names and not is_korean_name(text[start:end]))
        )

    def _stand_in(self, text: str, start: int, _end: int) -> str:
        put = self.put.format_map(texts(self.language, "privacy")["placeholder"])
        opens_sentence = before(text, start).rstrip()[-1:] in ("", ".", "!", "?")
        return put[:1].upper() + put[1:] if opens_sentence else put


def rules(group: Group, text: str) -> list[Rule]:
    return [rule for language in languages_in(text) for rule in _rules(group, language)]


def apply_rules(group: Group, text: str) -> str:
    for rule in rules(group, text):
        text = rule.apply(text)
    return text


@cache
def _rules(group: Group, language: Language) -> tuple[Rule, ...]:
    return tuple(Rule(language=language, **rule) for rule in texts(language, "privacy")[f"rules.{group}"])
