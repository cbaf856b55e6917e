"""A fixed place, a least gain and a margin."""

import random
from itertools import product

import pytest
from msgspec.structs import replace

from dayjob.core.errors import Unreadable
from dayjob.factory.box.pieces import Machine
from dayjob.factory.checker.position import read_position
from dayjob.factory.checker.verdict import check
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from tests.support.fun_cases import fun
from tests.support.small_floors import small_position
from tests.support.solver_cases import COMPONENTS, assert_sound, given, recorded


def cells_of(position):
    return sorted(COMPONENTS.cells(position.floor))


@pytest.fixture(scope="module")
def surveys():
    """Positions, each with the best gain of every place and turn that has a build."""
    positions = [small_position(random.Random(seed)) for seed in range(300, 330)]
    positions += [position for position, _ in recorded("play")[:3]]
    found = []
    for position in positions:
        gains = {}
        for at, turn in product(cells_of(position), range(6)):
            solution = solve(position, Terms(at=at, turn=turn))
            assert solution.proven
            if solution.build:
                assert Machine(at, position.machine, turn) in solution.build
                gains[at, turn] = solution.gain
        found.append((position, gains))
    assert sum(len(set(gains.values())) > 2 for _, gains in found) > 5
    return found


def assert_best_of(gains, position, **terms):
    solution = solve(position, Terms(**terms))
    assert solution.proven and not solution.placements
    assert_sound(position, solution, max(gains, default=None))


def test_the_best_build_is_that_of_the_best_place(surveys):
    for position, gains in surveys:
        assert_best_of(gains.values(), position)


def test_a_cell_or_a_turn_may_be_fixed_alone(surveys):
    for position, gains in surveys:
        for at in cells_of(position):
            assert_best_of([gains[place] for place in gains if place[0] == at], position, at=at)
        for turn in range(6):
            turned = [gains[place] for place in gains if place[1] == turn]
            assert_best_of(turned, position, turn=turn)


@pytest.mark.parametrize("at", ["z99", "e4", "c2"], ids=["off the floor", "pillar", "a machine"])
def test_a_cell_that_is_not_free_has_no_build(at):
    assert_best_of([], given(15, "A1", "c2 6/0"), at=at)


def test_a_least_gain_hides_only_what_is_below_it(surveys):
    for position, gains in surveys:
        best = max(gains.values(), default=0)
        for least in (-1000, best - 1, best, best + 1, 1000):
            enough = [gain for gain in gains.values() if gain >= least]
            assert_best_of(enough, position, least_gain=least)


@pytest.mark.parametrize("margin", [0, 1, 3, 1000])
def test_a_margin_lists_exactly_the_places_that_come_so_close(surveys, margin):
    for position, gains in surveys:
        best = max(gains.values(), default=None)
        solution = solve(position, Terms(margin=margin))
        assert solution.proven
        assert_sound(position, solution, best)
        listed = [((each.at, each.turn), each.gain) for each in solution.placements]
        assert sorted(listed) == sorted(item for item in gains.items() if item[1] >= best - margin)
        assert listed == sorted(listed, key=lambda item: -item[1])
        for each in solution.placements:
            verdict = check(position, each.build)
            assert (verdict.faults, verdict.gain) == ([], each.gain)
            assert Machine(each.at, position.machine, each.turn) in each.build


def test_a_margin_heeds_the_other_terms(surveys):
    for position, gains in surveys:
        least = max(gains.values(), default=0) - 2
        solution = solve(position, Terms(margin=1000, least_gain=least, turn=1))
        wanted = {at: gain for (at, turn), gain in gains.items() if turn == 1 and gain >= least}
        assert {each.at: each.gain for each in solution.placements} == wanted


def test_a_margin_cut_short_overrates_no_place_and_claims_no_proof(surveys):
    for position, gains in surveys:
        work = solve(position, Terms(margin=1000)).work
        for tenths in range(1, 11):
            solution = solve(position, Terms(margin=1000, work=work * tenths // 10))
            assert_sound(position, solution, max(gains.values(), default=None))
            listed = {(each.at, each.turn): each.gain for each in solution.placements}
            assert all(gain <= gains[place] for place, gain in listed.items())
            assert listed == gains or not solution.proven


@pytest.mark.parametrize("machine", [32, 33])
def test_no_placement_has_a_better_build_than_it_was_proven_to(machine):
    """A build found in one probe once ruled out the other probe's side, and its better scheme."""
    positions = [position for position, _ in recorded("play", "untidy")]
    compared = 0
    for position in positions[2::8] + positions[259:262]:
        position = replace(position, machine=machine)
        solution = solve(position, Terms(margin=6, work=2_000_000))
        for each in solution.placements if solution.proven else ():
            better = solve(position, Terms(at=each.at, turn=each.turn, least_gain=each.gain + 1))
            assert (better.build, better.proven) == (None, True)
            compared += 1
    assert compared > 300


def test_a_wide_margin_is_cut_short_when_time_is_up_and_is_then_unproven(monkeypatch):
    position = given(6)
    whole = solve(position, Terms(margin=1000))
    monkeypatch.setattr("dayjob.factory.solver.solving._GRACE_SECONDS", 0)
    cut = solve(position, Terms(margin=1000, seconds=0))
    assert whole.proven and len(whole.placements) > 1
    assert (cut.proven, cut.gain, cut.placements) == (False, whole.gain, whole.placements[:1])


def test_a_turn_that_squares_lack_is_refused():
    position = read_position(fun(29, ""))
    with pytest.raises(Unreadable, match="turn: there is no turn 4"):
        solve(position, Terms(turn=4))
