"""The answers are right: against the record, against an independent model, and by symmetry."""

import random

import pytest
from msgspec.structs import replace

from dayjob.factory.box.grid import cell_at, coordinates
from dayjob.factory.box.pieces import BlackReservoir, Machine, OutputReservoir, Pipe
from dayjob.factory.checker.position import read_position
from dayjob.factory.checker.verdict import check
from dayjob.factory.solver.asking import Asking
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from tests.support.small_floors import planted, small_position
from tests.support.solver_cases import CHAIN, COMPONENTS, assert_sound, given, proved, recorded


def assert_best(position, best, **terms):
    solution = solve(position, Terms(**terms), mode="compiled")
    assert solution.proven, position
    assert_sound(position, solution, best)


@pytest.mark.parametrize("name", ["play", "untidy", "hard"])
def test_each_recorded_position_gets_its_best_gain(name):
    cases = recorded(name)
    assert cases
    for position, best in cases:
        assert_best(position, best)


def test_it_agrees_with_the_rival_on_small_floors():
    kinds = set()
    for case in proved("small"):
        assert_best(case["position"], case["best_gain"])
        kinds.add((case["position"].edition, case["best_gain"] is None))
    assert len(kinds) == 4, "each edition, with and without a build"


def test_it_agrees_with_the_rival_at_a_fixed_place():
    cases = proved("small-placed")
    for case in cases:
        at, turn = case["place"]
        assert_best(case["position"], case["best_gain"], at=at, turn=turn)
    assert sum(case["best_gain"] is not None for case in cases) > 10


def test_it_is_never_below_a_planted_build():
    for seed in range(60):
        position, build = planted(random.Random(seed))
        machine = next(p for p in build if type(p) is Machine and p not in position.pieces)
        there = solve(position, Terms(at=machine.at, turn=machine.turn))
        anywhere = solve(position)
        assert there.proven and anywhere.proven
        assert check(position, build).gain <= there.gain <= anywhere.gain, seed


def moved(position, sixths=0, letters=0, rows=0):
    """Turned clockwise about the middle of the floor, which goes to `m13`, and then shifted."""
    cells = sorted(position.edition_data.components.cells(position.floor))
    middle = coordinates(cells[len(cells) // 2])

    def cell(name):
        q, r = (mine - its for mine, its in zip(coordinates(name), middle, strict=True))
        for _ in range(sixths):
            q, r = -r, q + r
        return cell_at(12 + q + letters, 13 + r + rows)

    def side(name):
        return COMPONENTS.grid.turned(name, sixths)

    def piece(old):
        match old:
            case Machine():
                old = replace(old, turn=(old.turn + sixths) % 6)
            case Pipe():
                old = replace(old, sides=tuple(map(side, old.sides)))
            case OutputReservoir() | BlackReservoir():
                old = replace(old, inlet=side(old.inlet))
        return replace(old, at=cell(old.at))

    pieces = tuple(map(piece, position.pieces))
    return replace(position, floor=tuple(map(cell, cells)), pieces=pieces)


@pytest.fixture(scope="module")
def solved():
    small = [small_position(random.Random(seed)) for seed in range(200, 240)]
    large = [
        (position, best)
        for position, best in recorded("play", "untidy")[::5]
        if solve(position, Terms(work=100_000)).proven
    ]
    assert len(large) > 30
    return [*((position, solve(position).gain) for position in small), *large]


@pytest.mark.parametrize("sixths", range(1, 6))
def test_turning_the_floor_changes_no_gain(solved, sixths):
    for position, best in solved:
        assert_best(moved(position, sixths), best)


def test_shifting_the_floor_changes_no_gain(solved):
    rng = random.Random(0)
    for position, best in solved:
        assert_best(moved(position, 0, rng.randint(-4, 4), rng.choice([-4, 87, 900])), best)


def test_the_order_of_pieces_cells_and_sides_changes_no_gain(solved):
    rng = random.Random(0)

    def shuffled(items):
        return tuple(rng.sample(list(items), len(items)))

    for position, best in solved:
        cells = sorted(COMPONENTS.cells(position.floor))
        pieces = [
            replace(piece, sides=shuffled(piece.sides)) if type(piece) is Pipe else piece
            for piece in position.pieces
        ]
        assert_best(replace(position, floor=shuffled(cells), pieces=shuffled(pieces)), best)


@pytest.mark.parametrize(
    ("before", "floor", "at", "best"),
    [
        pytest.param(
            "b2 red, d2 W-E-SE, e2 output/W, d3 output/NW", "b2 c2 d2 e2 d3", "c2", 3, id="spare"
        ),
        pytest.param(
            "b2 red, c2 W-E-NW, c1 SE-SW, e2 output/W", "b2 c2 d2 e2 c1", "d2", 3, id="ring"
        ),
        pytest.param(
            "b2 E-NE, c1 SW-SE, c2 W-NW-E, e2 output/W", "b2 c1 c2 d2 e2", "d2", 2, id="dry ring"
        ),
        pytest.param(
            "b2 red, c2 W-NW, c1 SE-E, d1 W-SW, c2 NE-E, e2 output/W",
            "b2 c1 d1 c2 d2 e2",
            "d2",
            3,
            id="twice through a cell",
        ),
    ],
)
def test_needless_old_pieces_stay_where_that_is_cheaper(before, floor, at, best):
    assert_best(given(6, floor.split(), before), best, at=at, turn=0)


@pytest.mark.parametrize(("edition", "best"), [("classic", 5), ("2021", 7)])
def test_black_outputs_merge_only_in_2021(edition, best):
    before = "c5 41/0, d4 green, c4 E-SE, c6 NW-E, d6 NW-W-E, e6 black/W"
    floor = ["c5", "d5", "d4", "c4", "c6", "d6", "e6"]
    assert_best(given(41, floor, before, edition=edition), best, at="d5", turn=0)


@pytest.mark.parametrize("terms", [Terms(), Terms(margin=3)])
def test_the_checker_stops_an_illegal_build(monkeypatch, terms):
    whole = Asking.pieces
    monkeypatch.setattr(Asking, "pieces", lambda *args: whole(*args)[:-1])
    with pytest.raises(AssertionError, match=r"checker rejects.*open-end"):
        solve(read_position(CHAIN), terms)


def test_the_checker_stops_a_legal_build_that_is_priced_wrongly(monkeypatch):
    write = Asking.write

    def write_a_wrong_bonus(asking, question):
        write(asking, question)
        question.bonus_per_dot += 1

    monkeypatch.setattr(Asking, "write", write_a_wrong_bonus)
    with pytest.raises(AssertionError, match=r"checker rejects the solver's build: \[\]"):
        solve(read_position(CHAIN))
