"""The judgement that the resume analyst asks for."""

from typing import Protocol

from interviewer.state_contract import CandidateProfile


class ResumeReader(Protocol):
    def profile(self, resume: str) -> CandidateProfile:
        """The roles and claims of a masked resume, in its own words, with the best claims first."""
        ...
