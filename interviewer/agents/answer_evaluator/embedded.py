"""The judge that runs on this machine."""

from collections.abc import Sequence

from interviewer.data import texts
from interviewer.models.download import prepared
from interviewer.state_contract import Language, Question, QuestionKind

from .evidence import passage, weigh
from .must_have import rule_on_must_have
from .protocol import Judgement
from .readers import READERS
from .statements import rule_on, standing
from .story import rule_on_story


class EmbeddedJudge:
    # Raise the version whenever the models, the weights or the rules change a score.
    name = "embedded-3"

    def check(self, question: Question, sentences: Sequence[str]) -> Judgement:
        said = standing(sentences)
        own = [criterion.text for criterion in question.criteria if not criterion.aspect]
        if len(own) < len(question.criteria):
            rulings = rule_on_story(question, said)
        elif question.kind is QuestionKind.MUST_HAVE:
            rulings = [rule_on_must_have(text, question, said) for text in own]
            rulings += rule_on(question.red_flags, question, said)
        else:
            rulings = rule_on([*own, *question.red_flags], question, said)
        count = len(question.criteria)
        return Judgement(criteria=tuple(rulings[:count]), red_flags=tuple(rulings[count:]), judge=self.name)


def warm(language: Language = Language.EN) -> None:
    """Load what judges `language`, and fetch what judges the other, so that no answer waits for a model."""
    sample = texts(language, "scoring")("must_have.text")
    weigh([passage(sample, "", {1: sample})])
    for reader in READERS:
        prepared(reader.encoder)
        prepared(reader.entailment)
