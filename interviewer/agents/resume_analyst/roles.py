"""Positions that the candidate held, put together from the lines around each period."""

import re
from collections.abc import Sequence

from interviewer.documents.lines import SEPARATOR
from interviewer.documents.vocabulary import pattern
from interviewer.privacy.mask import has_placeholder
from interviewer.state_contract import Role

from .outline import Line

_LONGEST_PART = 90
_PARTS = re.compile(r" [|/–—·•@-] | at |, (?!(?:Inc|Ltd|LLC)\b|Co\.)")


def roles_in(lines: Sequence[Line]) -> tuple[Role, ...]:
    has_section = any(line.section == "experience" for line in lines)
    lines = [line for line in lines if line.section in (("experience",) if has_section else ("", "summary"))]
    dated = [at for at, line in enumerate(lines) if _is_dated(line)]
    roles: list[Role] = []
    taken = set(dated)
    for at in dated:
        header = [lines[at]]
        for steps in ((-1, -2), (1, 2)):
            for near in (at + step for step in steps):
                if all(_title_and_employer(header)) or near in taken or not 0 <= near < len(lines):
                    break
                if not _could_be_a_header(lines[near]) or lines[near].number - lines[at].number < -4:
                    break
                header.insert(0 if near < at else len(header), lines[near])
                taken.add(near)
        roles += filter(None, [role_from(header)])
    return tuple(roles)


def role_from(header: Sequence[Line]) -> Role | None:
    """Every field is a stretch of these lines."""
    title, employer = _title_and_employer(header)
    if not (title or employer):
        return None
    period = next(filter(None, (_period(line.text) for line in header)), "")
    line = next(line for line in header if (title or employer) in line.text)
    cells = (cell for cell in line.text.split(SEPARATOR) if not has_placeholder(cell))
    quote = (
        line.text
        if not has_placeholder(line.text)
        else next(c for c in [*cells, title or employer] if (title or employer) in c)
    )
    return Role(title=title, employer=employer, period=period, line=line.number, quote=quote)


def _period(text: str) -> str:
    return found[0].strip() if (found := pattern("period", "resume").search(text[:300])) else ""


def _is_dated(line: Line) -> bool:
    """A period that heads an entry, and not one that a sentence mentions."""
    period = _period(line.text)
    return bool(period) and (
        line.text.startswith(period)
        or not pattern("deeds", "resume").match(line.text)
        or SEPARATOR in line.text
    )


def _could_be_a_header(line: Line) -> bool:
    sentence = (
        len(line.text.split()) > 5
        and line.text.endswith((".", "다"))
        and not line.text.endswith(("Inc.", "Ltd."))
    )
    column_names = bool(pattern("labels", "resume").match(line.text)) and line.text.count(SEPARATOR) > 1
    return not line.listed and not column_names and len(line.text) <= 1.5 * _LONGEST_PART and not sentence


def _title_and_employer(header: Sequence[Line]) -> tuple[str, str]:
    parts = [part for line in header for part in _parts(line.text)]
    titles, companies = pattern("titles", "resume"), pattern("companies", "resume")
    title = next((part for part in parts if titles.search(part) and not companies.search(part)), "")
    others = [part for part in parts if part != title]
    if (
        title
        and not others
        and re.fullmatch(r"[가-힣()㈜]+ .+", title)
        and not titles.search(title.split()[0])
    ):
        employer, _, rest = title.partition(" ")
        return (rest, employer) if companies.search(employer) or " " in rest else (title, "")
    untitled = [part for part in others if not titles.search(part)]
    named = [part for part in others if companies.search(part)]
    # What shares the title's line is often a team, when another line opens with a name of its own.
    apart = [
        part for part in untitled for line in header if line.text.startswith(part) and title not in line.text
    ]
    return title, next(iter(named or apart or untitled), "")


def _parts(text: str) -> list[str]:
    if period := _period(text):
        text = text.replace(f"({period})", SEPARATOR).replace(period, SEPARATOR)
    text = pattern("labels", "resume").sub(SEPARATOR, pattern("asides", "resume").sub(SEPARATOR, text[:400]))
    parts = (part.strip(" ,|:–—-") for part in _PARTS.split(text))
    return [
        part
        for part in parts
        if any(map(str.isalpha, part))
        and len(part) <= _LONGEST_PART
        and not has_placeholder(part)
        and not _is_work(part)
    ]


def _is_work(part: str) -> bool:
    return len(part.split()) >= 5 and bool(pattern("deeds", "resume").search(part)) and not part.istitle()
