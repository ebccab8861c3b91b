"""The one path from an answer to its evaluation, whichever judge rules and wherever the answer came from."""

from collections.abc import Sequence

from interviewer.data import texts
from interviewer.privacy.mask import Mask
from interviewer.state_contract import (
    Aspect,
    Criterion,
    Evaluation,
    Finding,
    Question,
    QuestionKind,
    Reason,
    Verdict,
)

from .answer import Sentence, admissible
from .arithmetic import credit_of, grade_of, must_have_score, score_of
from .protocol import MISSING, Judge, Judgement, Ruling
from .reference import SOURCE, enough_of

__all__ = ["assess", "grade_of"]

_ASPECT_WEIGHTS = {
    Aspect.RELEVANCE: 1.0,
    Aspect.SITUATION: 1.0,
    Aspect.ACTION: 1.5,
    Aspect.RESULT: 1.0,
    Aspect.REFLECTION: 0.5,
}


def assess(question: Question, said: Sequence[str], judge: Judge, mask: Mask) -> Evaluation:
    """Judge `said`, the replies to this question in order."""
    question = question.replace(criteria=criteria_of(question))
    unjudged = Evaluation(question_id=question.id, answer="\n".join(said), score=None, grade=None)
    if not question.criteria:
        return unjudged.replace(reason=Reason.NO_CRITERIA)
    sentences = admissible(said, question, mask)
    if sentences:
        judgement = judge.check(question, [sentence.judged for sentence in sentences])
    else:
        judgement = Judgement(
            criteria=(MISSING,) * len(question.criteria),
            red_flags=(MISSING,) * len(question.red_flags),
            judge="",
        )
    findings = _counted(question, _findings(question.criteria, judgement.criteria, sentences))
    flags = _findings([Criterion(text=flag) for flag in question.red_flags], judgement.red_flags, sentences)
    raised = tuple(flag for flag in flags if flag.verdict is Verdict.MET)
    score = (
        must_have_score(findings) if question.kind is QuestionKind.MUST_HAVE else score_of(findings, raised)
    )
    return unjudged.replace(
        score=score,
        grade=None if score is None else grade_of(score),
        reason=Reason.NOT_ASSESSED if score is None else None,
        findings=findings,
        red_flags=raised,
        judge=judgement.judge,
        needs_review=judgement.needs_review
        or any(each.doubtful for each in judgement.criteria)
        or bool(raised)
        or score is None,
    )


def criteria_of(question: Question) -> tuple[Criterion, ...]:
    """The question's own criteria, with those that its kind implies."""
    say = texts(question.language, "scoring")
    if question.kind is QuestionKind.MUST_HAVE and not question.criteria:
        return (Criterion(text=say("must_have.text"), probe=say("must_have.probe")),)
    if question.kind is not QuestionKind.EXPERIENCE:
        return question.criteria
    # The wording of a probe varies from question to question, and is the same for every candidate.
    variant = sum(question.text.encode(errors="replace"))
    given = {criterion.aspect for criterion in question.criteria}
    return question.criteria + tuple(
        Criterion(
            text=say(f"aspects.{aspect}.text"),
            probe=say(f"aspects.{aspect}.probes", variant),
            weight=weight,
            aspect=aspect,
        )
        for aspect, weight in _ASPECT_WEIGHTS.items()
        if aspect not in given
    )


def _counted(question: Question, findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
    """To "name two…", the two best of a reference's points count, and any that the answer contradicts."""
    enough = enough_of(question.text, len(findings)) if question.source == SOURCE else None
    if not enough:
        return findings
    best = sorted(findings, key=lambda finding: finding.credit, reverse=True)[:enough]
    return tuple(each for each in findings if each in best or each.verdict is Verdict.CONTRADICTED)


def _findings(
    criteria: Sequence[Criterion], rulings: Sequence[Ruling], sentences: Sequence[Sentence]
) -> tuple[Finding, ...]:
    return tuple(_finding(*pair, sentences) for pair in zip(criteria, rulings, strict=True))


def _finding(criterion: Criterion, ruling: Ruling, sentences: Sequence[Sentence]) -> Finding:
    """No evidence, no credit: a verdict stands only on sentences that exist."""
    cited = [
        sentences[number - 1] for number in sorted(set(ruling.sentences)) if 0 < number <= len(sentences)
    ]
    if not cited or ruling.verdict is Verdict.MISSING:
        return Finding(criterion=criterion, verdict=Verdict.MISSING, credit=0)
    return Finding(
        criterion=criterion,
        verdict=ruling.verdict,
        credit=round(credit_of(ruling), 3),
        sentences=tuple(sentence.number for sentence in cited),
        quotes=tuple(sentence.quote for sentence in cited),
    )
