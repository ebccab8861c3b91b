"""Answers what a candidate asks about the job or the interview, alone or at the end of an answer."""

from interviewer.data import texts
from interviewer.state_contract import IntentKind, Mode, Response, State

from ..context import Context
from ..intent_router.cues import Mark, named, pattern, read
from .fixed import fixed_answer
from .opening import mode_key
from .process import facts_asked_for
from .protocol import Enquiry

_MOST_QUESTIONS = 2


def answer_enquiry(state: State, context: Context, variant: int) -> Response:
    """Answer each question of the reply. One that nothing answers goes to staff."""
    text, rejected = state.intent.aside or state.reply.text, ""
    reading = read(text)
    if Mark.NOT_THAT in reading.cues and state.history and (previous := state.history[-1]).response:
        text, rejected = text if reading.rest else previous.reply.text, previous.response.text
    parts = [part for part in pattern("next_question", "host").split(text) if read(part).asks]
    found = [
        _answer(part, state, context, rejected) if number < _MOST_QUESTIONS else None
        for number, part in enumerate(parts if len(parts) > 1 else [text])
    ]
    said, say = list(dict.fromkeys(filter(None, found))), texts(state.position.language, "host")
    if not all(found):
        said.append(say(f"{mode_key(state.plan)}.{'unknown_rest' if said else 'unknown'}", variant))
    return Response(text=" ".join(said), for_staff=not all(found) and state.plan.mode is not Mode.PRACTICE)


def _answer(text: str, state: State, context: Context, rejected: str) -> str | None:
    """Facts in code come first, then the staff's own words, then the documents."""
    kit = state.position
    about_interview = state.intent.kind is IntentKind.PROCESS_QUESTION or not named("subjects", text)
    if about_interview and (facts := facts_asked_for(text, state)):
        return " ".join(facts)
    if (fixed := fixed_answer(text, kit.persona)) and fixed not in rejected:
        return fixed
    enquiry = Enquiry(text, kit.language, kit.persona, context.company.search, rejected)
    return context.consult(lambda engine: engine.responder.answer(enquiry))
