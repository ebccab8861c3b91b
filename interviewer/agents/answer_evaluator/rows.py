"""Makes a question that can be judged from whatever a row of answers brings."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from interviewer.state_contract import Criterion, Question, QuestionKind
from interviewer.text.script import language_of

from .cues import has
from .reference import SOURCE, criteria_from

if TYPE_CHECKING:
    from interviewer.knowledge.bank import Bank

_SAME_QUESTION = 0.88


def question_for(question: str, criteria: Sequence[str], reference: str, bank: Bank) -> Question:
    """The given criteria, or those of the reference, or the bank's, or a story's aspects, or none."""
    given = [text for text in criteria if text.strip()]
    statements = given or criteria_from(reference, question)
    asked = Question(
        id="row",
        text=question.strip() or "?",
        kind=QuestionKind.EXPERIENCE if has("asks_for_story", question) else QuestionKind.KNOWLEDGE,
        language=language_of(question),
        source=SOURCE if statements and not given else "",
        criteria=tuple(Criterion(text=text) for text in statements),
    )
    if statements:
        return asked
    for match in bank.search(question, asked.language, limit=1, by_wording=True):
        if match.similarity >= _SAME_QUESTION:
            return match.entry.question(asked.language).replace(text=asked.text)
    return asked
