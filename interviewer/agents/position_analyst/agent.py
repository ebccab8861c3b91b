"""The position analyst: makes a job's kit from its posting."""

from collections.abc import Sequence

from interviewer.data import texts
from interviewer.errors import InputError
from interviewer.knowledge.skills import mentions
from interviewer.models.encoder import encoder
from interviewer.state_contract import Agent, Competency, Kit, Language, Question, QuestionKind, State, Update

from ..context import Context
from ..node import agent
from .checks import is_lawful
from .must_haves import must_haves
from .outline import Section
from .posting import Posting, read_posting
from .protocol import Brief, Draft
from .selection import Selection

_SAME_LINE = 0.8
_MOST_UNCOVERED = 6


@agent(Agent.POSITION_ANALYST)
def analyse_position(state: State, context: Context) -> Update:
    """Keep what an approved kit still offers, have the rest drafted, and weigh the competencies."""
    request = state.sources.kit_request
    posting = read_posting(context.read(state.sources.posting))
    language, earlier = request.language or posting.language, request.start_from
    say = texts(language, "kit")
    selection = Selection(request.questions, language, request.avoid)
    notes = selection.notes

    if earlier:
        selection.take(_still_serving(earlier, posting, language), keep_room=False)
        notes.append(say("note.kept", title=earlier.title, count=len(selection.chosen)))
    if selection.missing:
        brief = Brief(posting, language, selection.missing, selection.questions, request.avoid)
        offer = context.consult(lambda engine: engine.kit_writer.draft(brief))
        notes += offer.notes
        selection.take(offer.drafts)
        if selection.missing:
            spare = context.embedded.kit_writer.draft(brief).drafts
            selection.take(spare)
            selection.take(offer.drafts, keep_room=False)
            selection.take(spare, keep_room=False)
    if not selection.chosen:
        raise InputError(
            "No question can be built on the posting's duties or requirements; add a few lines on what the "
            "person will do, in the language of the interview."
        )
    if selection.missing:
        notes.append(say("note.short", made=len(selection.chosen), wanted=request.questions))

    questions = _numbered("q", _in_order(selection.questions))
    conditions = [each for each in must_haves(posting, language) if is_lawful(each, language, notes)]
    notes += (say("note.personal", text=text) for text in posting.personal)
    served = {question.source for question in questions}
    if left := [
        line.text for line in posting.lines if line.section is Section.DUTY and line.text not in served
    ]:
        notes.append(say("note.uncovered", duties=", ".join(f"“{text}”" for text in left[:_MOST_UNCOVERED])))
    kit = Kit(
        title=posting.title or say("untitled"),
        language=language,
        company=posting.company,
        seniority=say(f"level.{posting.level}"),
        skills=tuple(dict.fromkeys(each.name for line in posting.lines for each in mentions(line.text))),
        competencies=_weighed(questions, posting, earlier),
        checklist=tuple(dict.fromkeys(question.topic for question in questions if question.topic)),
        questions=questions,
        must_haves=_numbered("m", conditions),
        notes=tuple(dict.fromkeys(notes)),
    )
    if earlier:
        kit = kit.replace(persona=earlier.persona, thresholds=earlier.thresholds, limits=earlier.limits)
    return {"position": kit}


def _still_serving(earlier: Kit, posting: Posting, language: Language) -> list[Draft]:
    """The approved questions whose line is still there. One that staff added has no line, and stays."""
    lines = encoder().embed([line.text for line in posting.lines])
    drafts = []
    for question in earlier.questions if earlier.language is language else ():
        if not question.source:
            drafts.append(Draft(question))
        elif (similar := lines @ encoder().embed([question.source])[0]).max() >= _SAME_LINE:
            drafts.append(Draft(question.replace(source=posting.lines[int(similar.argmax())].text)))
    return drafts


def _in_order(questions: Sequence[Question]) -> list[Question]:
    """Open with the candidate's own experience, and then keep each competency's questions together."""
    kinds = (QuestionKind.EXPERIENCE, QuestionKind.KNOWLEDGE, QuestionKind.SITUATIONAL)
    by_kind = sorted(questions, key=lambda question: kinds.index(question.kind))
    names = [question.competency for question in by_kind]
    return sorted(by_kind, key=lambda question: names.index(question.competency))


def _numbered(prefix: str, questions: Sequence[Question]) -> tuple[Question, ...]:
    return tuple(each.replace(id=f"{prefix}{number}") for number, each in enumerate(questions, 1))


def _weighed(questions: Sequence[Question], posting: Posting, earlier: Kit | None) -> tuple[Competency, ...]:
    """Each question gives its competency the weight of its line, so no one answer outweighs the rest."""
    of_line = {line.text: line.weight for line in posting.lines}
    approved = {each.name: each for each in earlier.competencies} if earlier else {}
    names = list(dict.fromkeys(question.competency for question in questions))
    if set(names) == set(approved):
        return tuple(approved.values())
    asked = {name: [each for each in questions if each.competency == name] for name in names}
    raw = {name: sum(of_line.get(each.source, 1) for each in asked[name]) for name in names}
    weights = {name: round(100 * raw[name] / sum(raw.values()), 1) for name in names}
    return tuple(
        Competency(
            name=name,
            weight=weights[name],
            description="; ".join(each.topic for each in asked[name] if each.topic),
            minimum=approved[name].minimum if name in approved else 0,
        )
        for name in names
    )
