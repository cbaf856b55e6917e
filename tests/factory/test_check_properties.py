from hypothesis import given, settings
from hypothesis import strategies as st

from dayjob.factory.components import FUNNER
from dayjob.factory.grid import cell_at, coordinates
from dayjob.factory.report import report
from tests.support.floors import EXAMPLES, judge

SIDES = FUNNER.grid.sides
cells = st.sampled_from(sorted(FUNNER.floors["A1"]))
sides = st.sampled_from(SIDES)


def kind(name, **fields):
    return st.fixed_dictionaries({"kind": st.just(name), "at": cells, **fields})


any_piece = st.one_of(
    kind("machine", id=st.integers(1, 48), turn=st.integers(0, 5)),
    kind("supply", color=st.sampled_from(["red", "yellow", "green", "blue"])),
    kind("output", inlet=sides),
    kind("black", inlet=sides),
    kind("pipe", sides=st.lists(sides, min_size=2, unique=True)),
)


@st.composite
def positions(draw):
    """An example, as it is or with a few pieces dropped and added."""
    example = draw(st.sampled_from(EXAMPLES))
    dropped = draw(st.sets(st.integers(0, len(example["build"]) - 1), max_size=2))
    kept = [piece for index, piece in enumerate(example["build"]) if index not in dropped]
    build = kept + draw(st.lists(any_piece, max_size=2))
    return {**example, "build": build, "edition": draw(st.sampled_from(["classic", "2021"]))}


def turned_cell(cell):
    """A sixth clockwise round m13, far enough in that no cell runs out of letters."""
    letter, row = coordinates(cell)
    across, down = letter - 12, row - 12
    return cell_at(12 - down, 12 + across + down)


def moved(given, move_cell, turn):
    def move(piece):
        piece = {**piece, "at": move_cell(piece["at"])}
        if "turn" in piece:
            piece["turn"] = (piece["turn"] + turn) % 6
        if "inlet" in piece:
            piece["inlet"] = FUNNER.grid.turned(piece["inlet"], turn)
        if "sides" in piece:
            piece["sides"] = [FUNNER.grid.turned(side, turn) for side in piece["sides"]]
        return piece

    floor = [move_cell(cell) for cell in FUNNER.cells(given["floor"])]
    floors = {key: [move(piece) for piece in given[key]] for key in ("pieces", "build")}
    return {**given, "floor": floor, **floors}


def summary(verdict, move_cell=lambda cell: cell):
    faults = sorted((f.code, sorted(map(move_cell, f.cells)), f.message()) for f in verdict.faults)
    return faults, verdict.revenue, verdict.cost, verdict.bonus, verdict.gain


@settings(max_examples=300)
@given(positions())
def test_turning_the_whole_floor_changes_no_verdict(given):
    def centred(cell):
        letter, row = coordinates(cell)
        return cell_at(letter + 8, row + 8)

    for move_cell, turn in [(centred, 0), *[(turned_cell, 1)] * 5]:
        expected = summary(judge(given), move_cell)
        given = moved(given, move_cell, turn)
        assert summary(judge(given)) == expected


@settings(max_examples=300)
@given(positions(), st.randoms())
def test_the_order_of_pieces_changes_no_verdict(given, rng):
    def shuffled(items):
        return rng.sample(items, len(items))

    def mixed(pieces):
        return [
            {**p, "sides": shuffled(p["sides"])} if "sides" in p else p for p in shuffled(pieces)
        ]

    reordered = {**given, "pieces": mixed(given["pieces"]), "build": mixed(given["build"])}
    assert report(judge(reordered)) == report(judge(given))
