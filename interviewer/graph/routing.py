"""Which agent runs next. Each function's return type lists where it can lead."""

from typing import Any, Literal

from interviewer.agents.answer_evaluator.agent import EVALUATED
from interviewer.agents.planner.progress import is_done
from interviewer.agents.question_generator.gaps import gap_to_probe
from interviewer.state_contract import Agent, IntentKind, stages

Values = dict[str, Any]


def at_start(values: Values) -> list[Agent]:
    """Only the preparation that the contract says is still needed."""
    return list(stages(values, "plan")[0])


def after_planner(values: Values) -> Literal[Agent.QUESTION_GENERATOR, Agent.REPORT_WRITER]:
    return Agent.REPORT_WRITER if is_done(values["plan"], values["history"]) else Agent.QUESTION_GENERATOR


def after_router(values: Values) -> Literal[Agent.ANSWER_EVALUATOR, Agent.REPORT_WRITER, Agent.HOST]:
    if values["intent"].kind in EVALUATED and not values["intent"].aside:
        return Agent.ANSWER_EVALUATOR
    return Agent.REPORT_WRITER if values["intent"].kind is IntentKind.CONFIRM_STOP else Agent.HOST


def after_host(values: Values) -> Literal[Agent.ANSWER_EVALUATOR, Agent.WAIT]:
    """An answer that ended in a question has yet to be judged."""
    return Agent.ANSWER_EVALUATOR if values["intent"].aside else Agent.WAIT


def after_evaluator(values: Values) -> Literal[Agent.QUESTION_GENERATOR, Agent.PLANNER]:
    history = values["history"]
    if values["plan"].mode.led_by_person:
        return Agent.PLANNER
    stands = history[-1].intent.kind is IntentKind.CORRECTION or gap_to_probe(values["position"], history)
    return Agent.QUESTION_GENERATOR if stands else Agent.PLANNER
