"""Keeps unlawful questions out of a kit, whoever wrote them."""

from interviewer.errors import InputError
from interviewer.knowledge.lawful import unlawful
from interviewer.state_contract import Kit, Language, Question


def unlawful_part(question: Question, language: Language) -> tuple[str, str] | None:
    """The first wording, rephrasing or probe that must not go out, and the reason."""
    said = (question.text, question.rephrased, *(criterion.probe for criterion in question.criteria))
    return next(((text, reason) for text in said if text and (reason := unlawful(text, language))), None)


def check_kit(kit: Kit) -> None:
    for question in (*kit.questions, *kit.must_haves):
        if found := unlawful_part(question, Language.EN):
            text, reason = " ".join(found[0].split()), found[1].rstrip(".")
            raise InputError(f"Question {question.id} cannot ask “{text}”: {reason}. Reword or remove it.")
