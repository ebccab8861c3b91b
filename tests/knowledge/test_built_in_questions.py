import json
import re
from collections import Counter
from pathlib import Path

import pytest

from interviewer.data import texts
from interviewer.knowledge.entry import built_in
from interviewer.knowledge.lawful import unlawful
from interviewer.state_contract import Language, QuestionKind
from interviewer.text.script import language_of

WORDINGS = [(entry, language, entry.wordings[language]) for entry in built_in() for language in Language]


def spoken(wording):
    return (wording.question, wording.rephrased, *(criterion.probe for criterion in wording.criteria))


def test_bank_has_two_hundred_distinct_questions():
    assert len({entry.id for entry in built_in()}) == len(built_in()) >= 200
    assert len({wording.question for _, _, wording in WORDINGS}) == len(WORDINGS)


def test_every_occupational_field_has_knowledge_and_situational_questions():
    kinds = Counter((entry.field, entry.kind) for entry in built_in())
    for field in {entry.field for entry in built_in()} - {"general"}:
        assert kinds[field, QuestionKind.KNOWLEDGE] >= 2, field
        assert kinds[field, QuestionKind.SITUATIONAL] >= 1, field


def test_each_general_competency_has_a_choice_of_questions():
    counts = Counter(entry.competency_key for entry in built_in() if entry.field == "general")
    assert len(counts) >= 8
    assert min(counts.values()) >= 2


def test_every_question_is_complete_in_both_languages():
    for entry, language, wording in WORDINGS:
        fewest, most = (1, 2) if entry.kind is QuestionKind.EXPERIENCE else (2, 4)
        assert fewest <= len(wording.criteria) <= most, entry.id
        assert len(wording.criteria) == len(entry.en.criteria), entry.id
        assert wording.topic and wording.keywords and all(spoken(wording)), entry.id
        assert {language_of(text) for text in spoken(wording)} == {language}, entry.id
        assert entry.competency_key in texts(language, "bank")["competencies"], entry.id


def test_criteria_are_short_single_statements_that_no_probe_gives_away():
    for entry, _, wording in WORDINGS:
        for criterion in wording.criteria:
            assert len(criterion.text.split()) <= 13, entry.id
            assert not re.search(r"\b(and|or)\b|,|;", criterion.text), entry.id
            assert criterion.probe.endswith("?"), entry.id
            assert all(criterion.text[:-2].lower() not in text.lower() for text in spoken(wording)), entry.id


def test_everything_that_is_asked_is_lawful():
    asked = [text for _, _, wording in WORDINGS for text in spoken(wording)]
    assert [text for text in asked if unlawful(text, Language.EN)] == []


@pytest.mark.parametrize("language", Language)
def test_every_knowledge_question_has_frozen_answers(language):
    lines = (Path(__file__).parents[2] / "benchmarks/bank_answers.jsonl").read_text("utf-8").splitlines()
    answered = {row["id"] for row in map(json.loads, lines) if row["language"] == language}
    assert answered == {entry.id for entry in built_in() if entry.kind is not QuestionKind.EXPERIENCE}
