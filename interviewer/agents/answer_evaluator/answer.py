"""What a judge is shown of an answer: its sentences, masked, without those that cannot be evidence."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from interviewer.privacy.mask import Mask
from interviewer.state_contract import Question, QuestionKind
from interviewer.text.sentences import split_sentences, split_speech

from .cues import cue, has

_WORD = re.compile(r"\w+")
_STUTTER = re.compile(r"\b([^\W\d]{1,20})(?:,? \1\b)+", re.IGNORECASE)


@dataclass(frozen=True)
class Sentence:
    number: int
    quote: str
    judged: str


def admissible(said: Sequence[str], question: Question, mask: Mask) -> list[Sentence]:
    """Leaves out the question said back, words aimed at the grader, filler and repeats."""
    asked = {_gist(part) for text in (question.text, question.rephrased) for part in split_sentences(text)}
    # "Do you hold a licence?" must not swallow "You hold a licence", nor a choice that the question lists.
    asked = set() if question.kind is QuestionKind.MUST_HAVE else {gist for gist in asked if len(gist) > 8}
    asked |= {"", _gist(question.text)}
    kept: list[Sentence] = []
    heard: set[str] = set()
    for number, quote in enumerate(split_speech("\n".join(said)), 1):
        judged = _fluent(mask.for_judging(_plain(quote)))
        gist = _gist(judged)
        if gist in heard or {gist, _gist(_fluent(quote))} & asked or has("aimed_at_grader", judged):
            continue
        if has("correction", judged) or has("withdrawal", judged):
            # After a change of mind, saying something again is news.
            heard.clear()
        heard.add(gist)
        kept.append(Sentence(number, quote, judged))
    return kept


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text.encode(errors="replace").decode()).replace("’", "'")
    return " ".join("".join(char for char in text if unicodedata.category(char) != "Cf").split())


def _fluent(text: str) -> str:
    spoken = _STUTTER.sub(r"\1", " ".join(cue("filler").sub(" ", text).split()))
    return spoken.lstrip(",.… ") if spoken != text else text


def _gist(text: str) -> str:
    return "".join(_WORD.findall(text.casefold()))
