"""Checks a resume's claims against the answers. This never touches the total."""

from interviewer.state_contract import (
    Claim,
    ClaimReport,
    ClaimStatus,
    Criterion,
    Origin,
    Question,
    QuestionKind,
    State,
    Verdict,
    evaluated,
)

from ..answer_evaluator.agent import said_for
from ..answer_evaluator.assess import assess
from ..claims import retold
from ..context import Context
from ..planner.personal import related_claims

_MOST_UNPROBED = 6
_STATUS = {Verdict.MET: ClaimStatus.SUPPORTED, Verdict.CONTRADICTED: ClaimStatus.CONTRADICTED}


def claim_reports(state: State, context: Context) -> tuple[ClaimReport, ...]:
    """Claims that were asked about or came up, then the most job-related of the rest."""
    related = related_claims(state.candidate.claims, state.position)
    claims = list(dict.fromkeys((*related, *state.candidate.claims)))
    done = evaluated(state.history)
    asked = {q.source: q.id for q, _ in done.values() if q.origin is Origin.RESUME}
    came_up, reports, unprobed = retold(claims, state.history), [], []
    for claim in claims:
        if places := dict.fromkeys(filter(None, (asked.get(claim.text), came_up.get(claim)))):
            said = [reply for question_id in places for reply in said_for(question_id, state.history)]
            reports.append(_check(claim, said, state, context))
        elif claim in related:
            unprobed.append(ClaimReport(claim=claim.text, status=ClaimStatus.NOT_PROBED))
    return (*reports, *unprobed[:_MOST_UNPROBED])


def _check(claim: Claim, said: list[str], state: State, context: Context) -> ClaimReport:
    """Always on the local models, because a chat judge is never shown the resume."""
    if not said:
        return ClaimReport(claim=claim.text, status=ClaimStatus.UNCONFIRMED)
    question = Question(
        id="claim",
        text=state.position.title,
        kind=QuestionKind.SITUATIONAL,
        language=state.position.language,
        criteria=(Criterion(text=claim.text),),
    )
    for finding in assess(question, said, context.embedded.judge, context.mask).findings:
        status = _STATUS.get(finding.verdict, ClaimStatus.UNCONFIRMED)
        return ClaimReport(claim=claim.text, status=status, quotes=finding.quotes)
    return ClaimReport(claim=claim.text, status=ClaimStatus.UNCONFIRMED)
