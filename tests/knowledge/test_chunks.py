import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviewer.documents import Upload, pasted, read_document
from interviewer.knowledge.chunks import pieces


def cut(document):
    return [(piece.heading, piece.text) for piece in pieces(document)]


@pytest.mark.parametrize("heading", ["## Benefits", "**Benefits**", "[Benefits]", "Benefits:", "Benefits"])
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


@pytest.mark.parametrize("mark", "■□▣▶◆◇◎★●○")
@pytest.mark.parametrize("suffix", [".txt", ".md", ".html"])
def test_bullet_that_a_file_uses_for_headings_makes_headings(mark, suffix):
    lines = [f"{mark} 사내 식당", "- 중식 제공", f"{mark}재택근무 {mark}", "주 2회까지 가능합니다."]
    text = "".join(f"<p>{line}</p>" for line in lines) if suffix == ".html" else "\n\n".join(lines)
    assert cut(read_document(Upload(f"guide{suffix}", text.encode())).text) == [
        ("사내 식당", "중식 제공"),
        ("재택근무", "주 2회까지 가능합니다."),
    ]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Perks\n■ Free lunch\n■ Gym\nAsk us.", "Perks\n- Free lunch\n- Gym\nAsk us."),
        ("● Food\n  ○ Lunch\n● Sport\n  ○ Gym", "- Food\n  - Lunch\n- Sport\n  - Gym"),
        ("□ Perks\n○ Lunch\n○ Gym\n□ Hours\n○ 9 to 5", "## Perks\n- Lunch\n- Gym\n## Hours\n- 9 to 5"),
    ],
)
def test_bullet_that_a_file_uses_for_lists_makes_items(typed, read):
    assert pasted(typed).text == read


def test_section_in_one_line_does_not_stand_under_the_heading_above():
    assert cut(pasted("■ 주요업무\n- 식사 보조\n■ 급여: 월 250만원").text) == [
        ("주요업무", "식사 보조"),
        ("", "급여: 월 250만원"),
    ]


def test_marked_line_with_nothing_below_it_is_kept_as_text():
    found = cut(pasted("■ Food\n- Free lunch\n■ No dress code\n■ Leave\n- 25 days").text)
    assert [text for _, text in found] == ["Free lunch", "No dress code", "25 days"]


def test_numbered_line_above_prose_is_a_heading_but_the_end_of_a_list_is_not():
    assert cut("1. Parking\nThe garage is free.\n\n2. Meals\nLunch is provided.") == [
        ("Parking", "The garage is free."),
        ("Meals", "Lunch is provided."),
    ]
    assert ("", "Offer") in cut("1. Interview\n2. Offer\n\nWe reply within a week.")
