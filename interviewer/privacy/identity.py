"""Who the candidate is, so that it can be hidden wherever it turns up."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Self

from interviewer.state_contract import Value

from .contacts import EMAIL, PHONE, PROFILE, WEBSITE
from .fields import bare, fields_in, is_heading
from .patterns import HANGUL, LOWER, UPPER, has_term, is_term
from .rules import rules

_HEAD_LINES = 12
_MOST_DETAILS = 40
_PIECE = re.compile(r"[^|\t•▪·,/()\[\]:：–—<>]+")
_WIDE_GAP = re.compile(r" {3,}| - ")
_LINK_WORD = "(?:van|von|der|den|de|del|da|dos|di|la|le|bin|binti|al|el)"
_PART = rf"[{UPPER}][{UPPER}{LOWER}'’-]{{0,25}}\.?"
_LATIN_NAME = re.compile(rf"{_PART}(?: (?:{_LINK_WORD} ){{0,2}}(?:al-)?[\"“]?{_PART}[\"”]?){{0,4}}")
_HANJA_NAME = re.compile(r"[\u4e00-\u9fff\uf900-\ufaff]{2,4}")


class Identity(Value):
    """`aliases` are the name's other spellings. `details` pairs a kind with a value from the resume."""

    name: str = ""
    aliases: tuple[str, ...] = ()
    details: tuple[tuple[str, str], ...] = ()

    @classmethod
    def found_in(cls, resume_text: str, name: str = "") -> Self:
        """A `name` that staff give is the one shown; the resume's own is hidden as well."""
        text = unicodedata.normalize("NFC", resume_text)
        lines = text.splitlines()
        values = [(field.kind, lines[field.line][field.start : field.end]) for field in fields_in(lines)]
        labelled = [found for kind, value in values if kind == "name" for found in _names_on(value)]
        names = [*_names_at_top(lines), *_own(labelled), *introduced_names(text)] or _name_by_mailbox(text)
        names = [written for written in dict.fromkeys([" ".join(name.split()), *names]) if written]
        details = dict.fromkeys(_details(values, head_of(lines)))
        return cls(
            name=names[0] if names else "",
            aliases=tuple(names[1:_MOST_DETAILS]),
            details=tuple(islice(details, _MOST_DETAILS)),
        )

    def joined(self, earlier: Identity) -> Self:
        """With all that was known of the same person before."""
        name, *aliases = dict.fromkeys((*self.names, *earlier.names)) or [""]
        details = dict.fromkeys((*self.details, *earlier.details))
        return self.replace(name=name, aliases=aliases, details=tuple(details))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name in (self.name, *self.aliases) if name.strip())


def introduced_names(text: str) -> list[str]:
    """The names in "my name is…" and its like."""
    found = (text[start:end] for rule in rules("introduction", text) for start, end in rule.spans(text))
    return list(dict.fromkeys(found))[:_MOST_DETAILS]


def head_of(lines: list[str]) -> list[str]:
    """The lines above the first section on work or study."""
    return list(
        takewhile(
            lambda line: not is_heading(line) or is_term("opening_heading", bare(line)),
            lines[: 2 * _HEAD_LINES],
        )
    )


def _own(labelled: list[str]) -> list[str]:
    """The first in each script: a later "Name:" is a referee's or a project's."""
    scripts = {(bool(HANGUL.match(name)), bool(_HANJA_NAME.match(name))): name for name in reversed(labelled)}
    return [name for name in labelled if name in scripts.values()]


def _names_at_top(lines: list[str]) -> list[str]:
    head = [line for line in head_of(lines) if bare(line)][:_HEAD_LINES]
    labelled = {field.line: field.kind for field in fields_in(head)}
    for number, line in enumerate(head):
        if labelled.get(number) == "name":
            break
        if number in labelled or not (names := _names_on(line)):
            continue
        below = [name for next_line in head[number + 1 : number + 2] for name in _names_on(next_line)]
        if HANGUL.match(names[0]):
            return names + [name for name in below if not HANGUL.match(name)]
        if len(names) == len(below) == 1 and " " not in names[0] + below[0] and below[0].isascii():
            return [f"{names[0]} {below[0]}"]
        return [_parted(names[0], lines), *(name for name in names[1:] + below if not name.isascii())]
    return []


def _names_on(line: str) -> list[str]:
    line = line[:300]
    for pattern in (EMAIL, WEBSITE, PHONE):
        line = pattern.sub("|", line)
    if has_term("city_line", line):
        line = re.split(r"[|\t•▪·]|  ", line)[0]
        if has_term("city_line", line):
            return []
    if inverted := re.fullmatch(rf"\s*({_PART}), ({_PART}(?: {_PART})?)\s*", line):
        whole = f"{inverted[2]} {inverted[1]}"
        line = whole if _is_name(whole) else line
    pieces = _PIECE.findall(
        line if all(len(word) == 1 for word in line.split()) else _WIDE_GAP.sub("|", line)
    )
    return [name for piece in pieces for name in _names_in(_unspaced(piece))]


def _names_in(piece: str) -> Iterator[str]:
    if _is_name(piece):
        yield piece.title() if piece.isupper() else piece
    elif HANGUL.search(piece):
        # Such as "백엔드 개발자 홍길동 Gildong Hong".
        words = [
            word.removesuffix("입니다.").removesuffix("입니다").removesuffix("의") for word in piece.split()
        ]
        if found := [word for word in words if is_term("full_name", word) and _is_name(word)]:
            yield found[-1]
            yield from _HANJA_NAME.findall(piece)
            yield from (name for name in _LATIN_NAME.findall(piece) if " " in name and _is_name(name))
    elif (untitled := _without_titles(piece)) != piece and _is_name(untitled):
        yield untitled.title() if untitled.isupper() else untitled


def _without_titles(piece: str) -> str:
    return " ".join(word.removesuffix("'s") for word in piece.split() if not is_term("around_name", word))


def _is_name(piece: str) -> bool:
    if is_heading(piece) or has_term("not_a_name", piece) or piece != _without_titles(piece):
        return False
    if HANGUL.match(piece):
        return is_term("name", piece)
    return len(piece) > 1 and bool(_LATIN_NAME.fullmatch(piece) or _HANJA_NAME.fullmatch(piece))


def _unspaced(piece: str) -> str:
    piece = piece.strip(" #*_\r")
    if all(len(word) == 1 for word in piece.split()):
        gap = "" if HANGUL.search(piece) else " "
        return gap.join(word.replace(" ", "") for word in re.split(" {2,}", piece))
    closed = piece.replace(" ", "")
    return closed if len(closed) == 3 and HANGUL.match(closed) else " ".join(piece.split())


def _parted(name: str, lines: list[str]) -> str:
    """Letter-spacing loses the gap in a name, and the mailbox often shows where it was."""
    for words in _mailboxes("\n".join(lines)):
        if " " not in name and "".join(words) == name.lower():
            return " ".join(words).title()
    return name


def _name_by_mailbox(text: str) -> list[str]:
    """In a two-column resume the name may come after the sidebar; the mailbox picks it out."""
    mailbox = "".join(word for words in islice(_mailboxes(text), 1) for word in words)
    for line in text.splitlines()[:400] if mailbox else ():
        for name in _names_on(line)[:1]:
            parts = [part for part in name.lower().split() if len(part) > 2]
            if is_term("full_name", line.strip()) or (" " in name and any(part in mailbox for part in parts)):
                return [name]
    return []


def _mailboxes(text: str) -> Iterator[list[str]]:
    return (re.findall("[a-z]+", email[0].partition("@")[0].lower()) for email in EMAIL.finditer(text))


def _details(values: list[tuple[str, str]], head: list[str]) -> Iterator[tuple[str, str]]:
    """Values distinctive enough to hide wherever they are repeated."""
    for kind, value in values:
        if kind == "family":
            yield from (
                ("name", word) for word in re.findall("[가-힣]+", value) if is_term("relative_name", word)
            )
        elif kind in ("address", "id", "phone") and len(value) > 6 and any(map(str.isdigit, value)):
            yield kind, value
        elif kind == "birth" and (date := re.match(r"\d{4}\D{1,2}\d\d?\D{1,2}\d\d?", value)):
            yield kind, date[0]
    for line in head:
        contact_line = EMAIL.search(line) or PHONE.search(line) or len(line.split()) == 1
        for pattern in (PROFILE, WEBSITE) if contact_line else ():
            yield from (("link", link.partition("//")[2] or link) for link in pattern.findall(line))
