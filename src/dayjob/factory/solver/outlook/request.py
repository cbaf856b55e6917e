"""All that passes between a bot and the outlook. Values are in hundredths of a point."""

from typing import Annotated

from dayjob.factory.solver.native.dialect import Int8, Int16, Int32, SharedStruct
from dayjob.factory.solver.search.limits import (
    MAX_MACHINES,
    MAX_OLD_PIECES,
    MAX_PLACEMENTS,
    MAX_SIDES,
)
from dayjob.factory.solver.search.question import Machine, Part, Port

POINT = 100

MAX_BLUEPRINTS = 63
MAX_PORTS_OF_A_MACHINE = 4
MAX_PORT_KINDS = 32
NO_PORT = MAX_PORT_KINDS - 1
MAX_ROUNDS = 11  # The rounds left run from 0 to 10.

FEATURES = 148
HIDDEN = 64
WEIGHT_BITS = 12


def ring_slot(part: int, side: int) -> int:
    """Where `glance` keeps what a port faces, unturned. Each turn is one slot on."""
    return MAX_SIDES * (2 + side) if part else side


class Blueprint(SharedStruct):
    revenue: Int8
    unplaced: Machine
    port_count: Int8
    ports: Annotated[list[Port], MAX_PORTS_OF_A_MACHINE]
    kinds: Annotated[list[Int8], MAX_PORTS_OF_A_MACHINE]
    slots: Annotated[list[Int8], MAX_PORTS_OF_A_MACHINE]


class Box(SharedStruct):
    blueprints: Annotated[list[Blueprint], MAX_BLUEPRINTS]
    """By the machines' numbers."""
    kind_count: int
    kinds: Annotated[list[Port], MAX_PORT_KINDS]
    """The different ports, wherever on a machine they are."""


class Unit(SharedStruct):
    bias: Int32
    weights: Annotated[list[Int16], FEATURES]


class Weights(SharedStruct):
    """One hidden layer, and an output for each number of rounds left."""

    hidden: Annotated[list[Unit], HIDDEN]
    output: Annotated[list[Annotated[list[Int32], HIDDEN + 1]], MAX_ROUNDS]


class Standing(SharedStruct):
    blueprint: Int8
    cell: Int8
    turn: Int8


class Works(SharedStruct):
    """A legal floor."""

    machine_count: Int16
    part_count: Int16
    machines: Annotated[list[Standing], MAX_MACHINES]
    parts: Annotated[list[Part], MAX_OLD_PIECES]


class Option(SharedStruct):
    gain: Int32
    profit: Int32
    """The change in money."""
    promise: Int32
    """What the later rounds are expected to gain."""
    works: Works


class Request(SharedStruct):
    box: Box
    weights: Weights

    works: Works
    spendable: int
    """The money above the lowest allowed."""
    unseen: int
    """The machines that may yet come, as a bit set."""
    rounds_left: int

    machine: int
    """The one to build, or `NONE` to appraise the floor as it is."""
    least_gain: int
    work_for_moves: int
    """Unless it is 0, a better build that moves earlier machines is one more option."""

    option_count: int
    options: Annotated[list[Option], MAX_PLACEMENTS + 1]
    best: int
    """The option with the highest gain and promise together, or `NONE`."""
    features: Annotated[list[Int16], FEATURES]
    guesses: Annotated[list[Annotated[list[Int8], 4]], MAX_BLUEPRINTS]
    """Of the floor appraised last: each unseen machine's gain at a glance, in the four lanes."""
