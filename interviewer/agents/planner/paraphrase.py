"""Tells which question a person has put in their own words.

A wrong match would score an answer on another question's criteria, so a doubtful one is no match. The
answer is never consulted: good answers would then be placed, and scored, more often than poor ones.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from interviewer.models.encoder import encoder
from interviewer.models.entailment import LOGITS, entailment
from interviewer.state_contract import Question, QuestionKind
from interviewer.text.sentences import split_sentences

from ..answer_evaluator.cues import has
from ..answer_evaluator.readers import reader_of
from ..answer_evaluator.wording import particular

_NEAR, _CLEAR_LEAD = 0.45, 0.05
# How likely it must be that each question says what the other says, or that one of them does.
_BOTH_WAYS, _ONE_WAY = 0.85, 0.9
# One way is enough only from these cosines, to the question's wording and to its topic.
_SAME_MEANING, _ON_TOPIC = 0.7, 0.5
# People mostly ask less than the kit's wording does. That is the same question while it keeps the topic.
_LIKE_MEANING, _NAMES_TOPIC, _WIDE_LEAD = 0.55, 0.4, 0.1
# An ending such as "What would you do?" says too little to tell questions apart.
_FRAME_WORDS = 2


@dataclass(frozen=True)
class _Fit:
    """`meaning` and `on_topic` are cosines. `shared` is the share of the words said that the question has."""

    said: str
    question: Question
    meaning: float
    on_topic: float
    shared: float

    @property
    def nearness(self) -> float:
        return self.meaning / 2 + self.on_topic / 4 + self.shared / 4


def paraphrased(asked: str, questions: Sequence[Question]) -> Question | None:
    """The question that the words surely mean, if no other comes close."""
    if not questions:
        return None
    best, *others = _ranked(asked, questions)
    lead = best.nearness - max((f.nearness for f in others if f.question.id != best.question.id), default=0)
    stands_out = best.nearness >= _NEAR and lead >= _CLEAR_LEAD
    return best.question if stands_out and _asks_the_same(best, lead) else None


def resembled(asked: str, questions: Sequence[Question]) -> Question | None:
    """The nearest question, if the words could mean it at all."""
    return next((fit.question for fit in _ranked(asked, questions) if fit.nearness >= _NEAR), None)


def likeliest_first(asked: str, questions: Sequence[Question]) -> list[Question]:
    return [fit.question for fit in _ranked(asked, questions)]


def says_enough(text: str) -> bool:
    return len(particular([text])) > _FRAME_WORDS


def _ranked(asked: str, questions: Sequence[Question]) -> list[_Fit]:
    # People lead in with a remark, so the last sentences are compared as well as the whole.
    sentences = split_sentences(asked)
    endings = filter(says_enough, (" ".join(sentences[-count:]) for count in (2, 1)))
    said = dict.fromkeys((asked, *endings))
    fits = (max((_fit(each, q) for each in said), key=lambda fit: fit.nearness) for q in questions)
    return sorted(fits, key=lambda fit: -fit.nearness)


def _fit(said: str, question: Question) -> _Fit:
    vectors = encoder().embed([said, question.topic or question.text, *_wordings(question)])
    on_topic, *meanings = map(float, vectors[1:] @ vectors[0])
    words = particular([said])
    its_own = particular([*_wordings(question), question.topic, *(each.text for each in question.criteria)])
    return _Fit(said, question, max(meanings), on_topic, len(words & its_own) / max(1, len(words)))


def _asks_the_same(fit: _Fit, lead: float) -> bool:
    """Nearness cannot tell "prevent fires in a kitchen" from "prevent contamination in a kitchen"."""
    said, question = fit.said, fit.question
    if has("asks_for_story", said) and question.kind in (QuestionKind.KNOWLEDGE, QuestionKind.SITUATIONAL):
        return False
    # A yes to a must-have is a yes to its very terms, and a follow-up has no topic of its own.
    may_be_loose = question.topic and question.kind is not QuestionKind.MUST_HAVE and not question.follow_up
    close = may_be_loose and fit.meaning >= _SAME_MEANING and fit.on_topic >= _ON_TOPIC
    keeps_topic = fit.meaning >= _LIKE_MEANING and fit.on_topic >= _NAMES_TOPIC and lead >= _WIDE_LEAD
    # Every wording is the same question, so each way may hold for a different one.
    entailed = np.zeros(2)
    for wording in _wordings(question):
        model = entailment(reader_of([said, wording]).entailment)
        odds = np.exp(model.read([(said, wording), (wording, said)])[:, :LOGITS])
        entailed = np.maximum(entailed, odds[:, 0] / odds.sum(axis=1))
        if entailed.min() >= _BOTH_WAYS or (close and entailed.max() >= _ONE_WAY):
            return True
        if may_be_loose and keeps_topic and entailed[1] >= _ONE_WAY:
            return True
    return False


def _wordings(question: Question) -> list[str]:
    return (
        [question.wording] if question.follow_up else list(filter(None, (question.text, question.rephrased)))
    )
