"""The state contract. The graph's state, each node's view and the docs all come from `State`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from types import MappingProxyType, NoneType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter

from .values.candidate import CandidateProfile, Skill
from .values.conversation import Exchange, Intent, Reply, Response
from .values.evaluation import Evaluation
from .values.kit import Kit
from .values.plan import InterviewPlan, Sources
from .values.question import Question
from .values.report import Override, Report


class Agent(StrEnum):
    """The values are node names, which stored checkpoints hold: renaming one needs a migration."""

    CALLER = "caller"
    RESUME_ANALYST = "resume_analyst"
    POSITION_ANALYST = "position_analyst"
    PLANNER = "planner"
    QUESTION_GENERATOR = "question_generator"
    WAIT = "wait"
    INTENT_ROUTER = "intent_router"
    HOST = "host"
    ANSWER_EVALUATOR = "answer_evaluator"
    REPORT_WRITER = "report_writer"


def append(old: tuple[Exchange, ...], new: tuple[Exchange, ...]) -> tuple[Exchange, ...]:
    return (*old, *new)


def union(old: tuple[Skill, ...], new: tuple[Skill, ...]) -> tuple[Skill, ...]:
    """Keep the first quote for each skill and source."""
    kept: dict[tuple[str, str], Skill] = {}
    for skill in (*old, *new):
        kept.setdefault((skill.name.casefold(), skill.source), skill)
    return tuple(kept.values())


@dataclass(frozen=True)
class Rule:
    description: str
    writers: tuple[Agent, ...]
    readers: tuple[Agent, ...]
    reducer: Callable[[Any, Any], Any] | None = None


CALLER = Agent.CALLER
RESUME = Agent.RESUME_ANALYST
POSITION = Agent.POSITION_ANALYST
PLANNER = Agent.PLANNER
GENERATOR = Agent.QUESTION_GENERATOR
WAIT = Agent.WAIT
ROUTER = Agent.INTENT_ROUTER
HOST = Agent.HOST
EVALUATOR = Agent.ANSWER_EVALUATOR
WRITER = Agent.REPORT_WRITER


class State:
    """A key whose type admits `None`, or is a tuple, may be read before it is written."""

    sources: Annotated[
        Sources,
        Rule(
            "The mode, and references to the resume, posting, transcript and earlier interviews",
            writers=(CALLER,),
            readers=(RESUME, POSITION, PLANNER),
        ),
    ]
    candidate: Annotated[
        CandidateProfile,
        Rule(
            "Roles and checkable claims, each tied to its line of the resume",
            writers=(RESUME,),
            readers=(PLANNER, GENERATOR, WRITER),
        ),
    ]
    position: Annotated[
        Kit,
        Rule(
            "The job's kit",
            writers=(POSITION,),
            readers=(PLANNER, GENERATOR, ROUTER, HOST, EVALUATOR, WRITER),
        ),
    ]
    skills: Annotated[
        tuple[Skill, ...],
        Rule(
            "Skills named in the resume or shown in answers, with their quotes",
            writers=(RESUME, EVALUATOR),
            readers=(PLANNER, GENERATOR, WRITER),
            reducer=union,
        ),
    ]
    plan: Annotated[
        InterviewPlan,
        Rule(
            "The questions to ask, in order, and a transcript's recorded replies",
            writers=(PLANNER,),
            readers=(GENERATOR, WAIT, HOST, WRITER),
        ),
    ]
    question: Annotated[
        Question,
        Rule(
            "The question or follow-up that stands",
            writers=(GENERATOR,),
            readers=(GENERATOR, ROUTER, HOST, EVALUATOR),
        ),
    ]
    suggestions: Annotated[
        tuple[Question, ...],
        Rule("What a person who leads the interview could ask next", writers=(GENERATOR,), readers=(CALLER,)),
    ]
    reply: Annotated[
        Reply,
        Rule("The latest reply", writers=(WAIT,), readers=(ROUTER, HOST, EVALUATOR)),
    ]
    intent: Annotated[
        Intent,
        Rule("What the latest reply is for", writers=(ROUTER,), readers=(HOST, EVALUATOR)),
    ]
    response: Annotated[
        Response | None,
        Rule(
            "What the host last said, and whether it awaits a confirmation",
            writers=(HOST,),
            readers=(ROUTER, EVALUATOR),
        ),
    ]
    evaluation: Annotated[
        Evaluation | None,
        Rule("The latest verdicts and score", writers=(EVALUATOR,), readers=(PLANNER, GENERATOR)),
    ]
    history: Annotated[
        tuple[Exchange, ...],
        Rule(
            "Every reply and what came of it",
            writers=(EVALUATOR, HOST),
            readers=(PLANNER, GENERATOR, WAIT, ROUTER, HOST, EVALUATOR, WRITER),
            reducer=append,
        ),
    ]
    overrides: Annotated[
        tuple[Override, ...],
        Rule("Scores that staff have set, with their reasons", writers=(CALLER,), readers=(WRITER,)),
    ]
    report: Annotated[
        Report | None,
        Rule("Scores, evidence and the recommendation", writers=(WRITER,), readers=(WRITER, CALLER)),
    ]


@dataclass(frozen=True)
class Key:
    name: str
    type: Any
    rule: Rule

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.type)

    @property
    def many(self) -> bool:
        return get_origin(self.type) is tuple

    @property
    def required(self) -> bool:
        """Whether its readers cannot run without it."""
        return not self.many and NoneType not in get_args(self.type)

    @property
    def type_name(self) -> str:
        name: str = next(iter(get_args(self.type)), self.type).__name__
        return f"{name} list" if self.many else name


CONTRACT: Mapping[str, Key] = MappingProxyType(
    {name: Key(name, *get_args(hint)) for name, hint in get_type_hints(State, include_extras=True).items()}
)
