"""Finds the quotes in an answer, so that a reader sees what earned credit."""

import re
from collections.abc import Iterable

from interviewer.state_contract import Value
from interviewer.text.sentences import split_sentences

from .characters import Printable


class Span(Value):
    text: Printable
    highlighted: bool = False


def highlight(answer: str, quotes: Iterable[str]) -> tuple[Span, ...]:
    """The whole answer in order, split into quoted and plain stretches. Quotes that overlap merge."""
    marks = bytearray(len(answer))
    sentences = _sentence_starts(answer)
    for quote in map(str.strip, quotes):
        # The words of a quoted sentence may also stand inside an earlier one, such as its denial.
        if (start := sentences.get(quote, answer.find(quote))) >= 0:
            marks[start : start + len(quote)] = b"\x01" * len(quote)
    return tuple(
        Span(text=answer[run.start() : run.end()], highlighted=bool(marks[run.start()]))
        for run in re.finditer(b"\x00+|\x01+", marks)
    )


def _sentence_starts(answer: str) -> dict[str, int]:
    starts: dict[str, int] = {}
    end = 0
    for sentence in split_sentences(answer):
        start = answer.index(sentence, end)
        starts.setdefault(sentence, start)
        end = start + len(sentence)
    return starts
