"""What is said before the first question and after the last reply."""

from math import ceil

from interviewer.data import texts
from interviewer.state_contract import InterviewPlan, Kit, Mode, Question, QuestionKind

# An allowance for typing an answer and its follow-ups. It is told as an estimate, and never enforced.
_MINUTES = 3.0
_MUST_HAVE_MINUTES = 0.5


def opening(kit: Kit, plan: InterviewPlan) -> str:
    """Who is asking, for how long, what is stored, who decides, and what the candidate may ask for."""
    say, mode = texts(kit.language, "host"), mode_key(plan)
    job = say("job.at_company" if kit.company else "job.alone", title=kit.title, company=kit.company)
    length = say("opening.length", count=len(plan.questions), minutes=minutes_for(plan.questions))
    return "\n\n".join(
        [
            " ".join([say("opening.hello"), introduction(kit), say(f"{mode}.purpose", job=job), length]),
            " ".join([say(f"{mode}.stored"), say(f"{mode}.decides")]),
            say("opening.options"),
        ]
    )


def closing(kit: Kit, plan: InterviewPlan) -> str:
    """True of an interview that was stopped as well as of one that was finished."""
    return texts(kit.language, "host")(f"{mode_key(plan)}.closing")


def introduction(kit: Kit) -> str:
    name = kit.persona.name
    return texts(kit.language, "host")("introduction.named" if name else "introduction.unnamed", name=name)


def minutes_for(questions: tuple[Question, ...]) -> int:
    """Rounded up to five minutes, since it is only an estimate."""
    total = sum(_MUST_HAVE_MINUTES if each.kind is QuestionKind.MUST_HAVE else _MINUTES for each in questions)
    return 5 * max(1, ceil(total / 5))


def mode_key(plan: InterviewPlan) -> str:
    """Practice has no employer behind it, so much that is true of hiring is not true of it."""
    return "practice" if plan.mode is Mode.PRACTICE else "hiring"
