"""CP-SAT's model is right, and its recorded answers are what it says today."""

import math
import random
from itertools import combinations, product

import pytest

from dayjob.factory.box.grid import Edge
from dayjob.factory.box.pieces import BlackReservoir, Machine, OutputReservoir, Pipe, Supply
from dayjob.factory.checker.networks import parts_of
from dayjob.factory.checker.position import read_attempt
from dayjob.factory.checker.verdict import check
from tests.support.floors import position
from tests.support.rival import rival_by_moves, rival_solve
from tests.support.rival_answers import fun_small
from tests.support.small_floors import planted, small_fun_position, small_position
from tests.support.solver_cases import proved

# 6: 3 red in at W, 2 yellow out at E, revenue 3.
# 15: 2 yellow in at W, 3 green out at NE, revenue 2.
# 34: 3 yellow in at W, 1 blue out at SE, revenue 5.
# 27: 1 red in at SE, 2 red out at NE, revenue 5.
# 41: 1 green in at NW, black out at SE, revenue 7.
PRESS = "c2 6/0, b2 red, d2 output/W"


def best_gain(machine, floor, before="", place=None, **more):
    given, _ = read_attempt(position(machine, "", before, floor=floor.split(), **more))
    answer = rival_solve(given, math.inf, place)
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
        assert rival_solve(given, math.inf).gain >= verdict.gain


def test_small_positions_repeat_and_are_proven():
    for seed in range(15):
        given = small_position(random.Random(seed))
        assert given == small_position(random.Random(seed))
        assert rival_solve(given, math.inf).proven


# Factory Fun's machines. Unturned, inputs are on the western square and outputs on the eastern.
# 22: 3 red in at W, 1 blue out at N, revenue 3, and a red supply.
# 41: 3 blue in at W, 2 red out at E, revenue 3.
# 43: 2 orange in at W, 1 orange out at E, revenue 5.
# 35: 3 orange in at W, 3 green out at E, revenue 1.
# 52: 2 green in at W, 3 blue out at E, revenue 2.
# 29: 2 green in at W, black out at E, revenue 6.
# 16: 1 blue in at N, 1 orange in at S, 1 red out at E, revenue 5, and a supply of any colour.
ROW = "a1 b1 c1 d1 e1 f1"


def fun_gains(machine, floor, before, money=10):
    """The best gains with up to 0, 1 and 2 moves, on which the rival and brute force agree."""
    given = position(machine, "", before, floor=floor.split(), money=money, game="factory-fun")
    return agreed_gains(read_attempt(given)[0])


def agreed_gains(given):
    gains = [answer.gain for answer in rival_by_moves(given, math.inf)]
    assert gains == brute_force(given)
    return gains


def test_a_machine_moves_over_old_pieces_to_make_room():
    before = "b1 green, c1 52/0, e1 output/W"
    assert fun_gains(41, ROW, before) == [None, 14, 14]
    assert fun_gains(41, ROW, "a1 green, b1 W-E, c1 52/0, e1 output/W") == [None, 15, 15]


def test_moves_are_paid_from_funds_that_stay_above_nothing():
    before = "b1 green, c1 52/0, e1 output/W"
    assert fun_gains(41, ROW, before, money=2) == [None, 14, 14]
    assert fun_gains(41, ROW, before, money=1) == [None, None, None]


def test_two_machines_move_into_each_others_places():
    before = "b1 52/0, d1 35/0, a1 orange"
    assert fun_gains(41, f"{ROW} g1 h1", before) == [None, None, 3 - 2 * 2 - 1 + 5 * 5]


def test_a_twin_in_the_old_place_is_no_move():
    assert fun_gains(29, "a1 b1 c1 d1 e1 f1 g1", "a1 black/E, c1 29/2, d1 green") == [5, 5, 5]


def test_a_bonus_supply_feeds_a_network_apart():
    before = "a1 red, b1 4/0, c2 output/N"
    assert fun_gains(22, "a1 b1 c1 c2 a5 b5 c5 c4", before) == [1, 1, 1]
    assert fun_gains(4, "a1 b1 c1 c2 a5 b5 c5 c6", before) == [None, None, None]


def test_a_bonus_of_any_colour_is_one_supply():
    floor, before = "b1 b2 b3 c2 d2 a5 b5 c5 d5", "b1 blue, b2 16/0, b3 orange, d2 output/W"
    assert fun_gains(43, floor, before) == [3, 3, 3]
    assert fun_gains(41, floor, before) == [1, 1, 1]
    assert fun_gains(34, "b1 b2 b3 c2 d2 b5 b6 b7 c6 d6", before) == [None, None, None]


def test_a_second_supply_keeps_an_old_junction():
    before = "a2 red, b2 W-E-N, b1 red, d1 output/S"
    assert fun_gains(22, "a2 b1 b2 c2 d2 d1", before) == [3, 3, 3]


def test_one_new_supply_closes_two_old_junctions():
    before = "a1 red, b1 W-E-S, c1 W-S, c2 N-W-E, e1 output/S"
    assert fun_gains(22, "a1 b1 c1 b2 c2 d2 e2 e1", before) == [2, 2, 2]


@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_with_brute_force_on_tiny_floors(seed):
    agreed_gains(small_fun_position(random.Random(seed), most_cells=9)[0])


@pytest.mark.parametrize("seed", range(6))
def test_a_small_fun_floor_is_legal_and_its_planted_build_no_better_than_the_best(seed):
    given, build = small_fun_position(random.Random(seed))
    assert {fault.code for fault in check(given, given.pieces).faults} == {"wrong-machine"}
    if build:
        verdict = check(given, build)
        assert verdict.legal
        assert rival_solve(given, math.inf, moves=0).gain >= verdict.gain


def test_the_first_record_is_made_again():
    assert next(fun_small(math.inf)) == proved("fun-small")[0]


@pytest.mark.parametrize("name", ["small", "small-placed", "fun-placed"])
def test_some_recorded_answers_are_given_again(name):
    for case in proved(name)[::12]:
        place = case["place"] and tuple(case["place"])
        answer = rival_solve(case["position"], math.inf, place)
        assert (answer.proven, answer.gain) == (True, case["best_gain"])


def brute_force(given):
    """The best gains with up to 0, 1 ... moves, from every way to fill the floor."""
    edition, components = given.edition_data, given.edition_data.components
    grid, floor = components.grid, components.cells(given.floor)
    ids = [*(piece.id for piece in given.pieces if type(piece) is Machine), given.machine]
    inputs = [port for number in ids for port in components.machines[number].inputs]
    taken = {color for port in inputs for color in port.colors}
    made = {
        c for number in ids for port in components.machines[number].outputs for c in port.colors
    }
    most_bonus = edition.bonus_per_dot * sum(port.amount for port in inputs if port.colors & made)
    lasting = {"stock", "color", "supply-mix", "shared-black", "loop", "funds", "machine-moved"}
    best = [None] * (edition.movable_machines + 1)

    def openings(pieces):
        parts = [part for piece in pieces for part in parts_of(components, piece)]
        return {edge: part.role for part in parts for edge in part.openings}

    def fillings(cell):
        shapes = [sides for ends in (2, 3, 4) for sides in combinations(grid.sides, ends)]
        pipes = [Pipe(cell, sides) for sides in shapes]
        pairs = [two for two in combinations(pipes, 2) if not {*two[0].sides} & {*two[1].sides}]
        ends = [Supply(cell, color) for color in sorted(taken)]
        ends += [kind(cell, s) for kind in (OutputReservoir, BlackReservoir) for s in grid.sides]
        return [(each, openings(each)) for each in ((), *zip(pipes + ends), *pairs)]

    def fill(pieces, opened, empty):
        if any(
            role != "supply" and across[edge] not in opened and across[edge].at not in empty
            for edge, role in opened.items()
        ):
            return
        verdict = check(given, pieces)
        moves = len(verdict.moved)
        if any(fault.code in lasting for fault in verdict.faults):
            return
        at_most = verdict.gain - verdict.bonus + most_bonus
        if best[moves] is not None and at_most <= best[moves]:
            return
        if empty:
            for more, more_opened in choices[empty[0]]:
                fill(pieces + more, opened | more_opened, empty[1:])
        elif verdict.legal:
            best[moves:] = [
                verdict.gain if old is None else max(old, verdict.gain) for old in best[moves:]
            ]

    def places(number):
        machines = [Machine(cell, number, turn) for cell in sorted(floor) for turn in range(4)]
        machines = [each for each in machines if floor.issuperset(components.covered(each))]
        return [each for each in machines if all(across[e].at in floor for e in openings([each]))]

    across = {Edge(c, side): grid.across(Edge(c, side)) for c in floor for side in grid.sides}
    choices = {cell: fillings(cell) for cell in floor}
    for machines in product(*map(places, ids)):
        covered = [cell for machine in machines for cell in components.covered(machine)]
        if len(set(covered)) == len(covered):
            fill(machines, openings(machines), sorted(floor.difference(covered)))
    return best
