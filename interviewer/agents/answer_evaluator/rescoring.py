"""Judges stored answers again, after the criteria, the judge or the question have changed."""

from interviewer.state_contract import Exchange, FollowUp, Kit, Question, QuestionKind

from ..context import Context
from .agent import judge, said_for


def rescored(history: tuple[Exchange, ...], kit: Kit, context: Context) -> tuple[Exchange, ...]:
    """The history with each question's standing evaluation brought up to date. No other is paid for."""
    current = {question.id: question for question in (*kit.must_haves, *kit.questions)}
    standing = {each.question.id: index for index, each in enumerate(history) if each.evaluation}
    exchanges = list(history)
    for question_id, index in standing.items():
        exchange = history[index]
        old, evaluation = exchange.question, exchange.evaluation
        new = current.get(question_id, old).replace(lead_in=old.lead_in, follow_up=old.follow_up)
        changed = (new.kind, new.criteria, new.red_flags) != (old.kind, old.criteria, old.red_flags)
        said = said_for(question_id, history)
        if said and evaluation and (changed or evaluation.judge not in ("", context.judge_name)):
            evaluation = judge(new, said, context)
        exchanges[index] = exchange.replace(question=new, evaluation=evaluation)
    return tuple(exchanges)


def reassigned(
    history: tuple[Exchange, ...], outside_id: str, question: Question, context: Context
) -> tuple[Exchange, ...]:
    """The history with the replies to a question outside the kit taken as replies to `question`."""
    # The words that were really asked stay on record, as a follow-up's do.
    exchanges = [
        each.replace(question=question.replace(follow_up=FollowUp(text=each.question.wording)))
        if each.question.id == outside_id
        else each
        for each in history
    ]
    index, evaluation = [
        (index, each.evaluation)
        for index, each in enumerate(exchanges)
        if each.question.id == question.id and each.evaluation
    ][-1]
    if said := said_for(question.id, tuple(exchanges)):
        evaluation = judge(question, said, context)
    elif question.kind is QuestionKind.MUST_HAVE:
        evaluation = evaluation.replace(score=None, grade=None)
    exchanges[index] = exchanges[index].replace(evaluation=evaluation.replace(question_id=question.id))
    return tuple(exchanges)
