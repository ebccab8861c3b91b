from hypothesis import given
from hypothesis import strategies as st

from interviewer.agents.report_writer.totals import Mark, add_up, recommend
from tests.interviews import kit

KIT = kit()
SCORES = st.lists(st.none() | st.floats(0, 1), min_size=4, max_size=4)


def totals(scores, of=KIT):
    return add_up(of, [Mark(q.competency, score) for q, score in zip(of.questions, scores, strict=True)])


def test_weights_are_shared_among_a_competencys_questions():
    found = totals([1, 0.5, 0, 0.5])
    assert (found.total, found.coverage, found.competencies) == (55, 1, {"Service": 0.75, "Security": 0.25})
    assert (found.interval.low, found.interval.high) == (20.9, 89.1)


def test_unknown_lowers_coverage_and_zero_lowers_the_total():
    unknown, zero = totals([1, 1, 1, None]), totals([1, 1, 1, 0])
    assert (unknown.total, unknown.coverage, zero.total, zero.coverage) == (100, 0.8, 80, 1)
    assert totals([None] * 4).total is None


@given(SCORES)
def test_total_lies_among_its_scores_and_within_its_interval(scores):
    found, known = totals(scores), [score for score in scores if score is not None]
    assert (found.total is None) == (not known)
    if known:
        assert 100 * min(known) - 0.06 <= found.total <= 100 * max(known) + 0.06
        assert found.interval.low <= found.total <= found.interval.high
        assert found.interval.low < found.interval.high


@given(st.lists(st.floats(0, 1), min_size=4, max_size=4), st.integers(0, 3))
def test_skipping_never_raises_the_total(scores, skipped):
    assert (
        totals([0 if n == skipped else score for n, score in enumerate(scores)]).total <= totals(scores).total
    )


def test_recommendation_follows_thresholds_minimums_and_completeness():
    strict = KIT.replace(competencies=[KIT.competencies[0], KIT.competencies[1].replace(minimum=0.6)])
    uneven = totals([1, 1, 0.5, 0.5])
    assert recommend(KIT, uneven, complete=True) == "advance"
    assert recommend(strict, uneven, complete=True) == "hold"
    assert recommend(KIT, uneven, complete=False) == "insufficient_evidence"
    assert recommend(KIT, totals([0.5] * 4), complete=True) == "hold"
    assert recommend(KIT, totals([0.4] * 4), complete=True) == "do_not_advance"
