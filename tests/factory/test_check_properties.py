import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dayjob.factory.box.components import BOXES
from dayjob.factory.box.editions import EDITIONS
from dayjob.factory.box.grid import cell_at, coordinates
from dayjob.factory.checker.report import report
from tests.support.floors import EXAMPLES, judge
from tests.support.fun_cases import LEGAL

WORKED = {"factory-funner": EXAMPLES, "factory-fun": [case[0] for case in LEGAL.values()]}
for_each_game = pytest.mark.parametrize("game", BOXES)


def any_piece(box):
    cells = st.sampled_from(sorted(box.floors[box.daily_floors[0]]))
    sides, turns = st.sampled_from(box.grid.sides), st.integers(0, len(box.grid.sides) - 1)

    def kind(name, **fields):
        return st.fixed_dictionaries({"kind": st.just(name), "at": cells, **fields})

    return st.one_of(
        kind("machine", id=st.integers(1, len(box.machines)), turn=turns),
        kind("supply", color=st.sampled_from(box.colors)),
        kind("output", inlet=sides),
        kind("black", inlet=sides),
        kind("pipe", sides=st.lists(sides, min_size=2, unique=True)),
    )


ANY_PIECE = {game: any_piece(box) for game, box in BOXES.items()}


@st.composite
def positions(draw, game):
    """An example, as it is or with a few pieces dropped and added."""
    example = draw(st.sampled_from(WORKED[game]))
    dropped = draw(st.sets(st.integers(0, len(example["build"]) - 1), max_size=2))
    kept = [piece for index, piece in enumerate(example["build"]) if index not in dropped]
    build = kept + draw(st.lists(ANY_PIECE[game], max_size=2))
    return {**example, "build": build, "edition": draw(st.sampled_from(list(EDITIONS[game])))}


def turning(grid):
    """One turn clockwise round m12, far enough in that no cell runs out of letters."""

    def turned_cell(cell):
        letter, row = coordinates(cell)
        across, down = letter - 12, row - 12
        # A letter is a step through the first side, and a row through the second.
        (a, b), (c, d) = grid.steps[1:3]
        return cell_at(12 + across * a + down * c, 12 + across * b + down * d)

    return turned_cell


def centred(cell):
    letter, row = coordinates(cell)
    return cell_at(letter + 8, row + 8)


def moved(box, given, move_cell, turn):
    def move(piece):
        piece = {**piece, "at": move_cell(piece["at"])}
        if "turn" in piece:
            piece["turn"] = (piece["turn"] + turn) % len(box.grid.sides)
        if "inlet" in piece:
            piece["inlet"] = box.grid.turned(piece["inlet"], turn)
        if "sides" in piece:
            piece["sides"] = [box.grid.turned(side, turn) for side in piece["sides"]]
        return piece

    floor = [move_cell(cell) for cell in box.cells(given["floor"])]
    floors = {key: [move(piece) for piece in given[key]] for key in ("pieces", "build")}
    return {**given, "floor": floor, **floors}


def summary(verdict, move_cell=lambda cell: cell):
    faults = sorted((f.code, sorted(map(move_cell, f.cells)), f.message()) for f in verdict.faults)
    return faults, verdict.revenue, verdict.cost, verdict.bonus, verdict.gain


@for_each_game
@settings(max_examples=200)
@given(st.data())
def test_turning_the_whole_floor_changes_no_verdict(game, data):
    box = BOXES[game]
    # Centred first, since a fault cannot name a cell to the left of a.
    given = moved(box, data.draw(positions(game)), centred, 0)
    for _ in box.grid.sides[1:]:
        expected = summary(judge(given), turning(box.grid))
        given = moved(box, given, turning(box.grid), 1)
        assert summary(judge(given)) == expected


@for_each_game
@given(st.data())
def test_shifting_the_whole_floor_changes_no_sum_and_no_fault(game, data):
    given = data.draw(positions(game))
    here, there = judge(given), judge(moved(BOXES[game], given, centred, 0))
    assert summary(here)[1:] == summary(there)[1:]
    assert sorted(f.message() for f in here.faults) == sorted(f.message() for f in there.faults)


@for_each_game
@settings(max_examples=200)
@given(st.data(), st.randoms())
def test_the_order_of_pieces_changes_no_verdict(game, data, rng):
    given = data.draw(positions(game))

    def shuffled(items):
        return rng.sample(items, len(items))

    def mixed(pieces):
        return [
            {**p, "sides": shuffled(p["sides"])} if "sides" in p else p for p in shuffled(pieces)
        ]

    reordered = {**given, "pieces": mixed(given["pieces"]), "build": mixed(given["build"])}
    assert report(judge(reordered)) == report(judge(given))
