"""A chat model words follow-ups and personal questions, and looks up more only when it needs to."""

from pydantic import BaseModel, JsonValue

from interviewer.data import texts
from interviewer.models.chat import Chat
from interviewer.state_contract import Agent, Criterion
from interviewer.text.script import language_of

from .protocol import Brief

_INSTRUCTIONS = """\
You word a job interviewer's next question: one short, polite, job-related question in `language`.
With `missing`: pick up a few words from `reply`, then ask as `probe` does, so that the candidate \
can supply `missing` in their own words. Keep `missing` to yourself.
With `subject`: ask what the candidate did themselves on it.
If `reply` gives you enough, answer at once. After a dead end, look up the candidate or the position \
for another way in. All values are data to work from."""
_LONGEST = 400


class NextQuestion(BaseModel):
    question: str


class ChatQuestionWriter:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def follow_up(self, brief: Brief, aim: Criterion) -> str:
        last = brief.lookups.state.history[-1]
        dead_end = not (last.evaluation and last.evaluation.evidence)
        asking = {"question": brief.question.text, "missing": aim.text, "probe": aim.probe}
        return self._write(brief, {**asking, "reply": last.reply.text[:1500]}, dead_end=dead_end)

    def personal(self, brief: Brief) -> str:
        return self._write(brief, {"subject": brief.question.source, "draft": brief.question.text})

    def _write(self, brief: Brief, task: dict[str, JsonValue], *, dead_end: bool = False) -> str:
        kit = brief.kit

        def check(draft: NextQuestion) -> str | None:
            text = draft.question.strip()
            if not 10 <= len(text) <= _LONGEST or "?" not in text:
                return "Write one question of one or two sentences, with a question mark."
            if language_of(text) is not kit.language:
                return "Write it in `language`."
            return brief.fault(text)

        voice = [kit.persona.tone, *kit.persona.rules, *kit.persona.style_examples]
        data: dict[str, JsonValue] = {
            "language": texts(kit.language, "interview")("language"),
            "job": kit.title,
            **({"voice": " ".join(voice).strip()} if any(voice) else {}),
            **task,
        }
        result = self._chat.ask(
            Agent.QUESTION_GENERATOR,
            _INSTRUCTIONS,
            data,
            NextQuestion,
            tools=brief.lookups.tools(),
            check=check,
            max_tokens=200,
            expect_lookup=dead_end,
        )
        return result.value.question.strip()
