"""What is said in an interview, turn by turn."""

from enum import StrEnum

from .base import Value
from .evaluation import Evaluation
from .question import Question


class IntentKind(StrEnum):
    ANSWER = "answer"
    DONT_KNOW = "dont_know"
    SKIP = "skip"
    CORRECTION = "correction"
    REPEAT = "repeat"
    CLARIFY = "clarify"
    THINKING = "thinking"
    COMPANY_QUESTION = "company_question"
    PROCESS_QUESTION = "process_question"
    PERSON = "person"
    ACCOMMODATION = "accommodation"
    INSTRUCTION = "instruction"
    OFF_TOPIC = "off_topic"
    COURTESY = "courtesy"
    STOP = "stop"
    CONFIRM_STOP = "confirm_stop"
    CONTINUE = "continue"
    UNMATCHED = "unmatched"


class Intent(Value):
    """What a reply is for. A correction names the question whose answer it corrects.

    `aside` is a question that the candidate asks at the end of an answer.
    """

    kind: IntentKind
    corrects: str = ""
    aside: str = ""


class Reply(Value):
    """A button sets `pressed`; a person who leads the interview says what was `asked`."""

    turn_id: str
    text: str
    pressed: IntentKind | None = None
    asked: Question | None = None
    seconds: float | None = None


class Response(Value):
    """What the host says while the question stands."""

    text: str
    confirming_stop: bool = False
    for_staff: bool = False


class TurnKind(StrEnum):
    QUESTION = "question"
    FOLLOW_UP = "follow_up"
    RESPONSE = "response"


class Turn(Value):
    id: str
    text: str
    question_id: str
    kind: TurnKind


class Exchange(Value):
    """One reply and what came of it: an evaluation, or the host's response.

    `aside` is what the host said to a question at the end of an evaluated answer.
    """

    question: Question
    reply: Reply
    intent: Intent
    evaluation: Evaluation | None = None
    response: Response | None = None
    aside: Response | None = None

    @property
    def passed_on(self) -> bool:
        return any(said and said.for_staff for said in (self.response, self.aside))


def evaluated(history: tuple[Exchange, ...]) -> dict[str, tuple[Question, Evaluation]]:
    """Each question with its standing evaluation, in the order asked. Later exchanges supersede."""
    return {
        exchange.question.id: (exchange.question.planned, exchange.evaluation)
        for exchange in history
        if exchange.evaluation
    }
