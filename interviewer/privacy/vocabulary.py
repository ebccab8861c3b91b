"""Tells names from ordinary words. The word lists are slow to load, so they are asked last."""

import unicodedata
from functools import cache
from importlib import import_module

from interviewer.text.morphology import kiwi

from .patterns import HANGUL, is_term

_NAME_LISTS = ("en", "en_US", "en_GB", "en_IE", "en_IN", "en_KE", "en_NG", "en_PK", "es_MX", "ja_JP", "zh_CN")


def is_given_name(word: str) -> bool:
    return _folded(word.partition("-")[0]) in _given_names() or is_term("given_name", word)


def is_ordinary(word: str) -> bool:
    """Whether a name is also an everyday word, as Grant and 지원 are."""
    if is_term("ordinary", word) or is_term("technical", word):
        return True
    if not HANGUL.match(word):
        return False
    if _in_dictionary(word):
        return True
    # 어렵+은, 안정+성 and 구성+은 are a word with an ending, though 이수+진 is more likely a name.
    likely_name = is_term("common_surname", word[0]) and is_term("given_name", word[1:])
    if not likely_name and any(token.tag[0] in "VEJM" for token in kiwi().tokenize(word)):
        return True
    return len(word) == 3 and _in_dictionary(word[:2]) and (word[2] == "은" or not likely_name)


def _in_dictionary(word: str) -> bool:
    first, *rest = kiwi().tokenize(word)
    return is_term("ordinary", word) or (not rest and first.tag != "NNP" and not first.oov)


def is_korean_name(word: str) -> bool:
    return (is_term("full_name", word) or is_term("given_name", word)) and not is_ordinary(word)


@cache
def _given_names() -> frozenset[str]:
    lists = (import_module(f"faker.providers.person.{locale}").Provider for locale in _NAME_LISTS)
    return frozenset(
        _folded(name)
        for names in lists
        for name in getattr(names, "first_romanized_names", names.first_names)
    )


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode().lower()
