"""The outlook's working state."""

from typing import Annotated

from dayjob.factory.solver.native.dialect import Int8, Int16, SharedStruct, Struct
from dayjob.factory.solver.outlook.request import MAX_BLUEPRINTS, MAX_PORT_KINDS, Request
from dayjob.factory.solver.search import limits
from dayjob.factory.solver.search.memory import Cells
from dayjob.factory.solver.search.question import Machine

MAX_ITEMS = limits.MAX_OLD_PIECES + limits.MAX_PORTS
WALL = limits.MAX_CELLS
"""Stands for a cell in the tables below, where a port faces a wall or a machine."""

ByCell = Annotated[list[Int16], 96]
"""Room for the cells and `WALL`, in a size that suits `raise_to`."""
ByKind = Annotated[list[int], MAX_PORT_KINDS]


class Item(Struct):
    """A part, or a port."""

    kind: Int8
    cell: Int8
    sides: Int8
    colors: Int8
    amount: Int8
    network: Int16


class Network(Struct):
    colors: int
    made: int
    needed: int
    inputs: int
    pipes: Cells
    supply: Cells
    reservoirs: Cells


class Plant(Struct):
    """`plant`: a floor, traced."""

    item_count: int
    items: Annotated[list[Item], MAX_ITEMS]
    item_at: Annotated[list[Int16], limits.MAX_FACES]
    stack: Annotated[list[Int16], MAX_ITEMS]
    network_count: int
    networks: Annotated[list[Network], MAX_ITEMS]
    machine: Machine

    free: Cells
    solids: Cells
    empty: Cells
    reservoirs_left: int
    supplies_left: Annotated[list[int], limits.COLORS + 1]
    """Of each colour, and of any."""
    links: Annotated[list[Cells], limits.MAX_CELLS]
    """A cell's neighbours across the edges that no network uses."""
    around: Annotated[list[Cells], limits.MAX_CELLS]
    """`skeleton`: and across any edge."""


class Access(SharedStruct):
    """`access`: what a new port would net, by its kind and the cell that it faces."""

    plain: Annotated[list[ByCell], MAX_PORT_KINDS]
    chained: Annotated[list[ByCell], MAX_PORT_KINDS]
    own_end: Annotated[list[ByCell], 2]
    """With a supply or reservoir of its own: if none is in stock, and if one is."""
    nearness: ByCell
    """Less the pipes that it takes to reach a cell."""


class Glance(SharedStruct):
    """`glance`: each unseen machine, in each empty place."""

    lanes: Annotated[list[ByKind], limits.MAX_CELLS + 1]
    ring: Annotated[list[ByKind], 64 + limits.MAX_SIDES]
    best: Annotated[list[int], MAX_BLUEPRINTS]
    homes: Annotated[list[Int16], MAX_BLUEPRINTS]
    """In how many cells the machine pays its way without a chain."""
    guests: ByCell
    """How many machines do so in a cell."""


class Outlook(Struct):
    request: Request
    plant: Plant
    access: Access
    glance: Glance
    feature_count: int
