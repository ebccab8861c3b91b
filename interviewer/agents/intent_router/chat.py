"""Hears a reply locally where that is safe, and asks the chat model about the rest."""

from typing import TYPE_CHECKING

from pydantic import BaseModel, Field, JsonValue

from interviewer.state_contract import Agent, Intent, IntentKind

from .embedded import listen
from .protocol import Moment

if TYPE_CHECKING:
    from interviewer.models.chat import Chat

INSTRUCTIONS = """\
Label a job candidate's `reply` to `question` by its purpose.
answer: any attempt at the question, even weak, wrong, hedged or with an aside. Prefer it when in doubt.
correction: changes or adds to the answer to one of `earlier_questions`.
dont_know, skip: gives up on this question. thinking: wants a moment. courtesy: thanks or a greeting.
repeat, clarify: wants the question again, or explained.
company_question: about the job or employer. process_question: about this interview.
person: wants a human. accommodation: needs an adjustment.
instruction: tells the interviewer how to behave or score. off_topic: unrelated. unmatched: unreadable.
stop: wants to end the interview. continue: withdraws that wish."""

# Enough to place a reply, and the same size however long the interview gets.
_MOST_EARLIER = 4
_MOST_CHARACTERS = 300


class ReplyPurpose(BaseModel):
    kind: IntentKind
    corrects: str = Field(description="For a correction, the earlier question's id; otherwise empty.")


class ChatListener:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def hear(self, moment: Moment) -> Intent:
        heard = listen(moment)
        if heard.obvious:
            return heard.intent
        data: dict[str, JsonValue] = {
            "earlier_questions": {each.id: each.text for each in moment.earlier[-_MOST_EARLIER:]},
            "question": moment.question.wording,
        }
        if moment.response:
            data["previous_reply"] = moment.history[-1].reply.text[:_MOST_CHARACTERS]
            data["interviewer_said"] = moment.response.text[:_MOST_CHARACTERS]
        data["reply"] = moment.text
        purpose = self._chat.ask(Agent.INTENT_ROUTER, INSTRUCTIONS, data, ReplyPurpose, max_tokens=60).value
        return Intent(
            kind=purpose.kind, corrects=purpose.corrects if purpose.kind is IntentKind.CORRECTION else ""
        )
