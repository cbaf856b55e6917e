"""Which openings of a floor are joined to which."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, get_args

from msgspec import Struct, field

from dayjob.factory.box.components import Components, Port
from dayjob.factory.box.grid import Edge, Side
from dayjob.factory.box.pieces import (
    BlackReservoir,
    Color,
    Machine,
    OutputReservoir,
    Piece,
    Pipe,
    Supply,
)

Role = Literal["input", "output", "supply", "reservoir", "pipe"]

ANY_COLOR: frozenset[Color] = frozenset(get_args(Color))
BLACK: frozenset[Color] = frozenset(["black"])
_ONLY = {color: frozenset([color]) for color in ANY_COLOR}
_NOT_BLACK = ANY_COLOR - BLACK


class Part(Struct, frozen=True, eq=False, gc=False):
    """What belongs to one network: a pipe, a supply, a reservoir, or one port of a machine."""

    piece: Piece
    role: Role
    colors: frozenset[Color]
    amount: int
    openings: tuple[Edge, ...]
    facing: tuple[Edge, ...]


class Network(Struct):
    colors: frozenset[Color] = ANY_COLOR
    """The colours that every part accepts."""
    parts: list[Part] = field(default_factory=list)
    inputs: list[Part] = field(default_factory=list)
    outputs: list[Part] = field(default_factory=list)
    open_ends: list[tuple[Part, Edge]] = field(default_factory=list)
    has_supply: bool = False
    has_reservoir: bool = False

    @property
    def chained(self) -> Sequence[Part]:
        """The inputs that machines feed."""
        return self.inputs if self.outputs and self.colors and not self.has_supply else ()


def trace(components: Components, pieces: Sequence[Piece]) -> list[Network]:
    """Split a floor into its networks."""
    parts = [part for piece in pieces for part in parts_of(components, piece)]
    part_at = {opening: part for part in parts for opening in part.openings}
    seen: set[Part] = set()
    networks = []
    for first in parts:
        if first not in seen:
            networks.append(_flood(first, part_at, seen))
    return networks


def chained_dots(networks: Sequence[Network]) -> int:
    return sum(port.amount for network in networks for port in network.chained)


def _flood(first: Part, part_at: dict[Edge, Part], seen: set[Part]) -> Network:
    network = Network(parts=[first])
    seen.add(first)
    for part in network.parts:  # The list grows as the flood spreads.
        role = part.role
        if role != "pipe":
            network.colors &= part.colors
            if role == "input":
                network.inputs.append(part)
            elif role == "output":
                network.outputs.append(part)
            elif role == "supply":
                network.has_supply = True
            else:
                network.has_reservoir = True
        for facing in part.facing:
            other = part_at.get(facing)
            if other is None:
                if role != "supply":
                    network.open_ends.append((part, part.openings[part.facing.index(facing)]))
            elif other not in seen and not role == other.role == "supply":
                seen.add(other)
                network.parts.append(other)
    return network


@lru_cache(maxsize=16384)
def _one_of(edge: Edge) -> Edge:
    """Equal edges become the same object, which a dictionary finds without comparing fields."""
    return edge


@lru_cache(maxsize=32768)
def parts_of(components: Components, piece: Piece) -> tuple[Part, ...]:
    grid = components.grid

    def part(role: Role, sides: Sequence[Side], colors: frozenset[Color]) -> Part:
        return joining(role, [Edge(piece.at, side) for side in sides], colors)

    def joining(role: Role, edges: list[Edge], colors: frozenset[Color], amount: int = 0) -> Part:
        facing = tuple(_one_of(grid.across(edge)) for edge in edges)
        return Part(piece, role, colors, amount, tuple(map(_one_of, edges)), facing)

    match piece:
        case Pipe():
            return (part("pipe", piece.sides, ANY_COLOR),)
        case Supply():
            return (part("supply", grid.sides, _ONLY[piece.color]),)
        case OutputReservoir():
            return (part("reservoir", [piece.inlet], _NOT_BLACK),)
        case BlackReservoir():
            return (part("reservoir", [piece.inlet], BLACK),)
        case Machine():
            blueprint = components.machines[piece.id]
            by_role: dict[Role, Sequence[Port]] = {
                "input": blueprint.inputs,
                "output": blueprint.outputs,
            }
            return tuple(
                joining(role, [components.opening(piece, port)], port.colors, port.amount)
                for role, ports in by_role.items()
                for port in ports
            )
