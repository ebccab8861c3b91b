"""A chat model drafts the questions, and a reviewer sends back those that fall short."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field, JsonValue

from interviewer.data import texts
from interviewer.errors import ModelError
from interviewer.knowledge.bank import Bank
from interviewer.models.chat import Chat
from interviewer.state_contract import Agent, Criterion, Question, QuestionKind, Words
from interviewer.text.script import language_of

from .checks import unlawful_part
from .matching import read_against
from .protocol import Brief, Draft, Offer

REDRAFTS = 2
_LONGEST_CRITERION, _MOST_CRITERIA, _EXAMPLES = 20, 4, 3
_TOKENS_A_QUESTION = 450

_DRAFTING = """You write the core questions of a structured job interview.
Write `count` questions in `language` (polite 존댓말 for ko), pitched at `level`.
Each serves one numbered line of `posting`. Cover the most important duties.
Make about half of them experience questions, a quarter situational and a quarter knowledge.
Together with `accepted`, use four to six competencies.
Each question asks one thing about the work, in words that someone outside the company understands,
and differs from those in `accepted`. `examples` shows the style.
If `sent_back` has drafts, write their replacements, mending what each reason names."""

_REVIEWING = """You review draft interview questions. Give one verdict for each numbered draft.
A draft passes when it serves its line of the posting, asks one thing at a time, concerns only the work,
is lawful to ask in hiring, and has criteria that are short, correct and checkable from a spoken answer."""


class DraftedCriterion(BaseModel):
    text: Words = Field(description="One short statement that a good answer makes; first person for conduct")
    probe: Words = Field(description="A follow-up question that asks for it without giving it away")


class DraftedQuestion(BaseModel):
    line: int = Field(description="The number of the posting's line that the question serves")
    competency: Words = Field(description="Two or three words, shared by related questions")
    topic: Words = Field(description="A few words for the interviewer's checklist")
    kind: Literal["knowledge", "situational", "experience"]
    text: Words
    rephrased: Words = Field(description="The same question in simpler words")
    criteria: list[DraftedCriterion] = Field(description="Two to four; one or two for an experience question")


class DraftedQuestions(BaseModel):
    questions: list[DraftedQuestion]


class DraftVerdict(BaseModel):
    number: int
    reason: str = Field(description="What to mend, in the draft's language; empty if it passes")
    passes: bool


class DraftReview(BaseModel):
    verdicts: list[DraftVerdict]


class ChatKitWriter:
    def __init__(self, chat: Chat, bank: Bank) -> None:
        self._chat, self._bank = chat, bank

    def draft(self, brief: Brief) -> Offer:
        job = self._job(brief)
        accepted: list[Question] = []
        sent_back: list[tuple[DraftedQuestion, str]] = []
        for _ in range(1 + REDRAFTS):
            try:
                drafts = self._write(job, brief, accepted, sent_back)
                reasons = self._reasons(drafts, brief)
            except ModelError:
                if not accepted:
                    raise
                break
            judged = list(zip(drafts, reasons, strict=True))
            accepted += (_question(draft, brief) for draft, reason in judged if not reason)
            sent_back = [(draft, reason) for draft, reason in judged if reason]
            if not sent_back:
                break
        if not accepted:
            raise ModelError("No drafted question passed the review.")
        say = texts(brief.language, "kit")
        notes = tuple(say("note.review", text=draft.text, reason=reason) for draft, reason in sent_back)
        return Offer(tuple(map(Draft, accepted)), notes)

    def _job(self, brief: Brief) -> dict[str, JsonValue]:
        readings = read_against(self._bank, brief.posting, brief.language)
        close = {fit.entry.id: fit.entry for each in readings for fit in each.fitting[:1]}
        questions = (entry.question(brief.language) for entry in close.values())
        examples = [question for question in questions if question.text not in brief.avoid]
        return {
            "title": brief.posting.title,
            "level": brief.posting.level.value,
            "language": brief.language.value,
            "posting": [
                f"{n}. ({line.section}) {line.text}" for n, line in enumerate(brief.posting.lines, 1)
            ],
            "examples": [
                {"text": each.text, "criteria": [criterion.text for criterion in each.criteria]}
                for each in examples[:_EXAMPLES]
            ],
        }

    def _write(
        self,
        job: dict[str, JsonValue],
        brief: Brief,
        accepted: Sequence[Question],
        sent_back: Sequence[tuple[DraftedQuestion, str]],
    ) -> list[DraftedQuestion]:
        count = brief.count - len(accepted)
        data: dict[str, JsonValue] = {
            **job,
            "accepted": [
                {"competency": each.competency, "text": each.text} for each in (*brief.kept, *accepted)
            ],
            "sent_back": [{"draft": draft.model_dump(), "reason": reason} for draft, reason in sent_back],
            "count": count,
        }
        budget = _TOKENS_A_QUESTION * (count + 1)
        result = self._chat.ask(Agent.POSITION_ANALYST, _DRAFTING, data, DraftedQuestions, max_tokens=budget)
        return result.value.questions[:count]

    def _reasons(self, drafts: Sequence[DraftedQuestion], brief: Brief) -> list[str]:
        """Why each draft goes back, or nothing. The reviewer sees only those that pass the checks in code."""
        reasons = [_fault(draft, brief) for draft in drafts]
        sound = {number: draft for number, draft in enumerate(drafts, 1) if not reasons[number - 1]}
        if not sound:
            return reasons
        lines = brief.posting.lines
        shown: list[JsonValue] = [
            {"number": number, **draft.model_dump(), "line": lines[draft.line - 1].text}
            for number, draft in sound.items()
        ]

        def incomplete(review: DraftReview) -> str | None:
            complete = {verdict.number for verdict in review.verdicts} == set(sound)
            return None if complete else f"Give a verdict for exactly these drafts: {sorted(sound)}."

        review = self._chat.ask(
            Agent.POSITION_ANALYST,
            _REVIEWING,
            {"title": brief.posting.title, "drafts": shown},
            DraftReview,
            check=incomplete,
            max_tokens=200 + 100 * len(sound),
        )
        for verdict in review.value.verdicts:
            if not verdict.passes:
                reasons[verdict.number - 1] = verdict.reason.strip() or "The reviewer did not pass it."
        return reasons


def _fault(draft: DraftedQuestion, brief: Brief) -> str:
    if not 1 <= draft.line <= len(brief.posting.lines):
        return "It cites no line of the posting."
    if not 1 <= len(draft.criteria) <= _MOST_CRITERIA:
        return f"It needs from one to {_MOST_CRITERIA} criteria."
    if any(len(criterion.text.split()) > _LONGEST_CRITERION for criterion in draft.criteria):
        return "A criterion is too long to check."
    if any(each.text.rstrip(".").casefold() in each.probe.casefold() for each in draft.criteria):
        return "A probe gives its criterion away."
    if draft.text.count("?") > 2:
        return "It asks several things at once."
    if language_of(draft.text) is not brief.language:
        return f"It is not written in the language {brief.language}."
    found = unlawful_part(_question(draft, brief), brief.language)
    return found[1] if found else ""


def _question(draft: DraftedQuestion, brief: Brief) -> Question:
    return Question(
        id=draft.kind,
        text=draft.text,
        rephrased=draft.rephrased,
        kind=QuestionKind(draft.kind),
        language=brief.language,
        competency=draft.competency,
        topic=draft.topic,
        source=brief.posting.lines[draft.line - 1].text,
        criteria=tuple(Criterion(text=each.text, probe=each.probe) for each in draft.criteria),
    )
