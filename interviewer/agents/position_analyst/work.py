"""Kinds of work that many occupations share, such as inspecting, teaching and keeping records."""

from dataclasses import dataclass
from functools import cache

from interviewer.data import load_yaml
from interviewer.knowledge.entry import Entry, built_in

from .patterns import pattern
from .phrase import Phrase


@dataclass(frozen=True)
class Work:
    """data/work.yaml explains the fields."""

    name: str
    competency: str
    common: bool
    entries: tuple[Entry, ...]


def work_of(phrase: Phrase) -> Work | None:
    """A subject is a thing known and not a thing done, so it is of no kind."""
    cued = (work for work in _kinds() if pattern(f"kinds.{work.name}.cue", "work").search(phrase.doing))
    return None if phrase.form == "subject" else next(cued, None)


@cache
def for_any_duty() -> tuple[Entry, ...]:
    return _entries(load_yaml("work.yaml")["any_duty"])


@cache
def _kinds() -> tuple[Work, ...]:
    return tuple(
        Work(name, kind["competency"], kind.get("common", False), _entries(kind.get("bank", [])))
        for name, kind in load_yaml("work.yaml")["kinds"].items()
    )


def _entries(ids: list[str]) -> tuple[Entry, ...]:
    by_id = {entry.id: entry for entry in built_in()}
    return tuple(by_id[each] for each in ids)
