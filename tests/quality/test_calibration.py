import pytest

from interviewer.errors import InputError
from interviewer.quality.calibration import calibrate


def test_figures_match_a_worked_example():
    result = calibrate([("a", 0, 1), ("b", 0.5, 3), ("c", 1, 5), ("d", 0, 5), ("e", None, 2)], scale=(1, 5))
    assert (result.n, result.unassessed) == (5, 0.2)
    assert result.confusion == ((1, 0, 0), (0, 1, 0), (1, 0, 1))
    assert result.pearson == pytest.approx(5 / 11)
    assert result.kappa == pytest.approx(5 / 13)
    assert [pair.id for pair in result.worst] == ["d"]
    assert "Pearson r: 0.45" in result.summary()


@pytest.mark.parametrize("pairs", [[], [("a", 1, 1)], [("a", 0.1, 0.1)] * 3])
def test_undefined_figures_are_none(pairs):
    result = calibrate(pairs)
    assert (result.pearson, result.kappa) == (None, None)
    assert "undefined" in result.summary()


@pytest.mark.parametrize("human", [4, float("nan")])
def test_score_off_the_scale_is_refused(human):
    with pytest.raises(InputError, match=r"Row a.*scale"):
        calibrate([("a", 0.5, human)])
