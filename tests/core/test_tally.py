import pytest

from dayjob.core.tally import Tally


def tally(scores, wins=0):
    counted = Tally()
    for index, score in enumerate(scores):
        counted.add(score, index < wins)
    return counted


def test_one_game_has_a_range_and_no_interval():
    one = tally([-4])
    assert (one.mean, one.lowest, one.highest, one.mean_interval()) == (-4, -4, -4, None)


@pytest.mark.parametrize(
    ("scores", "interval"), [([1, 3], (-10.706, 14.706)), (range(1, 11), (3.334, 7.666))]
)
def test_the_interval_of_the_mean_is_students(scores, interval):
    assert tally(scores).mean_interval() == pytest.approx(interval, abs=0.002)


def test_the_interval_of_the_wins_is_wilsons():
    assert tally([0] * 100, wins=40).win_interval() == pytest.approx((0.3094, 0.4980), abs=0.0002)
