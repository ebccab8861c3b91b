"""Finds a person's name in running text, without taking the words that are spelt like it."""

import re
from collections.abc import Iterator

from interviewer.state_contract import Language

from .contacts import WEBSITE
from .patterns import HANGUL, WORD_END, WORD_START, compiled, is_term, term
from .replacing import Span, after, before
from .vocabulary import is_given_name, is_ordinary

_LONGEST_NAME = 80


def own_name(name: str, text: str) -> Iterator[Span]:
    """Where `name` stands in any of its forms: whole, in part, reordered or spaced out."""
    words = re.findall(r"[^\W\d_]+(?:['’-][^\W\d_]+)*", name[:_LONGEST_NAME])
    if hangul := "".join(word for word in words if HANGUL.match(word)):
        yield from _korean(hangul, text)
    if others := [word for word in words if not HANGUL.match(word)]:
        yield from _latin(others, text)


def other_names(text: str) -> Iterator[Span]:
    """Names in Latin letters that open with a known given name."""
    for found in compiled("<Word>", Language.EN).finditer(text):
        start, end = found.span()
        if is_term("not_a_name", found[0]) or not is_given_name(found[0]):
            continue
        if is_term("ordinary", found[0]) and not term("also_a_name", Language.EN).match(text, start):
            continue
        family = term("family_name", Language.EN).match(text, end)
        if family and not is_term("technical", found[0]) and not _names_a_thing(text, start, family.end()):
            yield start, family.end()
        elif not family and _is_person(text, start, end):
            yield start, end


def _latin(words: list[str], text: str) -> Iterator[Span]:
    if not words[0][0].isupper() and not words[0][0].islower():
        yield from _spans(r"\s?".join("".join(words)), text)
        return
    parts = [word for word in words if len(word) > 1 and not is_term("around_name", word)] or words
    forms = ["[- ]?".join(map(re.escape, part.split("-"))) for part in parts]
    initial = r"(?-i:[A-Z])\.?"
    any_part = f"(?:{'|'.join(forms)})"
    gap = rf"(?:,?\s{{1,3}}|[._-]?)(?:{initial} )?"
    run = rf"{WORD_START}(?:(?-i:[A-Z])\. ?)?{any_part}(?:{gap}{any_part}){{0,5}}"
    for found in re.finditer(run + WORD_END, text, re.IGNORECASE):
        written = found[0]
        if len(re.findall(any_part, written, re.IGNORECASE)) > 1:
            if written[-1].isupper() or written.istitle() or not all(map(is_ordinary, parts)):
                yield found.span()
        elif _is_person(text, *found.span()):
            yield found.span()
    letters = "".join(parts).replace("-", "")
    if len(letters) > 4:
        yield from _spans(WORD_START + " {1,3}".join(map(re.escape, letters)) + WORD_END, text)
    keys = [part.lower().replace("-", "") for part in parts if len(part) > 3 and not is_ordinary(part)]
    for link in WEBSITE.finditer(text):
        if any(key in link[0].lower() for key in [*keys, letters.lower()]):
            yield link.span()


def _is_person(text: str, start: int, end: int) -> bool:
    """Whether one word, spelt like a name, is used as one here."""
    word, earlier, later = text[start:end], before(text, start), after(text, end)
    if compiled("<before_person> $", Language.EN).search(earlier) and not word.islower():
        return not (is_ordinary(word) and _names_a_thing(text, start, end))
    if word.islower():
        introduces = compiled("<introducing> $", Language.EN).search(earlier)
        return bool(introduces) or (len(word) > 3 and not is_ordinary(word) and is_given_name(word))
    if not (earlier + later).strip(" #*-|\r") or term("after_person", Language.EN).match(text, end):
        return True
    if is_term("technical", word) or _names_a_thing(text, start, end) or (word.isupper() and len(word) < 4):
        return False
    if not is_ordinary(word):
        return True
    if earlier.rstrip()[-1:] in ("", *'.!?:•-*|"“'):
        return bool(term("after_subject", Language.EN).match(text, end))
    return not (
        word.isupper() or re.match(" [A-Z][a-z]", later) or re.search("[a-z] [A-Z][A-Za-z]+ $", earlier)
    )


def _names_a_thing(text: str, start: int, end: int) -> bool:
    """Such as the Braden scale, Bell's palsy or San Diego."""
    return bool(
        term("after_eponym", Language.EN).match(text, end)
        or compiled("<before_eponym> $", Language.EN).search(before(text, start))
    )


def _korean(name: str, text: str) -> Iterator[Span]:
    surname = term("surname", Language.KO).match(name)
    family = surname[0] if surname and len(name) > len(surname[0]) else ""
    given = name.removeprefix(family)
    ending, honorific = term("name_end", Language.KO), term("after_person", Language.KO)
    for form in dict.fromkeys([name, given] if len(given) > 1 else [name]):
        for start, end in _spans("(?<![가-힣])" + " {0,3}".join(form), text):
            spaced = end - start == 2 * len(form) - 1 and len(form) > 2
            if not ending.match(text[end : end + 20]) or (
                end - start > len(form) == 2 and after(text, end)[:1].isalpha()
            ):
                continue
            addressed = honorific.match(text[end : end + 20]) or _introduces(text, start, end)
            if (
                addressed
                or spaced
                or (len(form) > 2 and not is_term("ordinary", form))
                or not is_ordinary(form)
            ):
                yield start, end
    if len(name) > 2 and not is_term("ordinary", name):
        yield from _spans(f"(?<=[가-힣]){name}", text)
    if family:
        yield from (found.span() for found in compiled(f"{family}(?=<titled>)", Language.KO).finditer(text))


def _introduces(text: str, start: int, end: int) -> bool:
    earlier, later = before(text, start), after(text, end)
    alone = not earlier.rpartition("|")[2].strip(" #*") and not later.partition("|")[0].strip(" *\r")
    return alone or bool(
        compiled("<introducing> ?$", Language.KO).search(earlier) and term("being", Language.KO).match(later)
    )


def _spans(pattern: str, text: str) -> Iterator[Span]:
    return (found.span() for found in re.finditer(pattern, text, re.IGNORECASE))
