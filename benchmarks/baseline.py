"""The common design, to compare with: on every turn, judge with rationales and then ask.

Both calls carry the whole resume, rubric and history. It is given every advantage that leaves the design
as it is: the same client, compact JSON, no tools, and prompts ordered so that a prefix cache hits.
"""

from pydantic import BaseModel, Field, create_model

from interviewer.models.chat import Chat
from interviewer.state_contract import Agent, Kit

JUDGING = """\
You assess a candidate in a job interview. You have the job's rubric, the resume and the conversation.
Score the latest reply from 1 to 5 on each of the rubric's dimensions, and justify each score in one \
sentence that refers to what the candidate said. Judge content, not fluency or length.
Then say whether the interviewer should follow up or move on."""

ASKING = """\
You conduct a job interview. You have the job's rubric, the resume, the conversation, and an assessment of \
the latest reply. Write your next turn: a follow-up on what is missing, or the next question of the rubric, \
or a question about the resume once those are done. If the candidate asked something, answer it first.
Be brief and polite, ask one thing at a time, and never reveal the assessment."""


class DimensionScore(BaseModel):
    dimension: str
    rationale: str = Field(description="One sentence")
    score: int


def assessment_of(dimensions: int) -> type[BaseModel]:
    bounded = Field(description="One for each dimension", min_length=dimensions, max_length=dimensions)
    return create_model("Assessment", scores=(list[DimensionScore], bounded), follow_up=bool)


class NextTurn(BaseModel):
    text: str


class Baseline:
    def __init__(self, chat: Chat, kit: Kit, resume: str) -> None:
        rubric = {
            "job": kit.title,
            "dimensions": {each.name: each.weight for each in kit.competencies},
            "questions": [
                {"text": each.text, "dimension": each.competency, "look_for": [c.text for c in each.criteria]}
                for each in (*kit.must_haves, *kit.questions)
            ],
        }
        self._chat, self._history, self._schema = chat, [], assessment_of(len(kit.competencies))
        self._context = {"rubric": rubric, "resume": resume, "conversation": self._history}

    def reply(self, question: str, reply: str) -> str:
        self._history.append({"interviewer": question, "candidate": reply})
        assessment = self._chat.ask(Agent.ANSWER_EVALUATOR, JUDGING, self._context, self._schema).value
        data = {**self._context, "assessment": assessment.model_dump()}
        return self._chat.ask(Agent.QUESTION_GENERATOR, ASKING, data, NextTurn, max_tokens=200).value.text
