"""What can stand on a floor."""

from collections.abc import Hashable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dayjob.core.reading import ALIASES
from dayjob.factory.box.grid import Cell, Side

MAX_PIECES = 2000

Color = Literal["red", "yellow", "orange", "green", "blue", "black"]
"""Each game has black and four of the others."""
# The 2021 box calls red pink.
SupplyColor = Annotated[
    Literal["red", "yellow", "orange", "green", "blue"], Meta(extra={ALIASES: {"pink": "red"}})
]


# A server holds a great many, and none can be in a cycle, so the collector need not look at them.
class _Piece(Struct, frozen=True, gc=False, cache_hash=True, tag_field="kind"):
    at: Cell


class Machine(_Piece, frozen=True, tag="machine"):
    id: int
    # The most depends on the game, so `Components` checks it.
    turn: Annotated[int, Meta(ge=0, extra_json_schema={"maximum": 5})]


class Supply(_Piece, frozen=True, tag="supply"):
    color: SupplyColor


class OutputReservoir(_Piece, frozen=True, tag="output"):
    inlet: Side


class BlackReservoir(_Piece, frozen=True, tag="black"):
    inlet: Side


class Pipe(_Piece, frozen=True, tag="pipe"):
    sides: tuple[Side, ...]

    def __post_init__(self) -> None:
        if len(self.sides) < 2:
            raise ValueError("a pipe needs two or more sides")
        if len(set(self.sides)) < len(self.sides):
            raise ValueError("a pipe names one side twice")


Reservoir = OutputReservoir | BlackReservoir
Piece = Machine | Supply | OutputReservoir | BlackReservoir | Pipe
Pieces = Annotated[tuple[Piece, ...], Meta(max_length=MAX_PIECES)]


def identity(piece: Piece) -> Hashable:
    """Equal for the same piece in the same cell, facing the same way."""
    return (piece.at, frozenset(piece.sides)) if type(piece) is Pipe else piece
