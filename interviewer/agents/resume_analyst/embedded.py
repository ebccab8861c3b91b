"""Reads a resume by its layout and wording."""

from interviewer.documents.lines import bare, is_item
from interviewer.state_contract import CandidateProfile, Claim


class EmbeddedResumeReader:
    def profile(self, resume: str) -> CandidateProfile:
        lines = enumerate(resume.split("\n"), 1)
        return CandidateProfile(claims=tuple(Claim(text=bare(t), line=n) for n, t in lines if is_item(t)))
