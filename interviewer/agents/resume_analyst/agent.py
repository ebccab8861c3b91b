"""The resume analyst's policy."""

from interviewer.knowledge.skills import skills_in
from interviewer.state_contract import Agent, SkillSource, State, Update

from ..context import Context
from ..node import agent


@agent(Agent.RESUME_ANALYST)
def analyse_resume(state: State, context: Context) -> Update:
    """Find roles, claims and skills in the masked resume, whose lines are numbered as the original's."""
    resume = context.mask.resume(context.read(state.sources.resume)) if state.sources.resume else ""
    profile = context.consult(lambda engine: engine.resume_reader.profile(resume))
    claims = tuple(
        claim.replace(skills=tuple(skill.name for skill in skills_in(claim.text, SkillSource.RESUME)))
        for claim in profile.claims
    )
    return {"candidate": profile.replace(claims=claims), "skills": skills_in(resume, SkillSource.RESUME)}
