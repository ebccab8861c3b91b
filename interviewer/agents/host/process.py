"""Answers questions about the interview itself, from what the system really does."""

from interviewer.data import texts
from interviewer.state_contract import State

from ..intent_router.cues import named
from .opening import introduction, minutes_for, mode_key

_MOST_FACTS = 2


def facts_asked_for(text: str, state: State) -> list[str]:
    """The facts that the words ask for; none if only the employer can say."""
    return [_fact(topic, state) for topic in named("topics", text)[:_MOST_FACTS]]


def _fact(topic: str, state: State) -> str:
    kit, plan, question = state.position, state.plan, state.question
    say, mode = texts(kit.language, "host"), mode_key(plan)
    if topic == "remaining":
        ids = [each.id for each in plan.questions]
        left = plan.questions[ids.index(question.id) + 1 :] if question.id in ids else plan.questions
        group = "remaining_after_answer" if state.intent.aside else "remaining"
        key = {0: "none", 1: "one"}.get(len(left), "many")
        return say(f"{group}.{key}", count=len(left), minutes=minutes_for((question, *left)))
    return say(f"{mode}.{topic}" if topic in say[mode] else f"facts.{topic}", introduction=introduction(kit))
