"""All that passes between Python and the search: the question, and what was found.

Cells, sides and colours are small numbers. A *face* is one side of one cell, numbered
`8 * cell + side`. A build's *worth* is its chain bonus less its cost.
"""

from typing import Annotated

from dayjob.factory.solver.native.dialect import Int8, Int16, Int32, SharedStruct
from dayjob.factory.solver.search.limits import (
    COLORS,
    MAX_FACES,
    MAX_FOOTPRINT,
    MAX_MACHINES,
    MAX_OLD_PIECES,
    MAX_PARTS,
    MAX_PLACEMENTS,
    MAX_PORTS,
)

NONE = -1
IMPOSSIBLE = -100_000
"""The worth of what cannot be built. Sums that hold it stay below `WORTHLESS`."""
WORTHLESS = -10_000

BLACK = COLORS - 1
ANY_COLOR = COLORS

# The kinds of part.
PIPE = 0
SUPPLY = 1
OUTPUT_RESERVOIR = 2
BLACK_RESERVOIR = 3
KEPT = 4


def face_of(cell: int, side: int) -> int:
    return cell << 3 | side


def cell_of(face: int) -> int:
    return face >> 3


def side_of(face: int) -> int:
    return face & 7


class Part(SharedStruct):
    """A piece other than a machine. A network's supply or reservoir is never listed as `KEPT`."""

    kind: Int8
    cell: Int8
    detail: Int16
    """Its open sides; a supply's colour; or, if it is kept, its index among the old pieces."""


class Machine(SharedStruct):
    cell: Int8
    turn: Int8
    size: Int8
    reaches: Annotated[list[Int8], MAX_FOOTPRINT]
    """Unturned, the side of `cell` beyond which each part lies; `NONE` for the cell itself."""
    bonus_supply: Int8
    """A colour, `ANY_COLOR` or `NONE`."""
    number: Int8
    """In the box. A position may have the same machine twice."""


class Port(SharedStruct):
    machine: Int8
    part: Int8
    side: Int8
    colors: Int8
    amount: Int8
    is_output: bool


class Grid(SharedStruct):
    cells: int
    sides: int
    across: Annotated[list[Int16], MAX_FACES]
    """The face that meets each face, or `NONE` at a wall."""


class Question(SharedStruct):
    grid: Grid
    machine_count: int
    machines: Annotated[list[Machine], MAX_MACHINES]
    """The last one is new."""
    port_count: int
    ports: Annotated[list[Port], MAX_PORTS]
    piece_count: int
    pieces: Annotated[list[Part], MAX_OLD_PIECES]

    bonus_per_dot: int
    reservoirs: int
    black_outputs_may_merge: bool
    funds: int
    moves: int
    move_cost: int

    only_cell: int
    only_turn: int
    least_worth: int
    margin: int
    """Builds this far below the best are wanted too, or `NONE`."""
    any_build_after: int
    """After this much work with no build, any will do for a start: the passes repeat too much."""
    whim: int
    """Unless it is 0, it seeds another choice between routes that cost the same."""


class Placement(SharedStruct):
    """One place and turn of the new machine."""

    cell: Int8
    turn: Int8
    worth: Int32
    """Of the best build found here."""
    bound: Int32
    """No build here is worth more."""


class Build(SharedStruct):
    cost: int
    size: int
    parts: Annotated[list[Part], MAX_PARTS]


class Rearrangement(SharedStruct):
    """The best build found that moves earlier machines."""

    is_found: bool
    worth: int
    bound: int
    """No such build is worth more, unless it falls short of `least_worth`."""
    machines: Annotated[list[Machine], MAX_MACHINES]
    build: Build


class Progress(SharedStruct):
    """Python may stop the search, raise its limit, and call it again to go on."""

    started: bool
    finished: bool
    overflowed: bool
    stop: Annotated[list[int], 1]
    work: int
    work_limit: int

    best: int
    """The placement of the best build, or `NONE`."""
    bound: int
    placement_count: int
    placements: Annotated[list[Placement], MAX_PLACEMENTS]
    builds: Annotated[list[Build], MAX_PLACEMENTS]
    rearrangement: Rearrangement
