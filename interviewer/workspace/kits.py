"""Makes a job's first kit, and admits edited ones as new versions."""

from collections.abc import Sequence
from itertools import chain, count

from interviewer.agents.position_analyst.checks import check_kit
from interviewer.agents.position_analyst.posting import SIMILAR, posting_similarity
from interviewer.data import texts
from interviewer.documents import Source
from interviewer.documents.kits import read_kit
from interviewer.errors import InputError
from interviewer.state_contract import Kit, KitRequest, Language, Question, Sources

from .parts import Parts


def make_kit(parts: Parts, posting: str, language: Language | None, questions: int, *, practice: bool) -> Kit:
    from interviewer.graph.running import prepare

    parts.verify()
    request = KitRequest(
        language=language,
        questions=questions,
        start_from=None if practice else _approved_for_similar(parts, posting),
        avoid=_questions_of(parts, practice=not practice),
    )
    with parts.context(documents={"posting": posting}) as context:
        kit: Kit = prepare({"sources": Sources(posting="posting", kit_request=request)}, "position", context)[
            "position"
        ]
    fallbacks = [step.fallback for step in context.journal.steps if step.fallback]
    return kit.replace(
        notes=(*kit.notes, *(texts(kit.language, "interview")("kit_fallback", cause=c) for c in fallbacks))
    )


def admit_kit(parts: Parts, given: Kit | Source, earlier: Sequence[Kit], *, practice: bool) -> Kit:
    """Check an edited kit, and see to it that an id stands for one wording in every version."""
    kit = given if isinstance(given, Kit) else read_kit(given)
    check_kit(kit)
    taken = set(_questions_of(parts, practice=not practice))
    ids = {(q.origin, q.text): q.id for version in earlier for q in (*version.questions, *version.must_haves)}
    used = set(ids.values())
    wordings = [question.text for question in (*kit.questions, *kit.must_haves)]

    def identified(question: Question, prefix: str) -> Question:
        if question.text in taken and prefix == "q":
            raise InputError(f"Practice and hiring kits may not share a question: {question.text}")
        if wordings.count(question.text) > 1:
            raise InputError(f"The kit asks this question twice: {question.text}")
        free = (name for name in chain([question.id], (f"{prefix}{n}" for n in count(1))) if name not in used)
        name = ids.get((question.origin, question.text)) or next(free)
        used.add(name)
        return question.replace(id=name)

    return kit.replace(
        questions=tuple(identified(question, "q") for question in kit.questions),
        must_haves=tuple(identified(question, "m") for question in kit.must_haves),
    )


def _questions_of(parts: Parts, *, practice: bool) -> tuple[str, ...]:
    jobs = (job for job in parts.jobs.all() if job.practice == practice)
    kits = (version.kit for job in jobs for version in parts.jobs.kits(job.id))
    return tuple(dict.fromkeys(question.text for kit in kits for question in kit.questions))


def _approved_for_similar(parts: Parts, posting: str) -> Kit | None:
    scored = (
        (posting_similarity(posting, job.posting), job.id) for job in parts.jobs.all() if not job.practice
    )
    similar = sorted((pair for pair in scored if pair[0] >= SIMILAR), reverse=True)
    return next(filter(None, (parts.jobs.approved_kit(job_id) for _, job_id in similar)), None)
