import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviewer.text.sentences import split_sentences, split_speech


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee came at 9 a.m. and paid $3.50.", "Then we left!"],
        ["1. Use a cache, e.g. Redis.", "It helps."],
        ["확인이 필요 없었어요", "바로 보냈습니다", "끝."],
    ],
)
def test_sentences_are_found(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_run_on_speech_is_cut_at_a_joint():
    first, second = (
        "i walked along the road " * 7 + "to work",
        "and then i rang the depot " + "once more " * 14,
    )
    assert split_speech(f"{first} {second}") == [first, second.strip()]


@given(
    st.lists(st.sampled_from(["word ", "그래서 ", "했어요 ", ". ", "\n", "x" * 200, "가" * 70]), max_size=60)
)
def test_speech_is_cut_into_short_exact_stretches_and_nothing_is_lost(parts):
    text = "".join(parts)
    stretches = split_speech(text)
    assert all(each in text and 0 < len(each.encode()) <= 280 for each in stretches)
    assert "".join("".join(stretches).split()) == "".join(text.split())
