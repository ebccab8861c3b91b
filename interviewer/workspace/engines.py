"""Puts each agent's two implementations together into the two engines."""

from interviewer.agents.answer_evaluator.chat import ChatJudge
from interviewer.agents.answer_evaluator.embedded import EmbeddedJudge
from interviewer.agents.answer_evaluator.jury import Jury
from interviewer.agents.context import Engine
from interviewer.agents.host.chat import ChatResponder
from interviewer.agents.host.embedded import EmbeddedResponder
from interviewer.agents.intent_router.chat import ChatListener
from interviewer.agents.intent_router.embedded import EmbeddedListener
from interviewer.agents.position_analyst.chat import ChatKitWriter
from interviewer.agents.position_analyst.embedded import EmbeddedKitWriter
from interviewer.agents.question_generator.chat import ChatQuestionWriter
from interviewer.agents.question_generator.embedded import EmbeddedQuestionWriter
from interviewer.agents.report_writer.chat import ChatNarrator
from interviewer.agents.report_writer.embedded import EmbeddedNarrator
from interviewer.agents.resume_analyst.chat import ChatResumeReader
from interviewer.agents.resume_analyst.embedded import EmbeddedResumeReader
from interviewer.knowledge.bank import Bank
from interviewer.models.chat import Chat
from interviewer.models.settings import ModelChoice


def embedded_engine(bank: Bank) -> Engine:
    return Engine(
        resume_reader=EmbeddedResumeReader(),
        kit_writer=EmbeddedKitWriter(bank),
        question_writer=EmbeddedQuestionWriter(),
        listener=EmbeddedListener(),
        responder=EmbeddedResponder(),
        judge=EmbeddedJudge(),
        narrator=EmbeddedNarrator(),
    )


def chat_engine(chat: Chat, bank: Bank, jury: tuple[ModelChoice, ...]) -> Engine:
    return Engine(
        resume_reader=ChatResumeReader(chat),
        kit_writer=ChatKitWriter(chat, bank),
        question_writer=ChatQuestionWriter(chat),
        listener=ChatListener(chat),
        responder=ChatResponder(chat),
        judge=Jury([ChatJudge(chat.using(juror)) for juror in jury]) if jury else ChatJudge(chat),
        narrator=ChatNarrator(chat),
    )
