"""Finds a question that the candidate asks at the end of an answer."""

from interviewer.state_contract import QuestionKind
from interviewer.text.sentences import split_sentences

from .cues import Reading, named, read
from .meaning import ENQUIRIES, leaning
from .protocol import Moment

_LAST_SENTENCES = 3
_LONGEST = 200
_WORDS_AFTER = 4
# A question on no known subject may be rhetorical, so it needs this score as an enquiry.
_CLEAR = 0.6


def aside_in(moment: Moment) -> str:
    """The closing questions about the job or the interview, in the candidate's words; empty if none."""
    found: list[str] = []
    for sentence in reversed(split_sentences(moment.text)[-_LAST_SENTENCES:]):
        reading = read(sentence)
        asked = reading.asked or reading.rest * reading.asks
        if asked and _ends_on_it(reading) and _is_enquiry(asked, moment):
            found.insert(0, asked if reading.stated and reading.asked else sentence)
        # A thank-you may follow the question, whereas a statement would be its answer.
        if reading.stated:
            break
    return " ".join(found)


def _ends_on_it(reading: Reading) -> bool:
    """In "I redid the rota, who's on which door, and it worked", nothing is asked."""
    after = reading.rest.rpartition(reading.asked)[2] if reading.asked else ""
    return "?" in reading.rest or len(after.split()) <= _WORDS_AFTER


def _is_enquiry(asked: str, moment: Moment) -> bool:
    if len(asked) > _LONGEST:
        return False
    leans = leaning(asked, moment.question)
    known = named("subjects", asked) or named("topics", asked)
    # Nobody adds rhetoric to a yes or a no.
    meant = bool(known) or leans.score >= _CLEAR or moment.question.kind is QuestionKind.MUST_HAVE
    return leans.kind in ENQUIRIES and leans.lead > 0 and meant
