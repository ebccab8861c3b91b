"""Puts a stand-in where a detail was, so that the sentence still reads well and no line is lost."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from interviewer.data import texts
from interviewer.state_contract import Language
from interviewer.text.particles import PARTICLES, particle

from .patterns import HANGUL

Span = tuple[int, int]

_LINE_BREAK = re.compile("[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_NEARBY = 120
_FORMS = {form: full for full, short in PARTICLES.items() for form in (full, short)}
_ENDINGS = {
    "이랑": "랑",
    "이에요": "예요",
    "이었": "였",
    "이라는": "라는",
    "이고": "고",
    "이며": "며",
    "으로서": "로서",
}
# A given name that ends in a consonant takes an extra 이 before its particle: 지훈이가, 지훈이에게.
_PARTICLE = re.compile(
    r"(?:이(?=[가는를와도의]|에게|한테))?"
    r"(?:(이?랑|이에요|예요|이었|였|이?라는|이?라고|으?로서)|(으?로|이?나|이?[고며]|[을를이가은는과와])(?![가-힣]))?"
)


def placeholder(kind: str, context: str) -> str:
    """Such as `[name]`, in the language of the words around it."""
    language = Language.KO if HANGUL.search(context) else Language.EN
    return str(texts(language, "privacy")[f"placeholder.{kind}"])


@cache
def placeholders() -> re.Pattern[str]:
    every = (word for language in Language for word in texts(language, "privacy")["placeholder"].values())
    return re.compile("|".join(map(re.escape, every)))


def before(text: str, position: int) -> str:
    """The end of the line up to a position; bounded, so that work stays linear."""
    return text[max(0, position - _NEARBY) : position].rpartition("\n")[2]


def after(text: str, position: int) -> str:
    return text[position : position + _NEARBY].partition("\n")[0]


def hide(text: str, spans: Iterable[Span], kind: str) -> str:
    return replace(text, spans, lambda start, end: placeholder(kind, before(text, start) + after(text, end)))


def replace(text: str, spans: Iterable[Span], stand_in: Callable[[int, int], str]) -> str:
    parts, done = [], 0
    for start, end in _joined(spans):
        new = stand_in(start, end)
        parts += [text[done:start], new, *_LINE_BREAK.findall(text, start, end)]
        done = end
        if HANGUL.search(new[-2:]) and (found := _PARTICLE.match(text, end)):
            parts.append(_fitted(found[1] or found[2] or "", new))
            done = found.end()
    return "".join([*parts, text[done:]])


def _joined(spans: Iterable[Span]) -> Iterator[Span]:
    current: Span | None = None
    for start, end in sorted(spans):
        if current and start < current[1]:
            current = (current[0], max(end, current[1]))
            continue
        if current:
            yield current
        current = (start, end)
    if current:
        yield current


def _fitted(written: str, word: str) -> str:
    """The old word's particle would be wrong after the new one, and would tell how the old one ended."""
    if written in _FORMS:
        return particle(word, _FORMS[written])
    for full, short in _ENDINGS.items():
        if written in (full, short):
            return full if particle(word, "이") == "이" else short
    return written
