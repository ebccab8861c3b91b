"""The candidate's feedback, in the order that it is read."""

from collections.abc import Iterator

from interviewer.data import Texts, texts
from interviewer.state_contract import Grade

from . import wording
from .blocks import Bar, Block, Chart, Columns, Heading, Notice, Page, Paragraph, Tile, Tiles, Tone
from .feedback import Feedback
from .figures import percent


def feedback_page(feedback: Feedback) -> Page:
    return wording.page(feedback, "feedback", _blocks(texts(feedback.language, "report"), feedback))


def _blocks(say: Texts, feedback: Feedback) -> Iterator[Block]:
    yield Paragraph(text=say("feedback.intro"))
    total = Tile(label=say("label.total"), value=wording.total_text(say, feedback.total))
    yield Tiles(tiles=(total, Tile(label=say("label.coverage"), value=percent(feedback.coverage))))
    if not feedback.complete:
        yield Notice(lines=(say("feedback.incomplete"),))
    yield from _competencies(say, feedback)
    if feedback.answers:
        yield Heading(text=say("heading.questions"))
        yield Paragraph(text=say("question.highlights"), tone=Tone.MUTED)
    for number, answer in enumerate(feedback.answers, 1):
        yield from wording.question(say, number, answer, (answer.competency,))
    yield from wording.skills(say, feedback)


def _competencies(say: Texts, feedback: Feedback) -> Iterator[Block]:
    yield Heading(text=say("heading.competencies"))
    yield Chart(
        bars=tuple(
            Bar(label=each.name, share=each.score, value=wording.score_text(say, each.score))
            for each in feedback.competencies
        )
    )
    yield Paragraph(text=say("chart_note"), tone=Tone.MUTED)
    assessed = [each.name for each in feedback.competencies if each.score is not None]
    graded = (each for each in feedback.answers if each.counted and each.grade)
    short = {each.competency for each in graded if each.grade is not Grade.EXCELLENT}
    groups = (
        ("feedback.strengths", [name for name in assessed if name not in short], Tone.GOOD),
        ("feedback.to_develop", [name for name in assessed if name in short], Tone.ACCENT),
    )
    if assessed:
        yield Columns(
            columns=tuple(wording.column(say, title, names, tone) for title, names, tone in groups if names)
        )
