"""Scoring rates and impact ratios, as defined under New York City's Local Law 144 (6 RCNY 5-301)."""

import math
import re
import statistics
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from interviewer.data import texts
from interviewer.errors import InputError
from interviewer.state_contract import Language, Value

_SMALL_SHARE = 0.02


class GroupRecord(NamedTuple):
    """One person's score, on any scale, and the groups that they reported."""

    score: float | None
    sex: str | None = ""
    race: str | None = ""


class Category(Value):
    """An excluded category is under 2% of the sample: it has a rate, but no ratio."""

    name: str
    count: int
    scoring_rate: float
    impact_ratio: float | None
    excluded: bool


class Breakdown(Value):
    categories: tuple[Category, ...]
    unknown: int


class Impact(Value):
    n: int
    unscored: int
    median: float | None
    sex: Breakdown
    race: Breakdown
    intersectional: Breakdown

    def summary(self, language: Language = Language.EN) -> str:
        say = texts(language, "fairness")
        median = say("undefined") if self.median is None else f"{self.median:g}"
        lines = [say("impact.sample", n=self.n, unscored=self.unscored, median=median)]
        for key, breakdown in (
            ("sex", self.sex),
            ("race", self.race),
            ("intersectional", self.intersectional),
        ):
            lines += ["", say(f"impact.{key}")]
            for category in breakdown.categories:
                missing = say("impact.excluded" if category.excluded else "undefined")
                ratio = missing if category.impact_ratio is None else f"{category.impact_ratio:.2f}"
                lines.append(say("impact.category", ratio=ratio, **dict(category)))
            lines.append(say("impact.unknown", count=breakdown.unknown))
        return "\n".join([*lines, "", say("impact.not_independent")])


def impact_ratios(
    records: Iterable[tuple[float | None, str | None, str | None]], exclude_small: bool = True
) -> Impact:
    """`records` are `GroupRecord`s. The rules allow, and do not require, leaving small categories out."""
    given = [GroupRecord(*record) for record in records]
    people = [(score, _category(sex), _category(race)) for score, sex, race in given if score is not None]
    if not all(math.isfinite(score) for score, _, _ in people):
        raise InputError("A score in the groups is not a finite number; leave it empty if there is none.")
    median = statistics.median(score for score, _, _ in people) if people else None
    above = [(median is not None and score > median, sex, race) for score, sex, race in people]
    return Impact(
        n=len(people),
        unscored=len(given) - len(people),
        median=median,
        sex=_breakdown([(sex, high) for high, sex, _ in above], exclude_small),
        race=_breakdown([(race, high) for high, _, race in above], exclude_small),
        intersectional=_breakdown(
            [(f"{race}, {sex}" if race and sex else "", high) for high, sex, race in above], exclude_small
        ),
    )


def _category(reported: str | None) -> str:
    """One name for a group however it was typed; empty when it is unknown."""
    written = " ".join((reported or "").split()).casefold()
    for language in Language:
        for name, spellings in texts(language, "fairness")["groups"].items():
            if re.fullmatch(spellings, written):
                return "" if name == "unknown" else str(name)
    return written.title()


def _breakdown(people: list[tuple[str, bool]], exclude_small: bool) -> Breakdown:
    members: defaultdict[str, list[bool]] = defaultdict(list)
    for name, above in people:
        members[name].append(above)
    unknown = len(members.pop("", []))
    rates = {name: statistics.fmean(group) for name, group in sorted(members.items())}
    small = {name for name in rates if exclude_small and len(members[name]) / len(people) < _SMALL_SHARE}
    highest = max((rate for name, rate in rates.items() if name not in small), default=0)
    categories = tuple(
        Category(
            name=name,
            count=len(members[name]),
            scoring_rate=rate,
            impact_ratio=rate / highest if highest and name not in small else None,
            excluded=name in small,
        )
        for name, rate in rates.items()
    )
    return Breakdown(categories=categories, unknown=unknown)
