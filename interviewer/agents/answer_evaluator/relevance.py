"""Whether a story is about what the question asked for."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from interviewer.models.encoder import encoder
from interviewer.models.entailment import ENGLISH, MULTILINGUAL
from interviewer.state_contract import Question
from interviewer.text.morphology import kiwi

from .credit import graded, said
from .cues import cue
from .evidence import passage, weigh
from .protocol import Ruling
from .weights import fitted, linear
from .wording import HANGUL, wording

# The log-odds at which relevance begins to earn credit, and at which it earns all of it.
_RAMP = (-1.25, 0.5)
# The log-odds between which a person should look. The multilingual model often misses a story's subject.
_DOUBT = {ENGLISH.name: (-1.25, 1.25), MULTILINGUAL.name: (-4.0, 1.25)}


@dataclass(frozen=True)
class Bearing:
    """`vectors` are the subject's and the story's."""

    model: str
    cited: tuple[int, ...]
    measures: tuple[float, ...]
    vectors: NDArray[np.float32]

    def features(self, centres: NDArray[np.float32]) -> list[float]:
        """All questions sound alike, and so do all stories, so each is seen apart from its kind's centre."""
        subject, story = self.vectors - centres
        return [*self.measures, float(subject @ story / np.linalg.norm(subject) / np.linalg.norm(story))]


def rule_on_relevance(question: Question, sentences: Mapping[int, str]) -> Ruling:
    found = bearing(question, sentences)
    odds = linear(f"relevance.{found.model}", found.features(fitted()[f"centres.{found.model}"]))
    least, most = _DOUBT[found.model]
    return graded(float(np.interp(odds, _RAMP, [0, 1])), found.cited).replace(doubtful=least < odds < most)


def bearing(question: Question, sentences: Mapping[int, str]) -> Bearing:
    subject = question.topic or " ".join(cue("story_frame").sub(" ", question.text).split()) or question.text
    own = [criterion.text for criterion in question.criteria if not criterion.aspect]
    # The question is left out of the first reading, where it would answer itself.
    asked, *criteria = weigh(
        [passage(subject, "", sentences), *(passage(text, question.text, sentences) for text in own)]
    )
    wanted, told = [f"{question.competency} {subject}".strip(), *own], list(sentences.values())
    shared = _particular(wanted) & _particular(told)
    measures = (
        said(asked),
        asked["entailed"],
        sum(math.tanh(said(evidence) / 4) for evidence in criteria) / (len(criteria) or 1),
        math.log(1 + len(shared)),
    )
    return Bearing(asked.model.name, asked.cited, measures, np.array([_theme(wanted), _theme(told)]))


def _particular(texts: Sequence[str]) -> set[str]:
    return {stem for text in texts for stem in wording(text).particular}


def _theme(texts: Sequence[str]) -> NDArray[np.float32]:
    """The encoder tells Korean subjects apart by their nouns better than by whole sentences."""
    if HANGUL.search(joined := " ".join(texts)):
        texts = [
            " ".join(token.form for token in kiwi().tokenize(joined) if token.tag in ("NNG", "NNP", "SL"))
        ]
    return np.asarray(np.mean([each.vector for each in encoder().encode(texts)], axis=0))
