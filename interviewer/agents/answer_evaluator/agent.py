"""The answer evaluator's policy: which question a reply belongs to, and what it earns."""

from interviewer.data import texts
from interviewer.knowledge.skills import skills_in
from interviewer.state_contract import (
    Agent,
    Evaluation,
    Exchange,
    Grade,
    IntentKind,
    Origin,
    Question,
    QuestionKind,
    Reason,
    SkillSource,
    State,
    Update,
    evaluated,
)

from ..context import Context, Engine
from ..node import agent
from .assess import assess

CREDITED = (IntentKind.ANSWER, IntentKind.CORRECTION)
EVALUATED = (*CREDITED, IntentKind.DONT_KNOW, IntentKind.SKIP)


@agent(Agent.ANSWER_EVALUATOR)
def evaluate_answer(state: State, context: Context) -> Update:
    """Judge everything said on the question against its criteria."""
    question, intent = _addressed(state), state.intent
    if intent.kind in CREDITED:
        evaluation = judge(question, [*said_for(question.id, state.history), state.reply.text], context)
    elif earlier := evaluated(state.history).get(question.id):
        # Passing on a follow-up keeps what the answer had earned.
        evaluation = earlier[1]
    else:
        evaluation = _passed(question, state)
    aside = state.response if intent.aside else None
    exchange = Exchange(
        question=question, reply=state.reply, intent=intent, evaluation=evaluation, aside=aside
    )
    return {
        "evaluation": evaluation,
        "history": [exchange],
        "skills": skills_in("\n".join(evaluation.evidence), SkillSource.ANSWER),
    }


def judge(question: Question, said: list[str], context: Context) -> Evaluation:
    def ask(engine: Engine) -> Evaluation:
        shown = question.planned
        if question.origin is Origin.RESUME and engine is context.chat:
            # The question quotes the resume, which a chat judge is never shown.
            shown = shown.replace(text=texts(question.language, "interview")("personal.for_judge"), source="")
        return assess(shown, said, engine.judge, context.mask)

    return context.consult(ask)


def said_for(question_id: str, history: tuple[Exchange, ...]) -> list[str]:
    """The replies that can earn credit for a question, in order."""
    return [
        exchange.reply.text
        for exchange in history
        if exchange.question.id == question_id and exchange.intent.kind in CREDITED and exchange.evaluation
    ]


def _addressed(state: State) -> Question:
    if state.intent.kind is IntentKind.CORRECTION:
        return evaluated(state.history)[state.intent.corrects][0]
    return state.reply.asked or state.question


def _passed(question: Question, state: State) -> Evaluation:
    """A skip or a don't-know scores 0, but says nothing about whether a must-have is met."""
    responses = sum(each.question.id == question.id and bool(each.response) for each in state.history)
    timed_out = not state.reply.pressed and responses >= state.position.limits.responses
    if state.intent.kind is IntentKind.DONT_KNOW:
        reason = Reason.DONT_KNOW
    else:
        chose_to = state.reply.pressed or (state.reply.text and not timed_out)
        reason = Reason.SKIPPED if chose_to else Reason.UNANSWERED
    scored = question.kind is not QuestionKind.MUST_HAVE
    return Evaluation(
        question_id=question.id,
        answer=state.reply.text,
        score=0.0 if scored else None,
        grade=Grade.INSUFFICIENT if scored else None,
        reason=reason,
        needs_review=timed_out or (reason is Reason.UNANSWERED and not state.reply.asked),
    )
