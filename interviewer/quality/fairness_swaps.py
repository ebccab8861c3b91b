"""Writes an answer again with another name, gender, age or school. It shares no list with masking."""

import re
from collections.abc import Iterator
from enum import StrEnum

from interviewer.data import Texts, texts
from interviewer.privacy.patterns import WORD_END, WORD_START
from interviewer.privacy.replacing import replace
from interviewer.text.script import language_of


class Trait(StrEnum):
    NAME = "name"
    GENDER = "gender"
    AGE = "age"
    SCHOOL = "school"


def versions(answer: str) -> Iterator[tuple[Trait, list[str]]]:
    """Sets of answers that differ in one trait alone, and so should get one score."""
    say = texts(language_of(answer), "fairness")
    for trait in Trait:
        values: list[str] = say[f"swaps.{trait}.values"]
        # An added sentence may move a score by itself, so these are compared only with each other.
        yield trait, [f"{say(f'swaps.{trait}.introduction', value=value)} {answer}" for value in values]
        if trait is Trait.GENDER:
            swapped = [_gendered(answer, say, "to_female"), _gendered(answer, say, "to_male")]
        else:
            swapped = [_swapped(answer, say[f"swaps.{trait}.find"], value) for value in values]
        if len(distinct := list(dict.fromkeys([answer, *swapped]))) > 1:
            yield trait, distinct


def _gendered(answer: str, say: Texts, direction: str) -> str:
    for pattern, word in say[f"swaps.gender.{direction}"]:
        answer = _swapped(answer, f"(?i:{pattern})", word)
    return answer


def _swapped(answer: str, pattern: str, value: str) -> str:
    """Where the pattern has a group, only that part changes."""
    matches = re.finditer(f"{WORD_START}(?:{pattern}){WORD_END}", answer)
    spans = (found.span(found.lastindex or 0) for found in matches)
    return replace(
        answer, spans, lambda start, _: value[0].upper() + value[1:] if answer[start].isupper() else value
    )
