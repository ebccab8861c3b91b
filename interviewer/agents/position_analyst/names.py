"""Finds a posting's job title and employer."""

import re
from collections.abc import Sequence

from .outline import Item, Section
from .patterns import captured, pattern

_BETWEEN = re.compile(r" (?:at|@|[-–—·]) | ?\| ?")


def headline(items: Sequence[Item]) -> Item | None:
    """The line at the top that names the job."""
    return next(
        (item for item in items[:3] if item.section is Section.SUMMARY and _could_be_title(item)), None
    )


def title_and_company(items: Sequence[Item]) -> tuple[str, str]:
    def labelled(key: str) -> str:
        found = (item for item in items if item.label and pattern(f"label.{key}").fullmatch(item.label))
        return next((re.sub(rf"^\W?{re.escape(item.label)}\W+", "", item.text) for item in found), "")

    def in_prose(key: str) -> str:
        return next(filter(None, (captured(f"{key}_in_prose", item.text) for item in items[:12])), "")

    heading = top.text if (top := headline(items)) else ""
    title, company = _split(labelled("title") or heading or in_prose("title"))
    company = labelled("company") or company or _split(heading)[1] or in_prose("company")
    return title[:1].upper() + title[1:], company


def _could_be_title(item: Item) -> bool:
    bare = pattern("title_noise").sub("", item.text)
    sentence = bare.endswith((".", "!", "?", "니다", "요")) and not pattern("employer").search(bare[-5:])
    sentence = sentence or any(pattern(cue).search(item.text) for cue in ("duty", "requirement"))
    named = item.heading and item.label
    return len(item.text) <= 100 and not (
        (sentence and not item.heading) or named or item.listed or pattern("not_a_title").search(item.text)
    )


def _split(heading: str) -> tuple[str, str]:
    """The title and the company of "[Acme] Nurse", "Acme: Nurse", "Nurse at Acme" or "Nurse - Acme"."""
    text = _bare(heading)
    if match := re.fullmatch(r"\[(.+?)\] ?(.+)|(.+?): (.+)", text) or pattern("employer_first").fullmatch(
        text
    ):
        company, title = filter(None, match.groups())
        return _bare(_BETWEEN.split(title)[0]), company.strip()
    parts = _without_terms([part for part in map(_bare, _BETWEEN.split(text)) if part])
    if len(parts) == 1 and pattern("employer").search(parts[0].partition(", ")[2]):
        parts = parts[0].split(", ", 1)
    if len(parts) < 2:
        return parts[0] if parts else text, ""
    title, other = parts[:2]
    if _is_job(other) and not _is_job(title):
        return other, title
    # In "Engineer - Mobile" the second part is the job's specialty.
    is_specialty = _is_job(other) or pattern("specialty").search(other)
    return (
        (f"{title}, {other}", "")
        if is_specialty and not pattern("employer").search(other)
        else (title, other)
    )


def _without_terms(parts: list[str]) -> list[str]:
    """ "Night shift" gives the hours, but "Night Shift Supervisor" and "Night Porter" name the job."""
    kept = [part for part in parts if _is_job(part) or not pattern("terms").search(part)]
    if parts and parts[0] not in kept and not any(map(_is_job, kept)):
        named = re.search(r"\w", pattern("terms").sub("", parts[0]))
        return [parts[0], *kept] if named and len(kept) < 2 else kept
    return kept


def _is_job(words: str) -> bool:
    return bool(pattern("job_word").search(words))


def _bare(words: str) -> str:
    """Without "We're hiring" and the asides at the end."""
    for _ in range(2):
        words = pattern("title_noise").sub("", re.sub(r"\s*\([^()]{2,}\)$", "", words)).strip()
    return words
