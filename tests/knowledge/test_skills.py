import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviewer.data import load_yaml
from interviewer.knowledge.skills import skill_label, skills_in
from interviewer.state_contract import Language, SkillSource


def names(text):
    return {skill.name for skill in skills_in(text, SkillSource.RESUME)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("C#, C++, ASP.NET, JavaScript", {"C#", "C++", "ASP.NET", "JavaScript"}),
        ("C#과 C++로 개발했고 .NET을 씁니다", {"C#", "C++", ".NET"}),
        ("자바스크립트와 파이썬을 사용했습니다", {"JavaScript", "Python"}),
        ("재고관리와 생산 계획을 맡았습니다", {"Inventory management", "Production planning"}),
        ("Languages: Go, R, C", {"Go", "R", "C"}),
        ("I wrote the service in Go.", {"Go"}),
        ("We moved the front end to React last year.", {"React"}),
        ("Spring으로 API를 만들었습니다", {"Spring"}),
        ("Excel", {"Excel"}),
        ("i mostly use python, react and k8s", {"Python", "React", "Kubernetes"}),
        ("HTML5, Python3, C++17, Node.js/Express", {"HTML", "Python", "C++", "Node.js", "Express"}),
        ("Wound care and month end close", {"Wound care", "Financial close"}),
        ("I have never used Kafka, but I ran RabbitMQ for years.", {"RabbitMQ"}),
        ("Redis는 써 봤지만 Kafka는 써 본 적 없습니다.", {"Redis"}),
        ("Kafka는 잘 모르지만 Redis는 운영했습니다.", {"Redis"}),
        ("I didn't know why it failed, so I read the Kafka logs.", {"Kafka"}),
        ("We chose Postgres instead of MongoDB.", {"PostgreSQL"}),
    ],
)
def test_skills_are_found_as_whole_terms(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "I go to work early and react quickly, and I excel in the spring.",
        "Go ahead. React to feedback calmly. Excel at teamwork.",
        "Intern, Spring 2021",
        "John R. Smith led R&D after the Series C round, with a plan C.",
        "I worked at American Express as head Chef.",
        "Add 5 ml of sap to the vat.",
        "자바칩 프라푸치노와 엑셀러레이터, C등급",
        "Write to java@example.com or see example.net",
        "I have never used Kafka.",
        "I have no hands-on experience with Docker or Kubernetes.",
        "I haven't really worked with Terraform.",
        "I would like to learn Python.",
        "Kafka는 써 본 적 없습니다",
        "엑셀은 사용해 보지 못했습니다.",
    ],
)
def test_ordinary_words_and_denials_show_no_skill(text):
    assert names(text) == set()


def test_quote_is_the_first_sentence_that_shows_the_skill():
    (skill,) = skills_in(
        "I never used SQL at school. At work I tuned SQL daily. SQL again.", SkillSource.ANSWER
    )
    assert (skill.quote, skill.source) == ("At work I tuned SQL daily.", SkillSource.ANSWER)


def test_every_term_of_the_lexicon_finds_its_own_skill():
    lexicon = load_yaml("skills.yaml")
    for name, aliases in (lexicon["tools"] | lexicon["practices"]).items():
        for term in (name, *aliases):
            assert names(f"Skills: {term}") == {name}, term


def test_kinds_of_work_have_a_korean_name_and_products_keep_theirs():
    assert skill_label("Inventory management", Language.KO) == "재고 관리"
    assert skill_label("Inventory management", Language.EN) == "Inventory management"
    assert skill_label("Python", Language.KO) == "Python"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(["Go", "C", "++", "자바", "는", " ", ",", ".", "\n", "İ", "SQL", "never "])))
def test_quotes_are_stretches_of_the_text(parts):
    text = "".join(parts)
    assert all(skill.quote in text for skill in skills_in(text, SkillSource.RESUME))
