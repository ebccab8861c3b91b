"""Loads the local models while the candidate reads the first question."""

from interviewer.agents.answer_evaluator import embedded
from interviewer.agents.intent_router.examples import likeness
from interviewer.state_contract import Language


def warm(language: Language = Language.EN, *, judge: bool = True) -> None:
    """The router is local on both engines; the judge's models are not needed beside a chat model."""
    likeness("Ready.")
    if judge:
        embedded.warm(language)
