"""`python -m tests.factory.test_rival` records the rival's answers for Factory Fun again."""

import random
from itertools import count, islice

import msgspec
import pytest

from dayjob.factory.build import check
from dayjob.factory.pieces import Supply
from dayjob.factory.position import read_attempt
from tests.support.floors import DATA, position
from tests.support.rival import rival_by_moves, rival_solve
from tests.support.small_floors import planted, small_fun_position, small_position

FUN_RECORDS = DATA / "fun-small.jsonl"

# 6: 3 red in at W, 2 yellow out at E, revenue 3.
# 15: 2 yellow in at W, 3 green out at NE, revenue 2.
# 34: 3 yellow in at W, 1 blue out at SE, revenue 5.
# 27: 1 red in at SE, 2 red out at NE, revenue 5.
# 41: 1 green in at NW, black out at SE, revenue 7.
PRESS = "c2 6/0, b2 red, d2 output/W"


def best_gain(machine, floor, before="", place=None, **more):
    given, _ = read_attempt(position(machine, "", before, floor=floor.split(), **more))
    answer = rival_solve(given, 30, place)
    assert answer.proven
    return answer.gain


def test_a_first_machine_pays_for_a_supply_and_a_reservoir():
    assert best_gain(6, "b2 c2 d2") == 1


def test_no_build_is_proven_where_the_machine_does_not_fit():
    assert best_gain(6, "b2 c2") is None
    assert best_gain(6, "b2 c2 d2", place=("b2", 0)) is None


def test_only_classic_limits_funds():
    assert best_gain(15, "b2 c2 d1", money=0) == 0
    assert best_gain(15, "b2 c2 d1", money=-1) is None
    assert best_gain(15, "b2 c2 d1", money=-1, edition="2021") == 0


def test_facing_ports_chain_if_the_output_is_enough():
    assert best_gain(15, "b2 c2 d2 e1", PRESS) == 2 - 1 + 2 * 3
    assert best_gain(34, "b2 c2 d2 d3", PRESS) is None


def test_a_machine_does_not_feed_itself():
    assert best_gain(27, "c2 c3 d2 d1", place=("c2", 0)) == 5 - 2


def test_a_spare_reservoir_keeps_an_old_junction():
    floor, before = "b2 c2 d2 e2 d3", "b2 red, d2 W-E-SE, e2 output/W"
    assert best_gain(6, floor, f"{before}, d3 output/NW", ("c2", 0)) == 3
    assert best_gain(6, floor, before, ("c2", 0)) == 2


def test_a_ring_keeps_an_old_junction():
    before = "b2 red, c2 W-E-NW, c1 SE-SW, e2 output/W"
    assert best_gain(6, "b2 c2 d2 e2 c1", before, ("d2", 0)) == 3


def test_a_detached_ring_feeds_nothing():
    before = "b2 E-NE, c1 SW-SE, c2 W-NW-E, e2 output/W"
    assert best_gain(6, "b2 c1 c2 d2 e2", before, ("d2", 0)) == 2


def test_one_network_may_keep_two_pipes_in_a_cell():
    before = "b2 red, c2 W-NW, c1 SE-E, d1 W-SW, c2 NE-E, e2 output/W"
    assert best_gain(6, "b2 c1 d1 c2 d2 e2", before, ("d2", 0)) == 3


@pytest.mark.parametrize(("edition", "gain"), [("classic", 5), ("2021", 7)])
def test_black_outputs_merge_only_in_2021(edition, gain):
    before = "c5 41/0, d4 green, c4 E-SE, c6 NW-E, d6 NW-W-E, e6 black/W"
    floor = "c5 d5 d4 c4 c6 d6 e6"
    assert best_gain(41, floor, before, ("d5", 0), edition=edition) == gain


@pytest.mark.parametrize("seed", range(12))
def test_a_planted_build_is_legal_and_no_better_than_the_best(seed):
    given, build = planted(random.Random(seed))
    verdict = check(given, build)
    assert verdict.legal
    if not isinstance(given.floor, str):
        assert rival_solve(given, 30).gain >= verdict.gain


def test_small_positions_repeat_and_are_proven():
    for seed in range(15):
        given = small_position(random.Random(seed))
        assert given == small_position(random.Random(seed))
        assert rival_solve(given, 30).proven


def fun_records():
    """Each position where a move or a second supply is of use, and some of the others."""
    for seed in count():
        given, _ = small_fun_position(random.Random(seed))
        if answers := rival_by_moves(given, 10):
            gains = [answer.gain for answer in answers]
            is_telling = len(set(gains)) > 1 or has_second_supply(answers[-1].build or ())
            if is_telling or seed % (12 if gains[-1] is None else 5) == 0:
                yield {"seed": seed, "position": given, "best_gains": gains}


def has_second_supply(build):
    colors = [piece.color for piece in build if type(piece) is Supply]
    return len(set(colors)) < len(colors)


if __name__ == "__main__":
    with FUN_RECORDS.open("wb", buffering=0) as file:
        for record in islice(fun_records(), 200):
            file.write(msgspec.json.encode(record) + b"\n")
