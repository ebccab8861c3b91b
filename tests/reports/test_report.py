import base64
import io
import json
import re
from pathlib import Path

import docx
import jsonschema
import pypdfium2
import pytest
import typst
import uharfbuzz
from hypothesis import given, settings
from hypothesis import strategies as st

from interviewer.agents.answer_evaluator.arithmetic import score_of
from interviewer.data import texts
from interviewer.errors import InputError
from interviewer.reports import REPORT_FORMATS, escape_markdown, fonts, highlight, pdf, render_report
from interviewer.reports.schema import report_schema
from interviewer.state_contract import (
    Aspect,
    ClaimStatus,
    Grade,
    Language,
    Mode,
    Origin,
    Outcome,
    QuestionKind,
    Reason,
    Recommendation,
    Report,
    SkillSource,
    Standing,
    Verdict,
)
from tests.reports.reading import Html, markdown_as_html, pdf_pages, seen, squeezed
from tests.reports.samples import WORDS, sample_report, saying

PAGES = [suffix for suffix in REPORT_FORMATS if suffix != ".json"]
SCHEMA = Path(__file__).parents[2] / "docs" / "report.schema.json"
MARKUP = (
    '=SUM(A1:A9) <script>alert(1)</script> ![](a.png) [b](c) #read("d") *e* _f_ $g$ `h` | &amp; {{ 7*7 }} \\'
)


def shown(report, suffix, **options):
    return seen(render_report(report, suffix, **options), suffix)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("suffix", REPORT_FORMATS)
def test_every_format_holds_the_whole_report(language, suffix):
    text = shown(sample_report(language), suffix)
    for words in WORDS[language].values():
        for each in (words,) if isinstance(words, str) else words:
            assert squeezed(each) in text


@pytest.mark.parametrize("language", Language)
def test_first_page_has_what_a_manager_decides_on(language):
    report, say = sample_report(language), texts(language, "report")
    crowded = report.replace(
        complete=False,
        structured=False,
        competencies=tuple(report.competencies[0].replace(name=f"Competency {n}") for n in range(8)),
        strengths=tuple(f"{report.strengths[0]} {report.answers[0].question} {n}" for n in range(3)),
    )
    first = squeezed(pdf_pages(render_report(crowded, ".pdf"))[0])
    for each in (
        *map(say, ("recommendation.hold", "advice", "notice.incomplete", "notice.unstructured")),
        "52.4 / 100",
        "38–66.5",
        "85%",
        "Competency 7",
        *crowded.strengths,
        *crowded.weaknesses,
    ):
        assert squeezed(each) in first


@pytest.mark.parametrize("suffix", PAGES)
def test_unknown_is_not_assessed_with_its_reason_and_never_zero(suffix):
    report = sample_report()
    unknown = report.replace(total=None, competencies=report.competencies[3:], answers=report.answers[3:])
    text = shown(unknown, suffix)
    assert squeezed("Not assessed") in text
    assert squeezed("The question was not asked.") in text
    assert "/100" not in text
    assert "Interval" not in text


def test_override_review_and_unmet_must_have_are_on_top_only_when_they_apply():
    report = sample_report()
    unmet = report.replace(must_haves=(report.must_haves[0].replace(met=False),))
    top, _, rest = render_report(unmet, ".md").decode().partition("## Competencies")
    for notice in (
        "changed the score of Q2",
        "should check Q2",
        "Must-haves not met: “Can join the on-call rota”",
        "Red flags: see Q2",
    ):
        assert notice in top
    assert "the judge’s score: 31." in rest
    quiet = report.replace(
        answers=report.answers[:1], for_staff=(), record=report.record.replace(overrides=(), decision=None)
    )
    assert ">" not in render_report(quiet, ".md").decode().partition("## Competencies")[0]


@pytest.mark.parametrize(("answer", "named"), [("Maybe.", True), ("", False)])
def test_must_have_with_an_unclear_answer_is_named_on_top(answer, named):
    report = sample_report()
    unclear = report.replace(must_haves=(report.must_haves[0].replace(met=None, answer=answer),))
    assert ("no clear yes or no: “Can join" in render_report(unclear, ".md").decode()) is named


@pytest.mark.parametrize(
    ("action", "flagged", "why"),
    [(0.5, False, "own part"), (1, True, "red flag"), (1, False, None)],
)
def test_score_below_the_sum_of_its_verdicts_says_why(action, flagged, why):
    report = sample_report()
    answer, met = report.answers[0], report.answers[0].findings[0]
    findings = (met, met.replace(criterion=met.criterion.replace(aspect=Aspect.ACTION), credit=action))
    flags = (met,) * flagged
    answer = answer.replace(findings=findings, red_flags=flags, judged_score=score_of(findings, flags))
    lines = render_report(report.replace(answers=(answer,)), ".md").decode().splitlines()
    assert [why in line for line in lines if "The verdicts add up to" in line] == [True] * bool(why)


def test_sentence_cited_for_two_criteria_is_spelled_out_once():
    sentence = "I traced the leak to a split supply line under the kitchen floor."
    report = saying(sentence)
    answer = report.answers[0].replace(findings=report.answers[0].findings * 2)
    text = render_report(report.replace(answers=(answer,)), ".md").decode()
    assert text.count(f"“{sentence}”") == text.count("“I traced the leak to a split supply…”") == 1


def test_override_of_a_must_have_is_on_top_too():
    report = sample_report()
    record = report.record.replace(overrides=(report.record.overrides[0].replace(question_id="m1"),))
    assert (
        "score of “Can join the on-call rota”" in render_report(report.replace(record=record), ".md").decode()
    )


def test_figures_just_short_of_a_limit_are_not_rounded_up_to_it():
    text = render_report(sample_report().replace(total=69.6, coverage=0.749), ".md").decode()
    assert "**69.6 / 100**" in text
    assert "**74%**" in text
    assert "**29%**" in render_report(sample_report().replace(coverage=0.29), ".md").decode()


def test_quotes_are_highlighted_and_the_rest_is_not():
    report, (first, _, last) = sample_report(), WORDS[Language.EN]["sentences"]
    assert re.findall("<mark>(.*?)</mark>", render_report(report, ".html").decode()) == [first, last] * 2
    paragraphs = docx.Document(io.BytesIO(render_report(report, ".docx"))).paragraphs
    assert [run.text for each in paragraphs for run in each.runs if run.font.highlight_color] == [
        first,
        last,
    ] * 2


def test_highlight_marks_the_quoted_sentence_and_not_its_denial():
    spans = highlight("It is false that I led it. I led it.", ["I led it."])
    assert [(span.text, span.highlighted) for span in spans] == [
        ("It is false that I led it. ", False),
        ("I led it.", True),
    ]


@settings(derandomize=True, deadline=None)
@given(st.text("ab 다.\n", max_size=30), st.lists(st.text("ab 다.", max_size=4), max_size=3))
def test_spans_add_up_to_the_answer_and_cover_each_quote(answer, quotes):
    spans = highlight(answer, quotes)
    assert "".join(span.text for span in spans) == answer
    for quote in filter(None, map(str.strip, quotes)):
        assert any(quote in span.text for span in spans if span.highlighted) == (quote in answer)


@pytest.mark.parametrize("suffix", PAGES)
def test_markup_and_control_characters_stay_text(suffix):
    text = shown(saying(f"{MARKUP}\n# i\n- j\n\x00\x1b[0m\u202ek"), suffix)
    assert text.count(squeezed(MARKUP + r"# i - j \x00\x1b[0m\u202ek")) >= 8


def test_a_candidates_text_adds_no_element_to_html_or_markdown():
    hostile, plain = saying(f"{MARKUP}\n<img src=x>\n1. a\n===\n    b"), saying("a\nb")
    for suffix, read in ((".html", Html), (".md", markdown_as_html)):
        assert (
            read(render_report(hostile, suffix).decode()).tags
            == read(render_report(plain, suffix).decode()).tags
        )


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("\\`*_[]()<>|~#!&;-+=:.1a \n\r\t", max_size=20))
def test_escaped_markdown_reads_as_it_was_written(text):
    page = markdown_as_html(escape_markdown(text))
    assert page.tags <= {"p", "br"}
    assert squeezed(page.text) == squeezed(text)


def test_long_text_stays_on_the_page_and_none_is_lost():
    text = "x" * 700 + " word" * 1500 + "\nline" * 90 + " END"
    data = render_report(saying(text).replace(candidate="Kim"), ".pdf")
    assert seen(data, ".pdf").count("END") == 6
    for page in pypdfium2.PdfDocument(data):
        characters = page.get_textpage()
        boxes = [characters.get_rect(index) for index in range(characters.count_rects())]
        assert max(right for _, _, right, _ in boxes) < page.get_width() - 40
        assert min(bottom for _, bottom, _, _ in boxes) > 20


def test_korean_pdf_needs_no_font_of_the_machine(monkeypatch):
    ours = typst.Fonts(include_system_fonts=False, font_paths=[file.parent for file in fonts.FILES.values()])
    report = saying("똠방각하 뷁 韓瑞允", Language.KO)
    usual = pypdfium2.PdfDocument(render_report(report, ".pdf"))[0].render().to_pil()
    monkeypatch.setattr(pdf, "_fonts", lambda: ours)
    data = render_report(report, ".pdf")
    assert set(re.findall(rb"/BaseFont ?/\w+\+(\w+)", data)) == {b"NotoSansCJKjp"}
    assert pypdfium2.PdfDocument(data)[0].render().to_pil() == usual


def test_html_carries_a_glyph_for_all_that_it_shows_and_fetches_nothing():
    source = render_report(sample_report(Language.KO), ".html").decode()
    faces = re.findall(r"url\(data:font/otf;base64,(.*?)\)", source)
    assert len(faces) == source.count("url(") == 2
    for face in faces:
        assert set(map(ord, seen(source.encode(), ".html"))) <= set(
            uharfbuzz.Face(base64.b64decode(face)).unicodes
        )
    assert not Html(source).tags & {"script", "link", "img", "a"}
    assert len(source) < 300_000


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("suffix", REPORT_FORMATS)
def test_feedback_shows_the_answers_and_keeps_the_kit_and_the_staffs_notes_back(language, suffix):
    words, say = WORDS[language], texts(language, "report")
    report = sample_report(language)
    must_have = report.answers[0].replace(
        question_id="m1", question=words["requirement"], origin=Origin.MUST_HAVE
    )
    text = shown(report.replace(answers=(*report.answers, must_have)), suffix, feedback=True)
    for each in (words["questions"][0], *words["sentences"], *words["competencies"], "52.4"):
        assert squeezed(each) in text
    secrets = (
        *words["criteria"],
        words["questions"][3],
        *(words[key] for key in ("flag", "requirement", "next", "staff", "override", "decision")),
        *map(say, ("recommendation.hold", "outcome.advance", "label.weight", "label.red_flag")),
        *("Okafor", "recommendation", "hold", "weight", "minimum", "judged_score"),
    )
    for each in secrets:
        assert squeezed(each) not in text


def test_feedback_sorts_competencies_and_passes_no_judgement_on_an_unassessed_one():
    text = render_report(sample_report(), ".md", feedback=True).decode()
    assert "strongest\n\n- Database design\n\n" in text
    assert "show more\n\n- Incident response\n- API design\n\n" in text


def test_json_is_the_report_and_fits_the_published_schema():
    data = render_report(sample_report(Language.KO), "JSON")
    assert Report.model_validate_json(data) == sample_report(Language.KO)
    jsonschema.validate(json.loads(data), json.loads(SCHEMA.read_bytes()))


def test_published_schema_is_current():
    mend = "run: python -m interviewer.reports.schema > docs/report.schema.json"
    assert json.loads(SCHEMA.read_bytes()) == json.loads(report_schema()), mend


@pytest.mark.parametrize("language", Language)
def test_every_stored_value_has_a_label(language):
    kinds = (ClaimStatus, Grade, Mode, Origin, Outcome, QuestionKind, Reason, Recommendation)
    for kind in (*kinds, SkillSource, Standing, Verdict):
        group = re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower()
        assert set(texts(language, "report")[group]) == set(kind)


@pytest.mark.parametrize("suffix", [".doc", ""])
def test_unknown_format_lists_the_known_ones(suffix):
    with pytest.raises(InputError, match=r"\.pdf, \.docx"):
        render_report(sample_report(), suffix)
