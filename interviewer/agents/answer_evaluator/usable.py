"""Which sentences may count towards a statement. These are the faults that the models do not see."""

from collections.abc import Mapping

from interviewer.state_contract import Question

from .cues import cue, has
from .wording import wording


def usable(statement: str, question: Question, sentences: Mapping[int, str]) -> dict[int, str]:
    """A list of terms or a question states nothing, and saying what others should do is not doing it."""
    terms_count = _terms_count(statement, question)
    about_self = statement not in question.red_flags and (
        has("own_conduct", statement)
        or (has("asks_own_conduct", question.text) and not has("own_subject", statement))
    )
    return {
        number: kept
        for number, sentence in sentences.items()
        if (terms_count or not is_list(sentence, question, len(sentences)))
        and not (about_self and has("passes_the_buck", sentence))
        and (about_self or not has("only_asks", sentence))
        and (kept := _without_swaps(sentence, statement, question))
    }


def _without_swaps(sentence: str, statement: str, question: Question) -> str:
    """Where a question compares two things, leaves out the clauses that give one's property to the other."""
    compared = {_subject(criterion.text) for criterion in question.criteria} & wording(question.text).stems
    if _subject(statement) not in compared:
        return sentence
    parts: list[str] = []
    for clause in cue("between_clauses").split(sentence):
        if parts and _subject(clause) not in compared:
            parts[-1] += f" {clause}"
        else:
            parts.append(clause)
    kept = [part for part in parts if not (_subject(part) in compared and _swaps(part, statement, question))]
    return sentence if kept == parts else " ".join(kept)


def _swaps(part: str, statement: str, question: Question) -> bool:
    stated, said, subject = wording(statement), wording(part), _subject(statement)
    if _subject(part) == subject or said.denied != stated.denied & said.stems:
        return False
    if subject in said.stems:
        # "B is faster than A" swaps "A is faster than B"; "B and A are fast" does not.
        return has("yardstick", part) and has("yardstick", statement) and stated.stems <= said.stems
    own = stated.stems - wording(question.text).stems
    return bool(own) and own <= said.stems


def _subject(text: str) -> str:
    return wording(cue("yardstick").sub("", text)).opening


def _terms_count(statement: str, question: Question) -> bool:
    stated = wording(statement)
    return has("asks_for_terms", question.text) or stated.is_term or stated.is_list


def is_list(sentence: str, question: Question, among: int) -> bool:
    """A few words with no grammar are a terse sentence if they keep to one point."""
    said = wording(sentence)
    if said.links or said.is_list or (said.items > 1 and not said.is_term):
        return said.is_list
    if said.is_term:
        return among > 1 or len(question.criteria) > 1
    stems = [wording(criterion.text).stems for criterion in question.criteria]
    touched = sum(
        bool(said.stems & own.difference(*stems[:n], *stems[n + 1 :])) for n, own in enumerate(stems)
    )
    return touched > 1
