"""Relates a posting's lines to the bank: each line's competency, and the questions that fit it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from interviewer.data import texts
from interviewer.knowledge.bank import Bank, Entry, Level, Match
from interviewer.knowledge.entry import built_in
from interviewer.state_contract import Language

from .outline import Section
from .patterns import pattern
from .posting import Line, Posting

_GENERAL = "general"
# Questions that a line gets by its kind of work, and never by resemblance.
_METHODS = "methods"
_NEIGHBOURS = 30
# A question's fit is its similarity to the line, plus this for each of its keywords in the line.
_KEYWORD = 0.14
# The least fit at which a question is asked. Korean texts, and general questions, resemble almost anything.
_FITS, _FITS_WITHOUT_KEYWORD = 0.62, 0.75
# In a field that the title names, with a keyword of the question in the line and without.
_FITS_TITLED_FIELD = {True: 0.47, False: 0.55}
# The least fit at which a trade's question gives a line its competency.
_LABELS = 0.45
_SECOND_FIELD = 0.75


@dataclass(frozen=True)
class Fit:
    entry: Entry
    value: float
    has_keyword: bool

    @property
    def general(self) -> bool:
        return self.entry.field == _GENERAL

    @property
    def common(self) -> bool:
        """Whether its competency is one that any job has, such as ownership."""
        return self.entry.competency_key in _common_competencies()


@cache
def _common_competencies() -> frozenset[str]:
    return frozenset(entry.competency_key for entry in built_in() if entry.field == _GENERAL) | {"safety"}


@dataclass(frozen=True)
class Reading:
    """`typical` is how well the line fits the occupation's own questions."""

    line: Line
    competency: str
    typical: float
    fitting: tuple[Fit, ...]


def read_against(bank: Bank, posting: Posting, language: Language) -> list[Reading]:
    asked = [line.text for line in posting.lines]
    found = [
        sorted(
            (_fit(match, text) for match in matches if match.entry.field != _METHODS),
            key=lambda fit: -fit.value,
        )
        for text, matches in zip(asked, bank.search_many(asked, language, _NEIGHBOURS), strict=True)
    ]
    known = texts(language, "posting")["field"]
    titled = {field for field in known if pattern(f"field.{field}").search(posting.title)}
    fields = {_GENERAL, *(titled or _voted_fields(found))}
    whole = " ".join((posting.title, *asked))

    def related(fit: Fit) -> bool:
        if fit.entry.competency_key == "leadership" and not pattern("leads_people").search(whole):
            return False
        if fit.entry.field in titled:
            return True
        if fit.entry.field in fields or fit.entry.own:
            return fit.has_keyword or (not fit.general and fit.value >= _FITS_WITHOUT_KEYWORD)
        return False

    def fits(fit: Fit) -> bool:
        levels, terms = list(Level), fit.entry.requires
        return (
            fit.value >= (_FITS_TITLED_FIELD[fit.has_keyword] if fit.entry.field in titled else _FITS)
            and levels.index(fit.entry.level) <= levels.index(posting.level)
            and (not terms or any(_names(whole, term) for term in terms))
        )

    near = [list(filter(related, each)) for each in found]
    own = [[fit for fit in each if not fit.common] for each in near]
    home = _competency([each[0] for each in own if each], language)
    return [
        Reading(
            line,
            _competency([fit for fit in trade[:3] if fit.value >= _LABELS], language) or home,
            max((fit.value for fit in each if not fit.general), default=0.0),
            tuple(fit for fit in each if fits(fit) and (fit.has_keyword or line.section is Section.DUTY)),
        )
        for line, each, trade in zip(posting.lines, near, own, strict=True)
    ]


def _competency(fits: Iterable[Fit], language: Language) -> str:
    return next(iter(_votes((fit.entry.competency(language), fit) for fit in fits)), "")


def _voted_fields(found: Sequence[Sequence[Fit]]) -> list[str]:
    """The fields of a job whose title names none: a nurse's "monitoring" is not a server's."""
    best = [
        [fit for fit in each[:3] if fit.has_keyword and not fit.general and fit.value >= _FITS]
        for each in found
    ]
    # One line can resemble any field, as an event's "risk assessment" resembles a network's.
    lines = Counter(field for each in best for field in {fit.entry.field for fit in each})
    least = min(len(found), 2)
    votes = _votes((fit.entry.field, fit) for each in best for fit in each if lines[fit.entry.field] >= least)
    return [field for field, vote in votes.items() if vote >= _SECOND_FIELD * max(votes.values())]


def _votes(ballots: Iterable[tuple[str, Fit]]) -> dict[str, float]:
    """Highest first. The power lets one close question outvote several loose ones."""
    votes: defaultdict[str, float] = defaultdict(float)
    for name, fit in ballots:
        votes[name] += fit.value**4
    return dict(sorted(votes.items(), key=lambda vote: -vote[1]))


def _fit(match: Match, text: str) -> Fit:
    named = sum(_names(text, keyword) for keyword in match.entry.keywords)
    return Fit(match.entry, match.similarity + _KEYWORD * min(named, 2), bool(named))


def _names(text: str, term: str) -> bool:
    if not term.isascii():
        return term.replace(" ", "") in text.replace(" ", "")
    text, term = text.lower(), term.lower()
    return term in text and bool(re.search(rf"(?<![a-z]){re.escape(term)}(?:s|es|ing|ed)?(?![a-z])", text))
