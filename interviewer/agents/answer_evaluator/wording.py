"""What the words of a sentence show without a model: its stems, what it denies, and whether it is a list."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby

from interviewer.text.morphology import kiwi
from interviewer.text.tense import as_present

from .cues import has, listed

HANGUL = re.compile("[가-힣]")
_TOKEN = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+(?:'[a-zA-Z]+)?[+#]*|[,;:]")
_SEPARATOR = re.compile(r"[,;·]|\b(?:and|or)\b", re.IGNORECASE)
_ACRONYM = re.compile(r"([B-DF-HJ-NP-TV-XZ]{2,})s?|([b-df-hj-np-tv-xz]{2,})")
_SUFFIX = re.compile(r"(?<=...)(?:ations?|ing|ied|ies|ed|es|er|ly|(?<!s)s|e|y)$")
_CONTENT_TAGS = ("NNG", "NNP", "NR", "VV", "VA", "XR", "SL", "SN")
_NEGATORS = {
    ("않", "VX"),
    ("못하", "VX"),
    ("말", "VX"),
    ("안", "MAG"),
    ("못", "MAG"),
    ("없", "VA"),
    ("아니", "VCN"),
}
# These endings tie a verb to its auxiliary, so the clause goes on.
_TYING = ("지", "게", "어", "어야", "도록")
_STEM = 6
_LIST_RUN, _LIST_RUN_KOREAN = 7, 5
_TERM_WORDS = 2


@dataclass(frozen=True)
class Wording:
    """`links` counts the words that carry grammar, and `items` the parts between commas and "and"s."""

    stems: frozenset[str]
    denied: frozenset[str]
    words: int
    links: int
    items: int
    longest_run: int
    bare_list: int

    @property
    def is_term(self) -> bool:
        return not self.links and self.words <= _TERM_WORDS

    @property
    def is_list(self) -> bool:
        """Terms side by side that state nothing. A few may still be a terse sentence."""
        if not self.links and self.words >= self.bare_list * self.items:
            return True
        if self.words >= _LIST_RUN * self.items:
            return self.links * _LIST_RUN < self.words - 1 or self.longest_run >= max(
                _LIST_RUN, 2 * self.links
            )
        return not self.links and self.items > 2 and self.words <= _TERM_WORDS * self.items + 1


@lru_cache(4096)
def wording(text: str) -> Wording:
    korean = HANGUL.search(text)
    clauses, linking = _korean(text) if korean else _english(text)
    affirmed = {stem for stems, denied in clauses if not denied for stem in stems}
    stems = frozenset(stem for stems, _ in clauses for stem in stems)
    runs = (len(list(run)) for links, run in groupby(linking) if not links)
    items = len([item for item in _SEPARATOR.split(text) if item.strip()])
    # Korean marks its grammar on nearly every word, so fewer bare ones make a list.
    run = _LIST_RUN_KOREAN if korean else _LIST_RUN
    return Wording(stems, stems - affirmed, len(linking), sum(linking), items or 1, max(runs, default=0), run)


def plainly(text: str) -> str:
    """To the models, "I will" does not entail "I do", and checking for no fault denies checking for one."""
    return as_present(text).replace("없는지", "있는지")


def particular(texts: Iterable[str]) -> set[str]:
    """The stems that could not stand in any story at all."""
    return {stem for text in texts for stem in wording(text).stems} - _generic()


def stem(word: str) -> str:
    if acronym := _ACRONYM.fullmatch(word):
        # HTTPS is not the plural of HTTP.
        return (acronym[1] or acronym[2]).casefold()
    return _SUFFIX.sub("", word.casefold().removesuffix("'s")).replace("z", "s")[:_STEM]


@cache
def _generic() -> frozenset[str]:
    return frozenset(map(stem, listed("generic")))


Clauses = list[tuple[list[str], bool]]


def _english(text: str) -> tuple[Clauses, list[bool]]:
    """A denial reaches from its word to the end of its clause."""
    clauses: Clauses = [([], False)]
    linking = []
    for written in _TOKEN.findall(text):
        word = written.casefold()
        if has("negator", word):
            clauses.append(([], True))
        elif word in listed("joining") or word in ",;:":
            clauses.append(([], False))
        elif word not in listed("function") and word not in listed("light"):
            clauses[-1][0].append(stem(written))
        if word not in ",;:" and word not in ("and", "or"):
            linking.append(
                "'" in word or word in listed("function") or word in listed("joining") or has("negator", word)
            )
    return clauses, linking


def _korean(text: str) -> tuple[Clauses, list[bool]]:
    """A denial covers its whole clause."""
    clauses: Clauses = []
    stems: list[str] = []
    denied = False
    linking: dict[tuple[int, int], bool] = {}
    for token in kiwi().tokenize(plainly(text)):
        tag, word = token.tag.partition("-")[0], (token.sent_position, token.word_position)
        # A noun after an ending, within one word, is a loan word that was misread.
        carried = linking.get(word, False) and not tag.startswith("NN")
        linking[word] = carried or tag[0] == "J" or tag in ("EF", "EC")
        if (token.form, tag) in _NEGATORS:
            denied = True
        elif tag in _CONTENT_TAGS and token.form not in listed("light"):
            stems.append(stem(token.form))
        ends = tag == "EF" or (tag == "EC" and token.form not in _TYING)
        # In "짝이 없는 행" and "…일 뿐 원인은 아니다", what is denied stops at the joint.
        if ends or (denied and tag == "ETM" and token.form in ("는", "은", "ᆫ")) or token.form == "뿐":
            clauses.append((stems, denied))
            stems, denied = [], False
    return [*clauses, (stems, denied)], list(linking.values())
