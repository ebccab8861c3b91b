"""Reads a resume by its layout and wording."""

from interviewer.state_contract import CandidateProfile

from .claims import claims_in
from .outline import outline
from .roles import roles_in


class EmbeddedResumeReader:
    def profile(self, resume: str) -> CandidateProfile:
        lines = outline(resume)
        return CandidateProfile(roles=roles_in(lines), claims=claims_in(lines))
