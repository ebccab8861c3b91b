"""The judge that runs on this machine."""

from collections.abc import Sequence

from interviewer.models.encoder import encoder
from interviewer.models.entailment import entailment
from interviewer.state_contract import Question, Verdict

from .protocol import MISSING, Judgement, Ruling


class EmbeddedJudge:
    name = "embedded-1"

    def check(self, question: Question, sentences: Sequence[str]) -> Judgement:
        return Judgement(
            criteria=tuple(_rule(criterion.text, sentences) for criterion in question.criteria),
            red_flags=tuple(_rule(flag, sentences) for flag in question.red_flags),
            judge=self.name,
        )


def warm() -> None:
    """Load the models now, so that the first answer does not wait for them."""
    encoder().embed(["Ready."])
    entailment().probabilities([("Ready.", "Ready.")])


def _rule(statement: str, sentences: Sequence[str]) -> Ruling:
    similar = encoder().embed(sentences) @ encoder().embed([statement])[0]
    best = int(similar.argmax())
    entailed, _, contradicted = entailment().probabilities([(sentences[best], statement)])[0]
    if contradicted > 0.9 and similar[best] > 0.5:
        return Ruling(verdict=Verdict.CONTRADICTED, sentences=(best + 1,))
    if entailed > 0.5 or similar[best] > 0.45:
        return Ruling(verdict=Verdict.MET if entailed > 0.5 else Verdict.PARTIAL, sentences=(best + 1,))
    return MISSING
