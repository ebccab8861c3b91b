"""Finds answers that are nearly the same as another candidate's. This is shown, and never scored."""

import numpy as np

from interviewer.state_contract import Share, Value
from interviewer.store.rows import InterviewRow

from .digests import digests
from .parts import Parts

# About twenty English words. Shorter right answers are often alike for no other reason.
_FEWEST_SHINGLES = 80
_NEAR = 0.5


class NearCopy(Value):
    """`similarity` is the share of the shorter answer's wording that the other one has too."""

    question_id: str
    other_interview_id: str
    similarity: Share


def near_copies(parts: Parts, own: InterviewRow) -> list[NearCopy]:
    everyone = digests(parts, own.job_id)
    answers = next((digest.answers for row, digest in everyone if row.id == own.id), {})
    found = []
    for question_id, answer in answers.items():
        for row, digest in everyone:
            other = digest.answers.get(question_id)
            if other is None or row.candidate_id == own.candidate_id:
                continue
            shorter = min(len(answer.shingles), len(other.shingles))
            if shorter >= _FEWEST_SHINGLES:
                share = len(np.intersect1d(answer.shingles, other.shingles, assume_unique=True)) / shorter
                if share >= _NEAR:
                    found.append(
                        NearCopy(question_id=question_id, other_interview_id=row.id, similarity=share)
                    )
    return sorted(found, key=lambda copy: -copy.similarity)
