"""Conditions that a posting sets for everyone, as yes-or-no questions."""

import re
from collections.abc import Iterator

from interviewer.data import texts
from interviewer.state_contract import Criterion, Language, Origin, Question, QuestionKind
from interviewer.text.script import language_of

from .english import with_article
from .korean import with_noun
from .outline import Section
from .patterns import captured, pattern
from .posting import SHIFTS, Line, Posting

_MOST = 6


def must_haves(posting: Posting, language: Language) -> list[Question]:
    say = texts(language, "kit")
    found: dict[tuple[str, str], str] = {}
    shifts: dict[str, str] = {}
    occasions: set[str] = set()
    weeks: dict[str, str] = {}
    for line in posting.conditions:
        for clause in _demands(line):
            week = captured("must_have.days", clause) * (language_of(clause) is language)
            if week:
                weeks.setdefault(week, line.text)
            for name in SHIFTS:
                if pattern(f"must_have.shifts.{name}").search(clause.replace(week, "")):
                    shifts.setdefault(say(f"shifts.{name}"), line.text)
                    occasions.add(captured("must_have.occasion", clause) * (language_of(clause) is language))
            for kind, what in _conditions(clause, line, language):
                if kind in ("licence", "status") or all(kind != other for other, _ in found):
                    found.setdefault((kind, what), line.text)
    if len(weeks) != 1 or not shifts:
        shifts, weeks = shifts | weeks, {}
    if shifts:
        *others, last = shifts
        hours = say("last_of_list", others=", ".join(others), last=last) if others else last
        # Someone who cannot work every weekend may well work one in an emergency.
        if len(occasions) == 1 and (occasion := occasions.pop().strip()):
            hours = say("on_occasion", shifts=hours, occasion=occasion[0].lower() + occasion[1:])
        for week in weeks:
            hours = say("on_days", shifts=hours, days=week)
        found["shifts", hours] = " / ".join(dict.fromkeys((shifts | weeks).values()))
    return [
        Question(
            id=kind,
            text=say(f"must_have.{kind}.text", what=what),
            rephrased=say(f"must_have.{kind}.rephrased", what=what),
            topic=re.sub(r"^an? ", "", say(f"must_have.{kind}.topic", what=what)),
            criteria=(Criterion(text=say(f"must_have.{kind}.criterion", what=what)),),
            kind=QuestionKind.MUST_HAVE,
            origin=Origin.MUST_HAVE,
            language=language,
            source=source,
        )
        for (kind, what), source in list(found.items())[-_MOST:]
    ]


def _demands(line: Line) -> Iterator[str]:
    """The parts of a line that the employer insists on."""
    if line.section is Section.PREFERRED:
        return
    stated = line.section in (Section.REQUIREMENT, Section.CONDITION)
    if stated or pattern("must_have.demanded").search(line.text) or captured("must_have.start", line.text):
        for clause in pattern("must_have.clause_break").split(line.text):
            if not (pattern("preferred").search(clause) or pattern("must_have.waived").search(clause)):
                yield clause.strip()


def _conditions(clause: str, line: Line, language: Language) -> Iterator[tuple[str, str]]:
    if pattern("must_have.travel").search(clause):
        shares = re.findall(r"\d{1,3} ?%", clause)
        yield "travel", texts(language, "kit")("travel_share", share=shares[-1]) if shares else ""
    for kind in ("start", "lifting"):
        if what := captured(f"must_have.{kind}", clause):
            yield kind, what
    is_licence = line.section is Section.REQUIREMENT and pattern("must_have.licence").search(clause)
    if is_licence and not pattern("must_have.not_held").search(clause):
        text = " ".join(re.sub(r"\([^()]*\)", " ", clause).split()).strip(" .")
        what = pattern("must_have.licence_noise").sub("", text).strip(" .,")
        what = with_article(what) if language_of(what) is Language.EN else with_noun(what)
        if 0 < len(what) <= 100:
            yield "status" if pattern("must_have.status").search(what) else "licence", what
