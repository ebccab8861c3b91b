"""Which language a text is in."""

import re

from interviewer.state_contract import Language

_HANGUL_WORD = re.compile(r"[가-힣]+")
_LATIN_WORD = re.compile(r"[A-Za-z]{2,}")


def language_of(text: str) -> Language:
    """Korean borrows many English terms and English few Korean ones, so a fifth in Hangul is Korean."""
    hangul, latin = len(_HANGUL_WORD.findall(text)), len(_LATIN_WORD.findall(text))
    return Language.KO if hangul and 4 * hangul >= latin else Language.EN
