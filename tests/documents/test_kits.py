import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviewer.documents import Upload
from interviewer.documents.kits import kit_from_yaml, kit_to_yaml, read_kit
from interviewer.errors import InputError
from interviewer.state_contract import Criterion, Language, Origin, Persona

SHORT = """\
title: 바리스타
skills: [no, 3.10]
competencies:
- {name: 응대, weight: 2}
questions:
- text: 화난 손님을 어떻게 응대하시겠어요?
  kind: situational
  competency: 응대
  criteria:
  - 끝까지 듣는다.
  - {text: 사과한다., probe: "첫마디는 무엇인가요?"}
- {id: q1, text: 오픈 준비를 설명해 주세요., kind: knowledge, competency: 응대, criteria: [청소한다.]}
must_haves:
- text: 주말 근무가 가능하신가요?
notes:
"""


def test_what_a_short_file_leaves_out_is_filled_in():
    kit = read_kit(Upload("kit.yaml", SHORT.encode("cp949")))
    assert kit.language is kit.questions[0].language is Language.KO
    assert [question.id for question in (*kit.questions, *kit.must_haves)] == ["q2", "q1", "m1"]
    assert kit.must_haves[0].origin is Origin.MUST_HAVE
    assert kit.skills == ("no", "3.10")
    written = kit_to_yaml(kit)
    assert "  - 끝까지 듣는다.\n" in written and "origin" not in written and written.count("language") == 1


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text() | st.sampled_from(["null", "~", "yes", "a: b", "1e3", "=", "<<"]), st.floats(1e-9, 1e20))
def test_a_kit_comes_back_as_it_was(words, weight):
    kit = kit_from_yaml(SHORT, "kit.yaml")
    question = kit.questions[0].replace(topic=words, criteria=(Criterion(text=f"a{words}", weight=weight),))
    kit = kit.replace(questions=(question,), notes=(words,), persona=Persona(tone=words), version=3)
    assert kit_from_yaml(kit_to_yaml(kit), "kit.yaml") == kit


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SHORT.replace("  kind: sit", "  knid: sit"), "questions > item 1 > knid.*'kind'"),
        (SHORT.replace("weight: 2", "weight: heavy"), "competencies > item 1 > weight"),
        (SHORT.replace("  competency: 응대", "  competency: 청소"), "no competency is named '청소'"),
        (SHORT + "title: again", "line 16 repeats 'title'"),
        ("title: a: b", "line 1 is not valid YAML"),
        ("a: &a [x, x]\nb: [*a, *a]", "aliases"),
        ("[" * 5000, "deep nesting"),
        ("- just a list", "not a kit"),
        ("#" * 1_100_000, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_gets_one_line_that_names_the_place(text, cause):
    with pytest.raises(InputError, match=f"^Cannot read kit.yaml: .*{cause}") as raised:
        kit_from_yaml(text, "kit.yaml")
    assert "\n" not in str(raised.value)
