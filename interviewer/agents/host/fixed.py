"""Finds the staff's own answer to a candidate's question."""

from interviewer.models.encoder import encoder
from interviewer.state_contract import Persona


def fixed_answer(text: str, persona: Persona) -> str | None:
    """The answer whose question is nearest in meaning, if it is near enough."""
    if not persona.fixed_answers:
        return None
    vectors = encoder().embed([text, *(fixed.question for fixed in persona.fixed_answers)])
    matches = vectors[1:] @ vectors[0]
    best = int(matches.argmax())
    return persona.fixed_answers[best].answer if matches[best] >= persona.fixed_answer_match else None
