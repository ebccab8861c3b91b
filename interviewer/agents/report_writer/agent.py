"""The report writer's policy: numbers from code, prose from the evaluations."""

from interviewer.data import texts
from interviewer.state_contract import (
    Agent,
    AnswerReport,
    Claim,
    ClaimStatus,
    CompetencyReport,
    Grade,
    Origin,
    Record,
    Report,
    State,
    Update,
    Verdict,
)

from ..context import Context
from ..node import agent
from ..planner.personal import claim_question
from ..planner.progress import unasked
from ..tools import Lookups
from .answers import answer_reports, is_structured, must_have_reports
from .claims import claim_reports
from .protocol import Facts, Narrative
from .totals import ENOUGH_COVERAGE, Mark, add_up, recommend

_MOST_NEXT_QUESTIONS = 5


@agent(Agent.REPORT_WRITER)
def write_report(state: State, context: Context) -> Update:
    """Add up the counted answers, and have their verdicts put into words."""
    kit, structured = state.position, is_structured(state)
    say = texts(kit.language, "narrative")
    answers = answer_reports(state, structured=structured)
    totals = add_up(kit, [Mark(answer.competency, answer.score) for answer in answers if answer.counted])
    complete = totals.coverage >= ENOUGH_COVERAGE and not _stopped_early(state)
    scored = tuple(answer for answer in answers if answer.counted and answer.score is not None)
    facts = Facts(kit, totals, scored, Lookups(Agent.REPORT_WRITER, state, context))
    prose = (
        context.consult(lambda engine: engine.narrator.narrate(facts))
        if scored
        else Narrative("", (), (), {})
    )
    report = Report(
        job=kit.title,
        language=kit.language,
        total=totals.total,
        interval=totals.interval,
        coverage=totals.coverage,
        complete=complete,
        structured=structured,
        recommendation=recommend(kit, totals, complete=complete),
        assessment=prose.assessment,
        strengths=prose.strengths,
        weaknesses=prose.weaknesses,
        competencies=tuple(
            CompetencyReport(
                name=competency.name,
                weight=round(kit.share(competency), 4),
                score=totals.competencies[competency.name],
                rationale=prose.rationales.get(competency.name, say("not_assessed")),
                minimum=competency.minimum,
            )
            for competency in kit.competencies
        ),
        answers=answers,
        must_haves=must_have_reports(state),
        skills=state.skills,
        claims=state.report.claims if state.report else claim_reports(state, context),
        for_staff=tuple(each.intent.aside or each.reply.text for each in state.history if each.passed_on),
        record=Record(
            mode=state.plan.mode,
            kit_version=kit.version,
            judges=tuple(dict.fromkeys(answer.judge for answer in answers if answer.judge)),
            overrides=state.overrides,
        ),
    )
    return {
        "report": report.replace(assessment=_assessment(report, state), next_round=_next_round(report, state))
    }


def _stopped_early(state: State) -> bool:
    """Where a person leads, what is asked is not the candidate's choice, so only coverage counts."""
    left = unasked(state.plan.questions, state.history)
    return not state.plan.mode.led_by_person and any(question.origin is Origin.CORE for question in left)


def _assessment(report: Report, state: State) -> str:
    """The narrator's prose between the sentences that carry figures and caveats."""
    say = texts(report.language, "narrative")
    short = [c.name for c in report.competencies if c.score is not None and c.score < c.minimum]
    unmet = [f"“{must_have.requirement}”" for must_have in report.must_haves if must_have.met is False]
    reviews = sum(answer.needs_review for answer in report.answers if answer.counted)
    sentences = (
        say("no_total")
        if report.total is None
        else say("total", total=report.total, coverage=report.coverage),
        not report.complete and say("stopped" if _stopped_early(state) else "incomplete"),
        not report.structured and say("unstructured"),
        report.assessment,
        short and say("under_minimum", names=", ".join(short)),
        unmet and say("unmet", requirements=", ".join(unmet)),
        reviews and say("needs_review", count=reviews),
    )
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str) and sentence)


def _next_round(report: Report, state: State) -> tuple[str, ...]:
    """What this interview left open: doubtful claims, unasked questions, then unprobed gaps."""
    kit = state.position

    def on_claims(status: ClaimStatus) -> list[str]:
        claims = (Claim(text=each.claim, line=0) for each in report.claims if each.status is status)
        return [claim_question(claim, kit, variant).text for variant, claim in enumerate(claims)]

    counted = sorted((a for a in report.answers if a.origin is Origin.CORE), key=lambda a: a.score or 0)
    questions = [
        *on_claims(ClaimStatus.CONTRADICTED),
        *(answer.question for answer in counted if answer.score is None),
        *[_reopened(a) for a in counted if a.score is not None and a.grade is not Grade.EXCELLENT][:3],
        *on_claims(ClaimStatus.NOT_PROBED)[:2],
    ]
    return tuple(dict.fromkeys(questions))[:_MOST_NEXT_QUESTIONS]


def _reopened(answer: AnswerReport) -> str:
    probes = (
        f.criterion.probe for f in answer.findings if f.verdict is not Verdict.MET and f.criterion.probe
    )
    return f"{answer.question} {next(probes, '')}".strip()
