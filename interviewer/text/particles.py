"""Korean particles, whose form depends on the last sound of the word before them."""

import re

# Each form after a consonant, with its form after a vowel.
PARTICLES = {"을": "를", "이": "가", "은": "는", "과": "와", "으로": "로", "이라고": "라고", "이나": "나"}
_RIEUL = 8
# The final consonant of digits and of letters as they are read out in Korean.
_DIGITS = {"0": 21, "1": _RIEUL, "3": 16, "6": 1, "7": _RIEUL, "8": _RIEUL}
_LETTERS = {"L": _RIEUL, "R": _RIEUL, "M": 16, "N": 4}
_WORD_ENDINGS = {"l": _RIEUL, "le": _RIEUL, "m": 16, "n": 4, "ng": 21, "ck": 1, "p": 17}


def particle(word: str, form: str) -> str:
    """The form of a particle in `PARTICLES` that follows `word`."""
    final = _final_consonant(word)
    return form if final and not (form == "으로" and final == _RIEUL) else PARTICLES[form]


def _final_consonant(word: str) -> int:
    spoken = re.sub(r"[^0-9A-Za-z가-힣]", "", re.sub(r"(?<=.)\([^()]*\)$", "", word))
    last = spoken[-1:]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    if last.islower():
        return next((final for ending, final in _WORD_ENDINGS.items() if spoken.endswith(ending)), 0)
    return (_DIGITS | _LETTERS).get(last, 0)
