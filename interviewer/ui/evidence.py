"""Draws a judged answer, and the blocks that every report format is made of."""

from collections.abc import Iterable

from markupsafe import Markup

from interviewer import AnswerReport, Block, Evaluation, Feedback, Graded, Span, highlight, points
from interviewer.data import Texts

from .charts import bar
from .markup import Content, bullets, chip, dotted, muted, notice, table, tag, tile, tiles


def grade_chip(label: Texts, judged: Evaluation | AnswerReport | Graded | Feedback) -> Markup:
    if judged.score is None:
        return chip(label("not_assessed"))
    return chip(
        dotted(label(f"grade.{judged.grade}") if judged.grade else "", points(judged.score)), judged.grade
    )


def quoted(spans: Iterable[Span]) -> Markup:
    return tag("blockquote", (tag("mark", span.text) if span.highlighted else span.text for span in spans))


def answer_text(label: Texts, judged: Evaluation | AnswerReport) -> Content:
    return [
        muted(label(f"reason.{judged.reason}")) if judged.reason else None,
        quoted(highlight(judged.answer, judged.evidence)) if judged.answer.strip() else None,
    ]


def findings(label: Texts, judged: Evaluation | AnswerReport) -> Content:
    """Each criterion with its verdict, and under it the words that the verdict rests on."""
    marked = [
        *(
            (
                chip(label(f"verdict.{each.verdict}"), each.verdict if each.verdict != "missing" else None),
                each,
            )
            for each in judged.findings
        ),
        *((chip(label("label.red_flag"), "bad"), each) for each in judged.red_flags),
    ]
    return [
        tag(
            "div.finding",
            verdict,
            finding.criterion.text,
            (tag("p", tag("mark" if finding.credit > 0 else "q", quote)) for quote in finding.quotes),
        )
        for verdict, finding in marked
    ]


def drawn(block: Block) -> Content:
    match block.kind:
        case "heading":
            return tag(f"h{block.level + 1}", block.text)
        case "paragraph":
            return tag(f"p.{block.tone}", block.text)
        case "notice":
            return notice(*block.lines, tone=block.tone)
        case "tiles":
            return tiles(tile(each.label, each.value, each.note, each.tone) for each in block.tiles)
        case "chart":
            return [
                bar(b.label, b.share, b.value, note=b.note, tick=b.minimum, tone=b.tone) for b in block.bars
            ]
        case "bullets":
            return bullets(block.items)
        case "columns":
            columns = (tag(f"section.{c.tone}", tag("h2", c.title), bullets(c.items)) for c in block.columns)
            return tag("div.columns", columns)
        case "result":
            return muted(chip(block.text, block.tone), block.note)
        case "answer":
            return quoted(block.spans)
        case "table":
            rows = (
                [
                    tag(f"span.{c.tone}", c.text) if c.tone in ("plain", "muted") else chip(c.text, c.tone)
                    for c in row
                ]
                for row in block.rows
            )
            return table(block.header, rows)
