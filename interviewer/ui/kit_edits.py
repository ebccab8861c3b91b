"""Changes to a kit that keep its competencies and its checklist in step with its questions."""

from collections.abc import Sequence
from statistics import mean

from interviewer import Competency, InputError, Kit, Question, QuestionKind


def with_question(kit: Kit, question: Question) -> Kit:
    """Put the question in place of the one with its id, or at the end."""
    must_have = question.kind is QuestionKind.MUST_HAVE
    listed = {each.id: each for each in (kit.must_haves if must_have else kit.questions)}
    changed = tuple((listed | {question.id: question}).values())
    return kit.replace(must_haves=changed) if must_have else _with_core(kit, changed)


def without_question(kit: Kit, question_id: str) -> Kit:
    kit = kit.replace(must_haves=tuple(each for each in kit.must_haves if each.id != question_id))
    return _with_core(kit, [each for each in kit.questions if each.id != question_id])


def moved(kit: Kit, question_id: str, step: int) -> Kit:
    places = {
        each.id: place + 1.5 * step * (each.id == question_id) for place, each in enumerate(kit.questions)
    }
    return kit.replace(questions=tuple(sorted(kit.questions, key=lambda each: places[each.id])))


def free_id(kit: Kit, prefix: str) -> str:
    taken = {each.id for each in (*kit.questions, *kit.must_haves)}
    return next(name for number in range(1, len(taken) + 2) if (name := f"{prefix}{number}") not in taken)


def _with_core(kit: Kit, questions: Sequence[Question]) -> Kit:
    """A competency or topic goes with its last question. A new competency gets the average weight."""
    if not questions:
        raise InputError("A kit needs at least one question. Add another before removing this one.")
    used = dict.fromkeys(question.competency for question in questions)
    kept = [competency for competency in kit.competencies if competency.name in used]
    weight = round(mean(competency.weight for competency in kit.competencies), 2)
    added = [Competency(name=name, weight=weight) for name in used if all(name != c.name for c in kept)]
    before, after = ([q.topic for q in each if q.topic] for each in (kit.questions, questions))
    topics = (
        *(topic for topic in kit.checklist if topic in after or topic not in before),
        *(topic for topic in after if topic not in before),
    )
    return kit.replace(
        questions=tuple(questions), competencies=(*kept, *added), checklist=tuple(dict.fromkeys(topics))
    )
