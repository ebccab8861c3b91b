"""A report for blind review: the same scores and evidence, without who the candidate is."""

from typing import Any

from interviewer.privacy.mask import Identity, Mask

from .results import Report

# The fields that can hold the candidate's own words or a reviewer's words about them.
_PERSONAL = {
    *("answer", "evidence", "quotes", "quote", "claim", "for_staff", "follow_ups", "question", "source"),
    *("assessment", "strengths", "weaknesses", "rationale", "next_round", "reason"),
}


def without_identity(report: Report, identity: Identity, alias: str) -> Report:
    mask = Mask(identity)

    def hidden(value: Any, field: str) -> Any:
        if isinstance(value, dict):
            return {name: hidden(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [hidden(inner, field) for inner in value]
        return mask(value) if isinstance(value, str) and field in _PERSONAL else value

    shown = hidden(report.model_dump(mode="json"), "")
    return Report.model_validate({**shown, "candidate": alias})
