"""The intent router's policy."""

from interviewer.state_contract import Agent, Intent, IntentKind, Reply, State, Update

from ..answer_evaluator.agent import CREDITED
from ..context import Context
from ..node import agent
from .asides import aside_in
from .limits import within_limits
from .protocol import Moment


@agent(Agent.INTENT_ROUTER)
def route_intent(state: State, context: Context) -> Update:
    """Say what the reply is for: a button settles it, else the words do, within the question's limit."""
    reply = state.reply
    if reply.pressed is IntentKind.CONFIRM_STOP:
        return {"intent": Intent(kind=reply.pressed)}
    if reply.asked:
        told = Moment(question=reply.asked, text=reply.text)
        return {"intent": Intent(kind=_told_to_a_person(reply, told, context))}
    moment = Moment(question=state.question, text=reply.text, history=state.history)
    heard = (
        Intent(kind=reply.pressed) if reply.pressed else context.consult(lambda e: e.listener.hear(moment))
    )
    intent = within_limits(_possible_now(heard, moment), state)
    return {"intent": intent.replace(aside=aside_in(moment)) if intent.kind in CREDITED else intent}


def _told_to_a_person(reply: Reply, moment: Moment, context: Context) -> IntentKind:
    """The person who leads has dealt with any request, so whatever was said is judged."""
    if reply.pressed is IntentKind.DONT_KNOW or reply.pressed is IntentKind.SKIP:
        return reply.pressed
    if not reply.text.strip():
        return IntentKind.SKIP
    kind = reply.pressed or context.embedded.listener.hear(moment).kind
    return kind if kind is IntentKind.DONT_KNOW else IntentKind.ANSWER


def _possible_now(intent: Intent, moment: Moment) -> Intent:
    """Only a request to stop can be confirmed or withdrawn, and only an earlier answer corrected."""
    earlier = [question.id for question in moment.earlier]
    match intent.kind:
        case IntentKind.STOP | IntentKind.CONFIRM_STOP:
            return Intent(kind=IntentKind.CONFIRM_STOP if moment.confirming_stop else IntentKind.STOP)
        case IntentKind.CONTINUE if not moment.confirming_stop:
            return Intent(kind=IntentKind.COURTESY)
        case IntentKind.CORRECTION if not earlier:
            return Intent(kind=IntentKind.ANSWER)
        case IntentKind.CORRECTION if intent.corrects not in earlier:
            return intent.replace(corrects=earlier[-1])
    return intent
