"""Which sentences may count towards a statement. These are the faults that the models do not see."""

from collections.abc import Mapping

from interviewer.state_contract import Question

from .cues import has
from .wording import wording


def usable(statement: str, question: Question, sentences: Mapping[int, str]) -> dict[int, str]:
    """A list of terms or a question states nothing, and saying what others should do is not doing it."""
    terms_count = _terms_count(statement, question)
    about_self = statement not in question.red_flags and (
        has("own_conduct", statement)
        or (has("asks_own_conduct", question.text) and not has("own_subject", statement))
    )
    return {
        number: sentence
        for number, sentence in sentences.items()
        if (terms_count or not is_list(sentence, question, len(sentences)))
        and not (about_self and has("passes_the_buck", sentence))
        and (about_self or not has("only_asks", sentence))
    }


def _terms_count(statement: str, question: Question) -> bool:
    stated = wording(statement)
    return has("asks_for_terms", question.text) or stated.is_term or stated.is_list


def is_list(sentence: str, question: Question, among: int) -> bool:
    """A few words with no grammar are a terse sentence if they keep to one point."""
    said = wording(sentence)
    if said.links or said.is_list or (said.items > 1 and not said.is_term):
        return said.is_list
    # "Call security" is a whole answer to "What do you do?".
    if said.is_term and not (among == 1 and has("asks_own_conduct", question.text)):
        return among > 1 or len(question.criteria) > 1
    stems = [wording(criterion.text).stems for criterion in question.criteria]
    touched = sum(
        bool(said.stems & own.difference(*stems[:n], *stems[n + 1 :])) for n, own in enumerate(stems)
    )
    return touched > 1
