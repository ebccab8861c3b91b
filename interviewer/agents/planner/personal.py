"""The personal part of the plan: questions on this candidate's claims and newly shown skills."""

from interviewer.data import texts
from interviewer.knowledge.lawful import unlawful
from interviewer.knowledge.skills import skill_in_sentence, skills_in
from interviewer.models.encoder import encoder
from interviewer.privacy.mask import Mask
from interviewer.state_contract import (
    Claim,
    Kit,
    Origin,
    Question,
    QuestionKind,
    SkillSource,
    State,
    evaluated,
)

from ..claims import retold
from .progress import spare_turns

# A claim further than this from every line of the job is not job-related enough to ask about.
_RELATED = 0.3
_SAME_WORK = 0.85
_LONGEST_CLAIM = 240
_MOST_CLAIMS = 60


def personal_questions(state: State, mask: Mask, earlier: tuple[str, ...]) -> list[Question]:
    """Those already asked, then as many more as the limit and the spare turns allow."""
    kit = state.position
    asked = [
        question
        for question, _ in evaluated(state.history).values()
        if question.origin in (Origin.RESUME, Origin.SKILL)
    ]
    room = min(kit.limits.personal_questions - len(asked), spare_turns(kit, state.history))
    if room <= 0:
        return asked
    claims = [
        claim for claim in related_claims(state.candidate.claims, kit) if mask(claim.text) == claim.text
    ]
    covered = {*retold(claims, state.history), *_asked_by_the_kit(claims, kit)}
    open_claims = [c for c in claims if c not in covered and not any(c.text in note for note in earlier)]
    wanted = [
        *(_on_skill(name, kit) for name in _new_skills(state)[:1]),
        *(claim_question(claim, kit, variant=len(asked) + n) for n, claim in enumerate(open_claims)),
    ]
    done = {question.id for question in asked}
    fresh = [q for q in wanted if q.id not in done and not unlawful(q.text, kit.language)]
    # A skill that came up in conversation is probed last, so it never displaces the best claim's place.
    return [*asked, *sorted(fresh[:room], key=lambda question: question.origin is Origin.SKILL)]


def related_claims(claims: tuple[Claim, ...], kit: Kit) -> list[Claim]:
    """The claims that bear on the job, closest first."""
    quotable = [claim for claim in claims[:_MOST_CLAIMS] if len(claim.text) <= _LONGEST_CLAIM]
    if not quotable:
        return []
    job = (kit.title, *(text for q in kit.questions for text in (q.source, q.text) if text))
    closeness = (encoder().embed([claim.text for claim in quotable]) @ encoder().embed(job).T).max(axis=1)
    ranked = sorted(
        zip(quotable, closeness, strict=True),
        key=lambda pair: -(pair[1] + 0.1 * bool(set(pair[0].skills) & set(kit.skills))),
    )
    return [claim for claim, close in ranked if close >= _RELATED or set(claim.skills) & set(kit.skills)]


def _asked_by_the_kit(claims: list[Claim], kit: Kit) -> list[Claim]:
    """Claims that only name work on which every candidate is asked for a story anyway."""
    topics = [each.topic for each in kit.questions if each.topic and each.kind is QuestionKind.EXPERIENCE]
    if not (claims and topics):
        return []
    closeness = (encoder().embed([claim.text for claim in claims]) @ encoder().embed(topics).T).max(axis=1)
    return [claim for claim, close in zip(claims, closeness, strict=True) if close >= _SAME_WORK]


def claim_question(claim: Claim, kit: Kit, variant: int) -> Question:
    say, quoted = texts(kit.language, "interview"), claim.text.rstrip(". ")
    return Question(
        id=f"r{claim.line}",
        text=say("personal.claim", variant, claim=quoted),
        rephrased=say("personal.claim_rephrased", claim=quoted),
        kind=QuestionKind.EXPERIENCE,
        language=kit.language,
        origin=Origin.RESUME,
        source=claim.text,
    )


def _new_skills(state: State) -> list[str]:
    """Skills that the job needs and an answer brought up, which neither resume nor kit has covered."""
    kit = state.position
    on_resume = {skill.name for skill in state.skills if skill.source is SkillSource.RESUME}
    asked = skills_in("\n".join(question.text for question in kit.questions), SkillSource.ANSWER)
    covered = on_resume | {skill.name for skill in asked}
    return [skill.name for skill in state.skills if skill.name in kit.skills and skill.name not in covered]


def _on_skill(name: str, kit: Kit) -> Question:
    say, label = texts(kit.language, "interview"), skill_in_sentence(name, kit.language)
    return Question(
        id=f"s-{name}",
        text=say("personal.skill", skill=label),
        rephrased=say("personal.skill_rephrased", skill=label),
        kind=QuestionKind.EXPERIENCE,
        language=kit.language,
        origin=Origin.SKILL,
        source=label,
    )
