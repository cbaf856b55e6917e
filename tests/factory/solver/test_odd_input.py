"""However odd the input, the answer is honest or a clear refusal, and no table is overrun."""

import math
import random

import pytest

from dayjob.core.errors import Unreadable
from dayjob.factory.box.grid import Edge
from dayjob.factory.checker.position import MAX_MONEY
from dayjob.factory.checker.verdict import check
from dayjob.factory.solver.search import limits
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from tests.support.floors import pieces
from tests.support.rival import rival_solve
from tests.support.solver_cases import (
    COMPONENTS,
    SIDES,
    assert_sound,
    given,
    hexagon,
    junctions,
    snake,
    spread,
)

LARGEST = hexagon()[:90]
# Two ports each, and between them every colour.
SMALL_MACHINES = [3, 6, 15, 27, 28, 34, 40, 41]


def checked(position, **terms):
    """The answer, which must at least be consistent. An overrun would raise."""
    solution = solve(position, Terms(**terms))
    if solution.build:
        assert check(position, solution.build).legal
        assert solution.gain <= solution.bound
    assert solution.bound == solution.gain if solution.proven else solution.bound is not None
    return solution


def stars(cells):
    """Pipes that join each cell to all of its neighbours."""

    def sides(cell):
        return [side for side in SIDES if COMPONENTS.grid.across(Edge(cell, side)).at in LARGEST]

    return [{"kind": "pipe", "at": cell, "sides": sides(cell)} for cell in cells]


def around(machines):
    return [cell for cell in LARGEST if all(machine["at"] != cell for machine in machines)]


def in_a_row(numbers):
    return ", ".join(f"{cell} {number}/0" for cell, number in zip(LARGEST, numbers, strict=False))


def crosses(count):
    shapes = [f"{cell} {shape}" for shape in ("W-E", "NW-SE") for cell in LARGEST]
    return ", ".join(shapes[:count])


@pytest.mark.parametrize(
    ("machine", "floor", "before", "cause"),
    [
        (6, hexagon(), "", "at most 90 cells, and here are 91"),
        (6, LARGEST, in_a_row(SMALL_MACHINES * 3), "at most 24 machines, and here are 25"),
        (7, LARGEST, in_a_row([7, 8, 16, 37] * 4), "at most 56 ports, and here are 68"),
        (41, LARGEST, spread([41] * 14), "at most 14 green ports, and here are 15"),
        (6, LARGEST, spread([27] * 7), "at most 14 red ports, and here are 15"),
        (6, LARGEST, in_a_row([1, 2, 5, 8, 10, 11, 13, 14, 16, 17, 19, 27]), "14 red ports"),
        (6, LARGEST, crosses(129), "at most 128 pipes, supplies and reservoirs, and here are 129"),
        (32, LARGEST, spread([32] * 3), "at most 64 ways to colour"),
        (33, LARGEST, spread([33] * 6), "at most 64 ways to colour"),
        (32, LARGEST, spread([32] * 12), "the solver takes at most"),
        (6, "A1", "c2 red, c2 blue", "overlap at c2"),
        (6, "A1", "c2 W-E, c2 W-SE", "overlap at c2"),
        (6, "A1", "c2 15/0, c2 15/0", "overlap at c2"),
        (6, "A1", "z99 W-E", "off-floor at z99"),
        (6, "A1", "e4 15/0", "off-floor at e4"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_what_does_not_fit_is_refused_with_the_reason(machine, floor, before, cause):
    with pytest.raises(Unreadable, match=cause):
        solve(given(machine, floor, before))


def test_one_machine_of_each_kind_cannot_slip_past_the_limit_on_colour_schemes():
    schemes = 1
    for blueprint in COMPONENTS.machines.values():
        for port in (*blueprint.inputs, *blueprint.outputs):
            schemes *= len(port.colors)
    assert schemes <= limits.MAX_SCHEMES


CROWD = spread([1, 4, 8])
AT_THE_LIMITS = {
    "24 machines": (41, in_a_row((SMALL_MACHINES * 3)[:23])),
    "20 machines with room": (3, spread([*SMALL_MACHINES * 2, 3, 6, 41])),
    "14 red ports": (27, spread([27] * 6)),
    "14 red ports of two kinds": (6, spread([6] * 6 + [28] * 7)),
    "11 black outputs": (41, spread([41] * 10)),
    "13 black outputs": (41, spread([41] * 12)),
    "14 black outputs": (41, spread([41] * 13)),
    "three of machine 32": (32, spread([32] * 2)),
    "six of machine 33": (33, spread([33] * 5)),
    "128 old pieces": (7, crosses(128)),
    "junctions": (7, junctions(LARGEST, 1)),
    "junctions round machines": (37, CROWD + junctions(around(CROWD), 2)),
    "stars": (7, stars(LARGEST)),
    "stars round machines": (37, CROWD + stars(around(CROWD))),
    "supplies": (7, ", ".join(f"{cell} green" for cell in LARGEST)),
    "reservoirs": (45, ", ".join(f"{cell} output/W" for cell in LARGEST)),
    "black reservoirs": (7, ", ".join(f"{cell} black/E" for cell in LARGEST)),
}


@pytest.mark.parametrize("edition", ["classic", "2021"])
@pytest.mark.parametrize("name", AT_THE_LIMITS)
def test_a_floor_at_the_limits_is_searched_within_the_tables(name, edition):
    machine, before = AT_THE_LIMITS[name]
    position = given(machine, LARGEST, before, edition=edition, money=1000)
    short, longer = checked(position, work=20_000), checked(position, work=1_500_000)
    for one, other in (short, longer), (longer, short):
        assert one.gain is None or one.gain <= other.bound


@pytest.mark.parametrize("edition", ["classic", "2021"])
def test_a_full_table_is_no_proof_that_there_is_no_build(edition):
    """Fourteen machines in a line share one green pipe, and each has its own black reservoir."""
    letters = "bcdefghijklmno"
    build = [f"{x}2 41/0, {x}3 black/NW, {x}1 W-SE{'-E' * (x != 'o')}" for x in letters]
    floor = ["a1", *(f"{x}{row}" for x in letters for row in (1, 2, 3))]
    position = given(41, floor, ", ".join(["a1 green", *build[:-1]]), edition=edition)
    whole = given(41, floor, pieces(", ".join(["a1 green", *build]))).pieces
    verdict = check(position, whole)
    assert verdict.legal
    assert checked(position, work=2_000_000).bound >= verdict.gain


def test_a_pipe_may_run_the_length_of_a_snake():
    """The only red supply must feed a machine at each end."""
    cells = snake()
    assert len(set(cells)) == 90
    assert checked(given(6, cells)).gain == 1
    position = given(6, cells, "b1 6/3")
    solution = checked(given(6, cells, "b1 6/3", money=100), at=cells[-2])
    # A piece in every cell but the two machines' and three corners that can be cut.
    assert (solution.proven, solution.gain) == (True, 3 - 85)
    assert checked(position, at=cells[-2]).build is None


def test_every_place_on_the_largest_floor_can_be_listed():
    solution = checked(given(6, LARGEST), margin=1000)
    sides = [(cell, side) for cell in LARGEST for side in SIDES]
    open_sides = {each for each in sides if COMPONENTS.grid.across(Edge(*each)).at in LARGEST}
    opposite = COMPONENTS.grid.opposite
    fitting = [cell for cell, side in open_sides if (cell, opposite(side)) in open_sides]
    assert solution.proven
    assert sorted(each.at for each in solution.placements) == sorted(fitting)


@pytest.mark.parametrize(
    ("money", "classic"),
    [(MAX_MONEY, 0), (2**16, 0), (0, 0), (-1, None), (-(2**16), None), (-MAX_MONEY, None)],
)
def test_money_of_any_size_limits_only_classic(money, classic):
    for edition, best in ("classic", classic), ("2021", 0):
        solution = checked(given(15, money=money, edition=edition))
        assert (solution.proven, solution.gain) == (True, best)


@pytest.mark.parametrize(
    ("floor", "before"),
    [
        ("a0", ""),
        ("z999", ""),
        ("b2", "b2 6/0"),
        ("a0 c0 e0 z999", ""),
        ("b2 c2 d2 e2 f2 g2", "b2 6/0"),
        ("b2 c2 d2 e2 f2 g2", "c2 6/1"),
        ("a2 b2 c2 d2 e2 f2 g2", "b2 6/0, c2 6/3"),
    ],
)
def test_no_room_or_an_old_port_that_is_blocked_means_no_build(floor, before):
    solution = checked(given(6, floor.split(), before))
    assert (solution.proven, solution.build) == (True, None)


@pytest.mark.parametrize(
    ("floor", "before"),
    [
        ("a0 b0 c0", "a0 output/W, c0 NW-NE"),
        ("x999 y999 z999", "x999 red, z999 W-E"),
        ("b2 c2 d2 k9 l9", "b2 W-E, d2 black/W, k9 red, l9 output/W"),
        ("b2 c2 d2 c1 c3", "b2 red, c1 red, c3 red, d2 output/E"),
    ],
)
def test_old_pieces_that_face_walls_or_exceed_the_stock_are_dropped(floor, before):
    position = given(6, floor.split(), before)
    solution = checked(position)
    assert solution.proven and solution.build
    assert_sound(position, solution, rival_solve(position, math.inf).gain)


@pytest.mark.parametrize(
    ("machine", "floor", "before"),
    [
        (
            15,
            "n12 n13 n14 n15 o11 o12 o13 o14 p11 p12 p13",
            "o12 4/4, n13 3/3, n15 output/NE, o14 output/SW",
        ),
        (
            34,
            "k14 l11 l12 l13 m11 m12 m13 n11 n12 o11",
            "n12 15/5, l13 28/1, n11 output/E, o11 output/W",
        ),
        (
            33,
            "k13 l12 l13 m11 m12 m13 m14 n11 n12 n13 o12",
            "n13 6/2, m11 E-SW-SE, m12 NW-NE, n11 SW-W-SE, m13 black/NE, n12 black/SW",
        ),
    ],
    ids=["chain", "corner", "black"],
)
def test_two_old_reservoirs_may_face_each_other(machine, floor, before):
    position = given(machine, floor.split(), before, edition="2021")
    for at in (None, *position.floor):
        for turn in range(6):
            assert checked(position, at=at, turn=turn).proven
    solution = checked(position, margin=1000)
    assert solution.proven
    assert_sound(position, solution, rival_solve(position, math.inf).gain)


def test_random_junk_on_large_floors_overruns_nothing():
    builds = 0
    for seed in range(40):
        rng = random.Random(seed)
        numbers = rng.sample(sorted(COMPONENTS.machines), rng.randint(1, 6))
        machines = spread(numbers[1:], rng.randrange(6))
        free = around(machines)
        before = machines + junctions(rng.sample(free, rng.randint(0, len(free))), seed)
        position = given(numbers[0], LARGEST, before, edition=rng.choice(["classic", "2021"]))
        builds += bool(checked(position, work=100_000, margin=rng.choice([None, 1])).build)
    assert builds > 5
