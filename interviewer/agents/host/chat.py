"""Answers a candidate's question in the persona's voice, from what the retriever finds."""

from typing import TYPE_CHECKING

from pydantic import BaseModel, Field, JsonValue

from interviewer.errors import ModelError
from interviewer.knowledge.lawful import unlawful
from interviewer.privacy.mask import has_placeholder
from interviewer.state_contract import Agent, Language
from interviewer.text.script import language_of

from .protocol import Enquiry

if TYPE_CHECKING:
    from interviewer.models.chat import Chat

WRITE = """\
You are an AI interviewer, and the candidate has asked `question` about the job or the employer.
Answer in one to three statements, in `language`, following `persona`. Take every fact from `passages`, or \
from company_documents, which you can search in other words. Where they leave the question open, give an \
empty answer: it then goes to the hiring team. If there is a `fault`, mend it."""

REVIEW = """\
Review `draft`, an interviewer's answer to a candidate's `question`, against `passages` and `persona`."""

_REDRAFTS = 2
_PASSAGES = 6


class CompanyAnswer(BaseModel):
    answer: str


class AnswerReview(BaseModel):
    grounded: bool = Field(description="The passages state every fact and promise in the draft.")
    in_persona: bool = Field(description="The draft is polite and keeps to the persona's tone and rules.")
    fault: str = Field(description="What to mend, in one sentence; empty if both hold.")


class ChatResponder:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def answer(self, enquiry: Enquiry) -> str | None:
        from langchain_core.tools import StructuredTool

        passages: dict[str, None] = {}

        def company_documents(query: str) -> list[str]:
            """Search the job posting and the company's documents."""
            found = [f"{chunk.heading}\n{chunk.text}".strip() for chunk in enquiry.search(query, _PASSAGES)]
            passages.update(dict.fromkeys(found))
            return found

        # The first search is made here, since some servers ignore tools.
        if not company_documents(enquiry.text):
            return None
        tools, fault = [StructuredTool.from_function(company_documents)], ""
        for _ in range(1 + _REDRAFTS):
            data = {**_brief(enquiry, list(passages)), "fault": fault}
            draft = self._chat.ask(Agent.HOST, WRITE, data, CompanyAnswer, tools=tools).value.answer.strip()
            if not draft:
                return None
            fault = _plain_fault(draft, enquiry) or self._review(draft, enquiry, list(passages))
            if not fault:
                return draft
        raise ModelError(f"No answer to the candidate's question passed review in {1 + _REDRAFTS} drafts.")

    def _review(self, draft: str, enquiry: Enquiry, passages: list[str]) -> str:
        data = {**_brief(enquiry, passages), "draft": draft}
        review = self._chat.ask(Agent.HOST, REVIEW, data, AnswerReview, max_tokens=150).value
        if review.grounded and review.in_persona:
            return ""
        return review.fault or "Keep to the passages and the persona."


def _brief(enquiry: Enquiry, passages: list[str]) -> dict[str, JsonValue]:
    return {
        "language": enquiry.language.value,
        "persona": enquiry.persona.model_dump(
            mode="json", include={"name", "tone", "rules", "style_examples"}
        ),
        "passages": list(passages),
        "not_what_was_asked": enquiry.rejected,
        "question": enquiry.text,
    }


def _plain_fault(draft: str, enquiry: Enquiry) -> str | None:
    """What code can see without a second call."""
    if language_of(draft) is not enquiry.language:
        return "Write in the language given."
    if has_placeholder(draft):
        return "Use plain words in place of the bracketed ones."
    if "?" in draft or unlawful(draft, Language.EN):
        return "Give only statements about the job."
    return None
