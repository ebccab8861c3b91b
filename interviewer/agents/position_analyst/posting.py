"""What a posting says of the job: its title, its level, and the lines about the work."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from interviewer.data import texts
from interviewer.errors import InputError
from interviewer.knowledge.entry import Level
from interviewer.knowledge.skills import mentions
from interviewer.state_contract import Language
from interviewer.text.script import language_of

from .english import opens_with_verb
from .names import headline, title_and_company
from .outline import Item, Section, outline
from .patterns import captured, pattern

LONGEST_POSTING = 100_000
MOST_LINES = 120
# From this `posting_similarity` up, one posting's kit is a good start for the other.
SIMILAR = 0.55
SHIFTS = tuple(texts(Language.EN, "posting")["must_have.shifts"])
_WORK = (Section.DUTY, Section.REQUIREMENT, Section.PREFERRED)
_WEIGHTS = {Section.DUTY: 1.0, Section.REQUIREMENT: 0.85, Section.PREFERRED: 0.45}


@dataclass(frozen=True)
class Line:
    text: str
    section: Section

    @property
    def weight(self) -> float:
        return _WEIGHTS[self.section]


@dataclass(frozen=True)
class Posting:
    """`lines` can be asked about, `conditions` may hold must-haves, and `personal` must stay unasked."""

    title: str
    company: str
    level: Level
    language: Language
    lines: tuple[Line, ...]
    conditions: tuple[Line, ...]
    personal: tuple[str, ...]


def read_posting(text: str) -> Posting:
    if len(text) > LONGEST_POSTING:
        raise InputError(
            f"The posting has over {LONGEST_POSTING:,} characters; keep only the text about this one job."
        )
    items = list(outline(text))
    title, company = title_and_company(items)
    top = headline(items)
    lines: dict[str, Line] = {}
    conditions: list[Line] = []
    personal = []
    for item in items:
        if item.heading or item is top or item.section is Section.IGNORED:
            continue
        if pattern("boilerplate").search(item.text):
            continue
        if pattern("personal").search(item.text) and item.section is not Section.DUTY:
            personal.append(item.text)
            lawful = (part for part in item.text.split(", ") if not pattern("personal").search(part))
            conditions += (Line(part, item.section) for part in lawful if item.listed)
            continue
        line = Line(item.text, _section(item))
        said = f"{item.label}: {item.text}" if item.section is Section.CONDITION and item.label else item.text
        conditions.append(Line(said, line.section))
        if line.section in _WORK and not item.text.endswith((":", "?")) and not _is_formality(line):
            lines.setdefault(item.text.casefold(), line)
    if not lines:
        raise InputError(
            "The posting names no duties or requirements to ask about; add a few lines on what the person "
            "will do, under a heading such as 'Responsibilities' or '주요 업무'."
        )
    kept = set(sorted(lines.values(), key=lambda line: -line.weight)[:MOST_LINES])
    return Posting(
        title=title,
        company=company,
        level=_level(top.text if top and title in top.text else title, conditions),
        language=language_of(" ".join(lines)),
        lines=tuple(line for line in lines.values() if line in kept),
        conditions=tuple(conditions),
        personal=tuple(personal),
    )


def posting_similarity(a: str, b: str) -> float:
    """From 0 to 1: how much of their wording on the work two postings share. It loads no model."""
    first, second = _terms(a), _terms(b)
    return 2 * len(first & second) / (len(first) + len(second)) if first and second else 0.0


def _terms(text: str) -> set[str]:
    # Two jobs of one employer share its boilerplate, which must not make them similar.
    work = (item.text for item in outline(text[:LONGEST_POSTING]) if _is_work(item))
    return set(re.findall(r"\b(?:[a-z]{4,6}|[가-힣]{2})", " ".join(work).lower()))


def _is_work(item: Item) -> bool:
    if item.heading or pattern("boilerplate").search(item.text):
        return False
    return item.section in _WORK or (item.section is Section.SUMMARY and _cued(item.text) is not None)


def _cued(text: str) -> Section | None:
    return next((each for each in (Section.DUTY, Section.REQUIREMENT) if pattern(each).search(text)), None)


def _section(item: Item) -> Section:
    if item.section in (Section.DUTY, Section.SUMMARY) and pattern("possession").match(item.text):
        return Section.REQUIREMENT
    if item.section is not Section.DUTY and pattern("preferred").search(_without_asides(item.text)):
        return Section.PREFERRED
    if item.section is not Section.SUMMARY:
        return item.section
    if cued := _cued(item.text):
        return cued
    if item.label or not (item.listed or item.text.count(" ") >= 3):
        return Section.SUMMARY
    is_work = opens_with_verb(item.text) and (item.listed or not pattern("not_an_order").search(item.text))
    return Section.DUTY if is_work or (item.listed and mentions(item.text)) else Section.SUMMARY


def _without_asides(text: str) -> str:
    """In "BLS required; ACLS preferred" the first part stands, but "(preferred)" speaks of the whole."""
    return re.sub(r"\([^()]{12,}\)", "", re.split(r";|, (?=[^,]*$)(?<=required, )", text)[0])


def _is_formality(line: Line) -> bool:
    """Whether the line asks for a paper or for hours, which need a yes or a no and not a story."""
    if line.section is Section.DUTY:
        return False
    keys = ("paper", "must_have.licence", "must_have.travel", "must_have.start", "must_have.lifting")
    shifts = (f"must_have.shifts.{name}" for name in SHIFTS)
    return any(pattern(key).search(line.text) for key in (*keys, *shifts))


def _level(title: str, lines: Sequence[Line]) -> Level:
    for level in (Level.SENIOR, Level.JUNIOR):
        if pattern(level).search(title):
            return level
    required = [line.text for line in lines if line.section is Section.REQUIREMENT]
    if years := [int(found) for text in required if (found := captured("years", text))]:
        return Level.SENIOR if max(years) >= 5 else Level.MID if max(years) >= 1 else Level.JUNIOR
    open_to_beginners = any(pattern("junior").search(line.text) for line in lines if line.section != "duty")
    return Level.JUNIOR if open_to_beginners else Level.MID
