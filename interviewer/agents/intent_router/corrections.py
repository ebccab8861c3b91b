"""Tells whether a reply goes back to an earlier question, and to which."""

from interviewer.state_contract import Question

from .cues import pattern, plain
from .meaning import nearness
from .protocol import Moment

# How much nearer in meaning another question must be before it displaces the one that the words suggest.
_MARGIN = 0.15
_OPENING = 120


def corrected(moment: Moment) -> Question | None:
    """The earlier question that the reply corrects or adds to; None if it is about the standing one."""
    opening, earlier = plain(moment.text[:_OPENING]), moment.earlier
    outright = pattern("corrections.outright").search(opening)
    if not earlier or not (outright or pattern("corrections.perhaps").search(opening)):
        return None
    if outright and pattern("corrections.first").search(opening):
        return earlier[0]
    # During a follow-up, "my previous answer" is the answer to the question that still stands.
    names_a_question = pattern("corrections.question").search(opening)
    goes_back = outright and (names_a_question or not moment.question.follow_up)
    suggested = earlier[-1] if goes_back else moment.question

    def fit(question: Question) -> float:
        return nearness(moment.text, question) + _MARGIN * (question is suggested)

    best = max((*earlier, *(() if goes_back and names_a_question else (moment.question,))), key=fit)
    return None if best is moment.question else best
