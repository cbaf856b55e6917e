"""What Factory Fun adds to the search: two-square machines, bonus supplies and moves."""

import random

import pytest

from dayjob.factory.box.pieces import Supply
from dayjob.factory.checker.position import read_attempt, read_position
from dayjob.factory.checker.verdict import check
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from tests.support.fun_cases import LEGAL
from tests.support.small_floors import planted
from tests.support.solver_cases import CHAIN, assert_sound, given, has_room, proved, untimed


@pytest.fixture(scope="module")
def recorded():
    cases = [(each["position"], each["best_gains"]) for each in proved("fun-small")]
    cases = [case for case in cases if has_room(case[0])]
    assert len(cases) > 150
    return cases


def fun(machine, floor, before, **more):
    return given(machine, floor.split(), before, game="factory-fun", **more)


@pytest.mark.parametrize("moves", [0, 1, 2])
def test_it_agrees_with_what_the_rival_proved(recorded, moves):
    for position, gains in recorded:
        solution = solve(position, Terms(moves=moves))
        assert solution.proven and solution.unmoved.proven
        assert_sound(position, solution, gains[moves])
        assert solution.unmoved.gain == gains[0]
        if solution.build:
            assert len(check(position, solution.build).moved) <= moves
            assert (solution.build == solution.unmoved.build) == (gains[moves] == gains[0])


def test_it_agrees_with_the_rival_at_a_fixed_place():
    moved = 0
    for case in proved("fun-placed"):
        at, turn = case["place"]
        solution = solve(case["position"], Terms(at=at, turn=turn))
        assert solution.proven
        assert_sound(case["position"], solution, case["best_gain"])
        moved += solution.gain != solution.unmoved.gain
    assert moved


def test_it_is_never_below_a_planted_or_worked_build():
    builds = [planted(random.Random(seed), "factory-fun") for seed in range(20)]
    builds += [read_attempt(case) for case, *_ in LEGAL.values()]
    for position, build in builds:
        if has_room(position):
            verdict = check(position, build)
            # Any build will do, and most come long before the proof.
            for work in 100_000, 3_000_000:
                terms = Terms(least_gain=verdict.gain, moves=len(verdict.moved), work=work)
                if (solution := solve(position, terms)).build:
                    break
            assert solution.gain >= verdict.gain


def test_a_search_that_is_cut_short_proves_nothing_of_moves_but_may_of_the_rest(recorded):
    seen = set()
    for position, gains in recorded[::3]:
        whole = solve(position).work
        for work in 0, whole // 8, whole // 2, whole - 50:
            solution = solve(position, Terms(work=max(0, work)))
            assert_sound(position, solution, gains[2])
            assert not solution.unmoved.proven or solution.unmoved.gain == gains[0]
            seen.add((solution.unmoved.proven, solution.proven))
    assert {(False, False), (True, False)} <= seen and (False, True) not in seen


def test_moves_are_searched_alike_in_plain_python(recorded):
    terms = Terms(work=6000)
    cases = [each for each, gains in recorded if solve(each, terms).gain not in (None, gains[0])]
    assert len(cases) >= 3
    for position in cases[:3]:
        compiled, python = (solve(position, terms, mode=mode) for mode in ("compiled", "python"))
        assert untimed(compiled) == untimed(python)


def test_a_move_must_be_paid_for():
    """The Superseal leaves no room for the new machine until it goes to one end."""
    floor = "a2 b2 c2 d2 e2 f2 g2 h2"
    before = "d2 29/0, c2 green, f2 black/W"
    # The Juice Squeezer earns 5. The move costs 2, and four supplies and reservoirs 1 each.
    assert solve(fun(43, floor, before, money=2)).gain == -1
    poor = solve(fun(43, floor, before, money=1))
    assert (poor.gain, poor.proven) == (None, True)


def test_the_new_machine_cannot_take_the_very_place_of_its_twin():
    """To the checker, the twin would have stayed, and the new machine would be elsewhere."""
    position = fun(29, "a1 b1 c1 d1 a2 b2 c2 d2", "b1 29/0, a1 green, d1 black/W")
    assert solve(position, Terms(at="b2")).gain == 4
    solution = solve(position, Terms(at="b1"))
    assert (solution.gain, solution.proven) == (None, True)


def test_an_old_supply_stays_to_close_the_end_of_an_old_junction():
    before = "b2 22/0, a2 N-S-E, a1 red, a3 red, c1 output/S"
    position = fun(29, "a1 a2 a3 b2 c2 c1 a5 b5 c5 d5", before)
    solution = solve(position)
    assert (solution.gain, solution.proven) == (4, True)
    assert {Supply("a1", "red"), Supply("a3", "red")} < set(solution.build)


def test_a_supply_of_any_colour_goes_where_it_is_needed_most():
    """The new machine's island needs a second blue, so the old T loses its second orange."""
    before = "b2 16/0, b1 blue, b3 N-W-E, a3 orange, c3 orange, d2 output/W"
    position = fun(25, "b1 b2 c2 d2 a3 b3 c3 b5 c5 d5 b6", before)
    solution = solve(position, Terms(moves=0))
    assert (solution.gain, solution.proven) == (2, True)


def test_machines_that_never_move_have_no_second_answer():
    assert solve(read_position(CHAIN), Terms(moves=2)).unmoved is None
