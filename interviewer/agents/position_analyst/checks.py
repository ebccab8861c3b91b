"""Keeps unlawful questions out of a kit, whoever wrote them."""

from interviewer.data import texts
from interviewer.errors import InputError
from interviewer.knowledge.lawful import unlawful
from interviewer.state_contract import Kit, Language, Question


def unlawful_part(question: Question, language: Language) -> tuple[str, str] | None:
    """The first wording, rephrasing or probe that must not go out, and the reason."""
    said = (question.text, question.rephrased, *(criterion.probe for criterion in question.criteria))
    return next(((text, reason) for text in said if text and (reason := unlawful(text, language))), None)


def is_lawful(question: Question, language: Language, notes: list[str]) -> bool:
    """If it is not, staff get a note that says why."""
    found = unlawful_part(question, language)
    if found:
        notes.append(texts(language, "kit")("note.unlawful", text=found[0], reason=found[1]))
    return not found


def check_kit(kit: Kit) -> None:
    for question in (*kit.questions, *kit.must_haves):
        if found := unlawful_part(question, Language.EN):
            text, reason = " ".join(found[0].split()), found[1].rstrip(".")
            raise InputError(f"Question {question.id} cannot ask “{text}”: {reason}. Reword or remove it.")
