"""What agents depend on besides the state. It reaches them through LangGraph's runtime."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from interviewer.errors import ModelError

from .journal import Journal

if TYPE_CHECKING:
    from interviewer.knowledge.bank import Bank
    from interviewer.knowledge.company import CompanyDocuments
    from interviewer.privacy.mask import Mask

    from .answer_evaluator.protocol import Judge
    from .host.protocol import Responder
    from .intent_router.protocol import Listener
    from .position_analyst.protocol import KitWriter
    from .question_generator.protocol import QuestionWriter
    from .report_writer.protocol import Narrator
    from .resume_analyst.protocol import ResumeReader


@dataclass(frozen=True)
class Engine:
    """One implementation of every judgement that an agent asks for."""

    resume_reader: ResumeReader
    kit_writer: KitWriter
    question_writer: QuestionWriter
    listener: Listener
    responder: Responder
    judge: Judge
    narrator: Narrator


@dataclass(frozen=True)
class Context:
    """Made anew for each run of the graph, for one candidate and one job."""

    embedded: Engine
    chat: Engine | None
    mask: Mask
    bank: Bank
    company: CompanyDocuments
    read: Callable[[str], str]
    journal: Journal = field(default_factory=Journal)

    @property
    def judge_name(self) -> str:
        """The judge that is meant to score. An answer that names another was judged by a fallback."""
        return (self.chat or self.embedded).judge.name

    def consult[T](self, ask: Callable[[Engine], T]) -> T:
        """Ask the chat engine if there is one. If it fails, record that and ask the embedded engine."""
        if self.chat:
            try:
                return ask(self.chat)
            except ModelError as error:
                self.journal.fell_back(str(error))
        return ask(self.embedded)
