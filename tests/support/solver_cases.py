"""Positions for the solver's tests: the recorded ones, and some that no game would reach."""

import json
import random

import msgspec
from msgspec.structs import replace

from dayjob.core.errors import Unreadable
from dayjob.factory.box.editions import EDITIONS
from dayjob.factory.box.grid import cell_at
from dayjob.factory.box.pieces import Machine
from dayjob.factory.checker.position import read_position
from dayjob.factory.checker.verdict import check
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from tests.support.floors import DATA, pieces

RECORDED = [json.loads(line) for line in (DATA / "positions.jsonl").read_text().splitlines()]
COMPONENTS = EDITIONS["factory-funner"]["2021"].components
SIDES = COMPONENTS.grid.sides


def document(machine, floor="A1", before="", **more):
    old = pieces(before) if isinstance(before, str) else before
    return {"format": 1, "floor": floor, "money": 10, "pieces": old, "machine": machine, **more}


def given(*args, **more):
    return read_position(document(*args, **more))


def recorded(*sets):
    """Each position of these sets, with its best gain."""
    chosen = [each for each in RECORDED if each["set"] in sets]
    return [(read_position(each["position"]), each["best_gain"]) for each in chosen]


def proved(name):
    """One of the sets in rival_answers.py."""
    lines = map(json.loads, (DATA / f"{name}.jsonl").read_text().splitlines())
    return [line | {"position": read_position(line["position"])} for line in lines]


def has_room(position):
    """Only a machine that is on the floor twice can bring a fourth supply of a colour."""
    try:
        solve(position, Terms(work=0))
    except Unreadable as error:
        assert "at most 3" in str(error) and "supplies" in str(error)
        ids = [position.machine, *(piece.id for piece in position.pieces if type(piece) is Machine)]
        assert len(set(ids)) < len(ids)
        return False
    return True


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def untimed(solution):
    return replace(solution, seconds=0)


def hexagon(radius=5):
    """Row by row round `m13`. A radius of 5 gives 91 cells."""
    span = range(-radius, radius + 1)
    return [cell_at(12 + q, 13 + r) for r in span for q in span if abs(q + r) <= radius]


def snake():
    """90 cells in single file, from `a1`."""
    cells = []
    for lap in range(4):
        letters = range(24)[:: -1 if lap % 2 else 1]
        cells += [cell_at(letter, 1 + 3 * lap) for letter in letters]
        cells += [cell_at(letters[-1], row + 3 * lap) for row in (2, 3)]
    return cells[:90]


def junctions(cells, seed, most=128):
    """A T, a star or two crossing pipes in every cell, with no regard for the neighbours."""
    rng = random.Random(seed)
    pipes = []
    for number, cell in enumerate(cells):
        sides = rng.sample(SIDES, 6)
        shapes = [
            [sides[:3]],
            [sides[:4]],
            [sides],
            [sides[:3], sides[3:]],
            [sides[:2], sides[2:4]],
        ]
        has_room_for_two = len(pipes) + len(cells) - number < most
        for shape in rng.choice(shapes if has_room_for_two else shapes[:3]):
            pipes.append({"kind": "pipe", "at": cell, "sides": shape})
    return pipes


def spread(numbers, turn=0):
    """Machines on the large hexagon that touch neither a wall nor each other: at most 19."""
    cells = [cell for cell in hexagon(4) if (ord(cell[0]) - ord("m") - int(cell[1:]) + 13) % 3 == 0]
    return [
        {"kind": "machine", "at": cell, "id": number, "turn": turn}
        for cell, number in zip(cells[: len(numbers)], numbers, strict=True)
    ]


def endless():
    """A position and terms that no test will see the end of: ten machines and no pipe yet."""
    machines = spread([1, 4, 8, 12, 16, 19, 23, 37, 44])
    return document(7, hexagon()[:90], machines, edition="2021", margin=1000)


# Machine 15 can take the output of machine 6, in the reservoir's place, for a gain of 7.
CHAIN = document(15, ["b2", "c2", "d2", "e1"], "c2 6/0, b2 red, d2 output/W")
NO_ROOM = document(6, ["b2", "c2"])


def assert_sound(position, solution, best):
    """All that an answer promises, with or without a proof. `best` is None if no build exists."""
    if solution.build is None:
        assert solution.gain is None
    else:
        verdict = check(position, solution.build)
        assert (verdict.faults, verdict.gain) == ([], solution.gain)
        assert solution.gain <= best
    if solution.proven:
        assert solution.gain == solution.bound == best
    else:
        assert solution.bound is not None
        assert best is None or best <= solution.bound
