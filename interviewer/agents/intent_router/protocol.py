"""What the intent router asks of an engine."""

from typing import Protocol

from interviewer.state_contract import Exchange, Intent, Question, Response, Value


class Moment(Value):
    """A reply in its place: the question that stands, and all that came before."""

    question: Question
    text: str
    history: tuple[Exchange, ...] = ()

    @property
    def response(self) -> Response | None:
        """What the host said, if that is what the candidate is replying to."""
        return self.history[-1].response if self.history else None

    @property
    def confirming_stop(self) -> bool:
        return self.response is not None and self.response.confirming_stop

    @property
    def earlier(self) -> tuple[Question, ...]:
        """The questions that the interview has moved on from, in the order asked."""
        asked = {each.question.id: each.question for each in self.history if each.evaluation}
        return tuple(question.planned for question in asked.values() if question.id != self.question.id)


class Listener(Protocol):
    def hear(self, moment: Moment) -> Intent:
        """What the words are for. Buttons and limits are the router's business."""
