"""The notation of the patterns in `data/<language>/privacy.yaml` and `lawful.yaml`.

A pattern is a regular expression that ignores case and never starts or ends inside a Latin word.
`<term>` stands for an entry of the file's `terms`, a space for any short gap, and `'` for either apostrophe.
Line breaks mean nothing. `<Word>` is a capitalised word and `<edge>` the end of one.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from interviewer.data import texts
from interviewer.state_contract import Language

UPPER = "A-ZÀ-ÖØ-ÞĀČĐİŁŌŚŞŠŽ"
LOWER = "a-zß-öø-ÿĀ-žơưḀ-ỿ"
HANGUL = re.compile("[가-힣]")
# It has both cases, and folding a class this wide doubles the time that a pattern takes to compile.
_LETTER = f"(?-i:[{UPPER}{LOWER}ƠƯ0-9])"
# `\b` does not fire between a Latin word and a Korean particle.
WORD_END = f"(?!(?<={_LETTER}){_LETTER})"
WORD_START = WORD_END + "(?-i:(?!(?<=[가-힣])[가-힣]))"
_CAPITALISED = rf"(?:[OD]['’])?[{UPPER}][{LOWER}]{{1,20}}(?:-?[{UPPER}][{LOWER}]{{1,20}}|-[{LOWER}]{{1,12}})?"
_BUILT_IN = {"Word": f"(?-i:{_CAPITALISED}){WORD_END}", "edge": WORD_END}
_TERM = re.compile(r"(?<!\?P)<([A-Za-z_]+)>")


def expand(pattern: str, terms: Mapping[str, str]) -> str:
    """The plain regular expression."""
    plain = pattern.replace("\n", "").replace(" ?", r"\s{0,3}").replace(" ", r"\s{1,3}").replace("'", "['’]")
    return _TERM.sub(lambda term: f"(?:{_BUILT_IN.get(term[1]) or expand(terms[term[1]], terms)})", plain)


@cache
def compiled(pattern: str, language: Language, area: str = "privacy") -> re.Pattern[str]:
    plain = expand(pattern, texts(language, area)["terms"])
    return re.compile(f"{WORD_START}(?:{plain}){WORD_END}", re.IGNORECASE)


def term(name: str, language: Language) -> re.Pattern[str]:
    return compiled(f"<{name}>", language)


def languages_in(text: str) -> Iterator[Language]:
    """English rules always apply, since Korean text borrows English freely."""
    if HANGUL.search(text):
        yield Language.KO
    yield Language.EN


def is_term(name: str, text: str) -> bool:
    return any(term(name, language).fullmatch(text) for language in languages_in(text))


def has_term(name: str, text: str) -> bool:
    return any(term(name, language).search(text) for language in languages_in(text))
