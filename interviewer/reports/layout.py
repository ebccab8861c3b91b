"""The staff's report, in the order that it is read. Every format draws this one page."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from interviewer.agents.answer_evaluator.arithmetic import score_of
from interviewer.data import Texts, texts
from interviewer.state_contract import (
    AnswerReport,
    ClaimStatus,
    Finding,
    MustHaveReport,
    Record,
    Report,
    Verdict,
)

from . import wording
from .blocks import Block, Bullets, Cell, Heading, Notice, Page, Paragraph, Tone
from .figures import moment, points
from .summary import question_names, summary
from .wording import section, table

_VERDICT_TONES = {
    Verdict.MET: Tone.GOOD,
    Verdict.PARTIAL: Tone.CAUTION,
    Verdict.MISSING: Tone.MUTED,
    Verdict.CONTRADICTED: Tone.BAD,
}
_CLAIM_TONES = {
    ClaimStatus.SUPPORTED: Tone.GOOD,
    ClaimStatus.UNCONFIRMED: Tone.CAUTION,
    ClaimStatus.NOT_PROBED: Tone.MUTED,
    ClaimStatus.CONTRADICTED: Tone.BAD,
}
# The answer stands in full just above its verdicts, so a long or repeated quote needs only its opening.
_QUOTE_LENGTH, _REPEAT_LENGTH = 240, 36
_ROUNDING = 0.005


def report_page(report: Report) -> Page:
    return wording.page(report, "report", _blocks(texts(report.language, "report"), report))


def _blocks(say: Texts, report: Report) -> Iterator[Block]:
    yield from summary(say, report)
    must_haves = ((each.requirement, must_have_result(say, each), each.answer) for each in report.must_haves)
    labels = ("requirement", "result", "answer")
    yield from section(say("heading.must_haves"), table(say, labels, (40, 15, 45), must_haves))
    if report.answers:
        yield Heading(text=say("heading.questions"))
        yield Paragraph(text=say("question.highlights"), tone=Tone.MUTED)
    for number, answer in enumerate(report.answers, 1):
        yield from _question(say, number, answer, report.record)
    claims = (
        (
            each.claim,
            Cell(text=say(f"claim_status.{each.status}"), tone=_CLAIM_TONES[each.status]),
            _quoted(each.quotes),
        )
        for each in report.claims
    )
    yield from section(
        say("heading.claims"), table(say, ("claim", "status", "evidence"), (40, 18, 42), claims)
    )
    yield from wording.skills(say, report)
    for name, items in (("next_round", report.next_round), ("for_staff", report.for_staff)):
        yield from section(say(f"heading.{name}"), Bullets(items=items) if items else None)
    yield from _record(say, report)


def must_have_result(say: Texts, must_have: MustHaveReport) -> Cell:
    if must_have.met is None:
        result, tone = ("unclear", Tone.CAUTION) if must_have.answer.strip() else ("no_answer", Tone.MUTED)
    else:
        result, tone = ("met", Tone.GOOD) if must_have.met else ("not_met", Tone.BAD)
    return Cell(text=say(f"must_have.{result}"), tone=tone)


def _question(say: Texts, number: int, answer: AnswerReport, record: Record) -> Iterator[Block]:
    notes = (
        answer.competency,
        say(f"origin.{answer.origin}"),
        say(f"question_kind.{answer.kind}"),
        "" if answer.counted else say("question.not_counted"),
    )
    yield from wording.question(say, number, answer, notes)
    if warnings := tuple(_warnings(say, answer, record)):
        yield Notice(lines=warnings)
    if cap := _cap(say, answer):
        yield Paragraph(text=cap)
    flag = Cell(text=say("label.red_flag"), tone=Tone.BAD)
    marked = [
        *((_verdict(say, each), each) for each in answer.findings),
        *((flag, each) for each in answer.red_flags),
    ]
    rows, given = [], set[str]()
    for verdict, finding in marked:
        quotes = (_cut(each, _REPEAT_LENGTH if each in given else _QUOTE_LENGTH) for each in finding.quotes)
        rows.append((verdict, finding.criterion.text, _quoted(quotes)))
        given.update(finding.quotes)
    if verdicts := table(say, ("verdict", "criterion", "evidence"), (15, 38, 47), rows):
        yield verdicts
    if answer.source:
        yield Paragraph(text=say("question.source", text=answer.source), tone=Tone.MUTED)


def _warnings(say: Texts, answer: AnswerReport, record: Record) -> Iterator[str]:
    if overrides := [each for each in record.overrides if each.question_id == answer.question_id]:
        judged = wording.score_text(say, answer.judged_score)
        yield say("question.overridden", by=overrides[-1].by, judged=judged, reason=overrides[-1].reason)
    if answer.needs_review:
        yield say("question.needs_review")


def _verdict(say: Texts, finding: Finding) -> Cell:
    return Cell(text=say(f"verdict.{finding.verdict}"), tone=_VERDICT_TONES[finding.verdict])


def _cap(say: Texts, answer: AnswerReport) -> str:
    """Why a score is lower than its verdicts add up to. Without its aspect, a criterion sets no cap."""
    plain = [each.replace(criterion=each.criterion.replace(aspect=None)) for each in answer.findings]
    if not plain or answer.judged_score is None or score_of(plain) - answer.judged_score < _ROUNDING:
        return ""
    by_story = score_of(answer.findings) - answer.judged_score < _ROUNDING
    return say(
        "question.capped_story" if by_story else "question.capped_flag",
        mean=points(score_of(plain)),
        score=points(answer.judged_score),
    )


def _quoted(quotes: Iterable[str]) -> str:
    return "\n".join(f"“{quote}”" for quote in quotes)


def _cut(quote: str, length: int) -> str:
    return quote if len(quote) <= length else f"{quote[:length].rpartition(' ')[0] or quote[:length]}…"


def _record(say: Texts, report: Report) -> Iterator[Block]:
    record = report.record

    def when(at: datetime | None) -> str:
        return moment(at) if at else ""

    decided = say("record.no_decision")
    if decision := record.decision:
        outcome = say(f"outcome.{decision.outcome}")
        decided = say("record.decision", outcome=outcome, by=decision.by, at=moment(decision.at))
        decided = f"{decided}\n{decision.reason}".strip()
    facts = {
        "interview": record.interview_id,
        "mode": say(f"mode.{record.mode}"),
        "kit_version": str(record.kit_version),
        "judge": ", ".join(record.judges) or say("record.not_recorded"),
        "fallbacks": ", ".join(record.fallbacks),
        "started": when(record.started_at),
        "finished": when(record.finished_at),
        "consent": when(record.consented_at) or say("record.not_recorded"),
        "decision": decided,
    }
    rows = (
        (Cell(text=say(f"label.{label}"), tone=Tone.MUTED), fact) for label, fact in facts.items() if fact
    )
    yield from section(say("heading.record"), table(say, (), (1, 3), rows))
    names = question_names(say, report)
    overrides = (
        (
            names.get(each.question_id, each.question_id),
            wording.score_text(say, each.score),
            each.reason,
            f"{each.by}\n{moment(each.at)}",
        )
        for each in record.overrides
    )
    labels = ("question", "score", "reason", "by")
    yield from section(say("heading.overrides"), table(say, labels, (15, 10, 50, 25), overrides))
