"""The candidate's side of an interview: turns and replies, and nothing about scores."""

from functools import partial

from interviewer.errors import InputError, TurnError
from interviewer.graph.turns import last_words
from interviewer.state_contract import (
    Agent,
    IntentKind,
    Language,
    Question,
    Reply,
    State,
    Turn,
    Value,
    evaluated,
    view,
)
from interviewer.store.database import plain
from interviewer.store.rows import InterviewRow, Status, TurnRow
from interviewer.store.tables import now

from .driver import advance, settled
from .parts import Parts
from .warming import warm

LONGEST_REPLY = 20_000
BUTTONS = (
    IntentKind.REPEAT,
    IntentKind.SKIP,
    IntentKind.STOP,
    IntentKind.CONFIRM_STOP,
    IntentKind.CONTINUE,
    IntentKind.PERSON,
)


class QuestionCount(Value):
    done: int
    planned: int


class Conversation:
    """Holds only an id, so any number of these, in any process, see the same interview."""

    def __init__(self, parts: Parts, interview_id: str) -> None:
        self._parts, self.id = parts, interview_id

    @property
    def turn(self) -> Turn | None:
        """What is waiting for a reply, or None once the interview is over."""
        row = settled(self._parts, self._row().id)
        if row.status is Status.INVITED:
            raise TurnError("This interview has not begun: the candidate has yet to consent.")
        if row.status is not Status.WAITING:
            return None
        return self._parts.interviews.turns(self.id)[-1].turn

    @property
    def turns(self) -> list[TurnRow]:
        """All that was said so far. The last turn has no reply while it is waiting."""
        return self._parts.interviews.turns(self._row().id)

    @property
    def status(self) -> Status:
        return self._row().status

    @property
    def language(self) -> Language:
        values, _ = self._parts.interviews.checkpoint(self.id)
        row = self._row()
        kit = values.get("position") or self._parts.jobs.approved_kit(row.job_id)
        return (kit or self._parts.jobs.kit(row.job_id).kit).language

    @property
    def progress(self) -> QuestionCount:
        state = self._state()
        done, planned = evaluated(state.history), state.plan.questions
        standing = state.question.id if self.status is Status.WAITING else None
        return QuestionCount(
            done=sum(q.id in done and q.id != standing for q in planned), planned=len(planned)
        )

    @property
    def confirming_stop(self) -> bool:
        """Whether the waiting turn asks if the candidate really wants to stop."""
        responses = [exchange.response for exchange in self._state().history[-1:]]
        return any(response and response.confirming_stop for response in responses)

    @property
    def closing(self) -> str:
        """The interviewer's last words, to show once `turn` is None."""
        return last_words(self._state())

    def warm(self) -> None:
        """Load the models in the background, so that the first reply does not wait for them."""
        self._parts.later(partial(warm, self.language, judge=self._parts.client is None))

    def reply(self, text: str, *, turn_id: str) -> Turn | None:
        """Answer a turn and get the next. Sending the same reply again changes nothing."""
        return self._send(turn_id, text)

    def press(self, button: IntentKind | str, *, turn_id: str, label: str = "") -> Turn | None:
        """Reply with one of `BUTTONS`. Its `label` stands in the record as what was said."""
        if button not in BUTTONS:
            raise InputError(f"There is no button {button!r}. The buttons are {', '.join(BUTTONS)}.")
        return self._send(turn_id, label, pressed=IntentKind(button))

    def thumb(self, turn_id: str, up: bool | None) -> None:
        """The candidate's view of a turn. None takes it back."""
        self._parts.interviews.set_thumb(self.id, self._find(turn_id).number, up)

    def _send(
        self, turn_id: str, text: str, pressed: IntentKind | None = None, asked: Question | None = None
    ) -> Turn | None:
        reply = Reply(turn_id=turn_id, text=storable(text), pressed=pressed, asked=asked)
        with self._parts.database.lock(self.id):
            turn = self._find(turn_id)
            if turn.reply is None:
                seconds = round((now() - turn.asked_at).total_seconds(), 1)
                self._parts.interviews.add_reply(self.id, turn.number, reply.replace(seconds=seconds))
            elif (turn.reply.text, turn.reply.pressed) != (reply.text, reply.pressed):
                raise TurnError(f"Turn {turn_id} already has a different reply, so this one was not taken.")
            if (row := self._row()).status is Status.WORKING:
                advance(self._parts, row)
        following = self.turn
        if following is None:
            self._parts.later(lambda: settled(self._parts, self.id, report=True))
        return following

    def _find(self, turn_id: str) -> TurnRow:
        for turn in self.turns:
            if turn.turn.id == turn_id:
                return turn
        raise TurnError(f"This interview has no turn {turn_id!r}. Reply to the id of its current `turn`.")

    def _row(self) -> InterviewRow:
        return self._parts.interviews.get(self.id)

    def _state(self) -> State:
        values, _ = self._parts.interviews.checkpoint(self._row().id)
        if "plan" not in values:
            raise TurnError("This interview has not begun.")
        return view(Agent.CALLER, values)


def storable(text: str) -> str:
    if not isinstance(text, str):
        raise InputError(f"A reply must be text, not {type(text).__name__}.")
    if len(text) > LONGEST_REPLY:
        raise InputError(
            f"The reply has {len(text):,} characters, and the limit is {LONGEST_REPLY:,}. "
            "Shorten it and send it again: the question still stands."
        )
    return plain(text)
