import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviewer.knowledge.chunks import pieces


def cut(document):
    return [(piece.heading, piece.text) for piece in pieces(document)]


@pytest.mark.parametrize(
    "heading", ["## Benefits", "**Benefits**", "[Benefits]", "■ Benefits", "Benefits:", "Benefits"]
)
def test_list_is_kept_whole_and_by_bullet_under_its_heading(heading):
    assert cut(f"{heading}\n\n* Free lunch\n* 25 days of leave") == [
        ("Benefits", "Free lunch"),
        ("Benefits", "25 days of leave"),
        ("Benefits", "- Free lunch\n- 25 days of leave"),
    ]


def test_wrapped_lines_and_links_become_one_plain_sentence():
    text = "Learn more about the benefits of working at\n[Acme](a) and\n[**Bolt**](b).\n![logo](c)"
    assert cut(text) == [("", "Learn more about the benefits of working at Acme and Bolt.")]


def test_answer_of_an_faq_stands_under_its_question():
    assert cut("Q. 주차가 되나요?\nA. 네, 무료입니다.\n\nQ. 점심은요?\nA. 제공합니다.") == [
        ("주차가 되나요?", "네, 무료입니다."),
        ("점심은요?", "제공합니다."),
    ]
    assert cut("Can I park?\nYes, for free.") == [("Can I park?", "Yes, for free.")]


def test_label_does_not_head_the_paragraphs_after_its_own():
    assert cut("# Facts\n**Schedule:**\nFull time.\n\nWe pay monthly.") == [
        ("Facts / Schedule", "Full time."),
        ("Facts", "We pay monthly."),
    ]


def test_labelled_lines_stay_apart():
    lines = ["근무지: 서울특별시 강남구 테헤란로 123 가나다빌딩 15층 본사 사무실", "근무 시간: 09:00~18:00"]
    assert cut("\n".join(lines)) == [("", line) for line in lines]


def test_long_paragraph_is_cut_between_sentences():
    sentences = [f"Rule number {number} applies to everyone here." for number in range(40)]
    found = [piece.text for piece in pieces(" ".join(sentences))]
    assert " ".join(found) == " ".join(sentences)
    assert all(text.endswith(".") and len(text) <= 500 for text in found)


@given(st.text("aB가 \n#*-:?.|[]()Q1", max_size=80))
def test_any_text_gives_only_pieces_with_words(document):
    assert all(piece.text.strip() for piece in pieces(document))


def test_long_run_of_spaces_after_a_mark_is_one_space():
    assert cut("■" + " " * 400_000 + "Pay: monthly") == [("", "Pay: monthly")]
