"""Where an interview stands: what is left to ask, and how many turns there are for it."""

from interviewer.state_contract import Exchange, InterviewPlan, Kit, Mode, Question, evaluated


def unasked(questions: tuple[Question, ...], history: tuple[Exchange, ...]) -> list[Question]:
    asked = evaluated(history)
    return [question for question in questions if question.id not in asked]


def topics_covered(kit: Kit, history: tuple[Exchange, ...]) -> dict[str, bool]:
    """Each topic of the kit's checklist, and whether a question on it has been asked."""
    asked = {question.topic for question, _ in evaluated(history).values()}
    return {topic: topic in asked for topic in kit.checklist}


def spare_turns(kit: Kit, history: tuple[Exchange, ...]) -> int:
    """The turns left once one is set aside for each question that every candidate must get."""
    used = sum(1 for exchange in history if exchange.evaluation)
    return kit.limits.turns - used - len(unasked((*kit.must_haves, *kit.questions), history))


def is_done(plan: InterviewPlan, history: tuple[Exchange, ...]) -> bool:
    """A person who leads an interview live ends it themselves."""
    if plan.mode is Mode.TRANSCRIPT:
        return len(history) >= len(plan.recorded)
    return plan.mode is not Mode.COPILOT and not unasked(plan.questions, history)
