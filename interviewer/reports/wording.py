"""The pieces that the staff's report and the candidate's feedback have in common."""

from collections.abc import Iterable, Iterator, Sequence

from interviewer.data import Texts, texts
from interviewer.knowledge.skills import skill_label
from interviewer.state_contract import AnswerReport, Grade, Report, SkillSource

from .blocks import Answer, Block, Cell, Column, Heading, Page, Paragraph, Result, Table, Tone
from .feedback import AnswerFeedback, Feedback
from .figures import figure, points
from .highlights import highlight

_GRADE_TONES = {
    Grade.EXCELLENT: Tone.GOOD,
    Grade.ADEQUATE: Tone.CAUTION,
    Grade.INSUFFICIENT: Tone.BAD,
    None: Tone.MUTED,
}


def page(report: Report | Feedback, kind: str, blocks: Iterable[Block]) -> Page:
    return Page(
        language=report.language,
        kicker=texts(report.language, "report")(f"title.{kind}"),
        title=report.candidate or report.job,
        subtitle=report.job if report.candidate else "",
        blocks=tuple(blocks),
    )


def section[Body: Block](title: str, block: Body | None) -> tuple[Heading | Body, ...]:
    """A section with nothing in it is left out."""
    return (Heading(text=title), block) if block else ()


def table(
    say: Texts, labels: Sequence[str], widths: tuple[int, ...], rows: Iterable[Iterable[str | Cell]]
) -> Table | None:
    cells = tuple(tuple(each if isinstance(each, Cell) else Cell(text=each) for each in row) for row in rows)
    header = tuple(say(f"label.{label}") for label in labels)
    return Table(header=header, widths=widths, rows=cells) if cells else None


def column(say: Texts, title: str, items: Iterable[str], tone: Tone) -> Column:
    return Column(title=say(title), items=tuple(items) or (say("nothing_noted"),), tone=tone)


def score_text(say: Texts, score: float | None) -> str:
    return say("not_assessed") if score is None else points(score)


def total_text(say: Texts, total: float | None) -> str:
    return say("not_assessed") if total is None else say("out_of", points=figure(total))


def question(
    say: Texts, number: int, answer: AnswerReport | AnswerFeedback, notes: Iterable[str]
) -> Iterator[Block]:
    """A question, its result, and the answer with its quotes highlighted."""
    yield Heading(text=f"{say('question.number', number=number)}. {answer.question}", level=2)
    grade = say(f"grade.{answer.grade}") if answer.grade else ""
    score = total_text(say, None if answer.score is None else 100 * answer.score)
    yield Result(text=dotted((grade, score)), note=dotted(notes), tone=_GRADE_TONES[answer.grade])
    if answer.reason:
        yield Paragraph(text=say(f"reason.{answer.reason}"))
    if answer.answer.strip():
        yield Answer(spans=highlight(answer.answer.strip(), answer.evidence))
    for follow_up in answer.follow_ups:
        yield Paragraph(text=say("question.follow_up", text=follow_up), tone=Tone.MUTED)


def skills(say: Texts, report: Report | Feedback) -> tuple[Block, ...]:
    named = [(skill.source, skill_label(skill.name, report.language)) for skill in report.skills]
    rows = (
        (Cell(text=say(f"skill_source.{source}"), tone=Tone.MUTED), ", ".join(names))
        for source in (SkillSource.ANSWER, SkillSource.RESUME)
        if (names := dict.fromkeys(name for found_in, name in named if found_in is source))
    )
    return section(say("heading.skills"), table(say, (), (1, 3), rows))


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))
