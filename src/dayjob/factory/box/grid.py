"""Cells and their sides, as tables that the browser reads too."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dayjob.core.reading import LOWER_CASE

_CELL = re.compile("^[a-z](0|[1-9][0-9]{0,2})$")

Cell = Annotated[
    str,
    Meta(
        pattern=_CELL.pattern,
        description="a cell: a letter and a row number, such as d4",
        extra={LOWER_CASE: True},
    ),
]
Side = Literal["E", "SE", "S", "SW", "W", "NW", "N", "NE"]
"""Each grid has only some of them."""


class Edge(Struct, frozen=True, order=True, cache_hash=True):
    """One side of one cell."""

    at: Cell
    side: Side


class Grid(Struct, frozen=True):
    """`sides` run clockwise, and `steps` holds the (letter, row) step across each."""

    sides: tuple[Side, ...]
    steps: tuple[tuple[int, int], ...]
    axes: tuple[tuple[float, float], tuple[float, float]]
    """How far right and down a picture goes for one letter, and for one row."""

    def turned(self, side: Side, turn: int) -> Side:
        return self.sides[(self.sides.index(side) + turn) % len(self.sides)]

    def opposite(self, side: Side) -> Side:
        return self.turned(side, len(self.sides) // 2)

    def across(self, edge: Edge) -> Edge:
        """The same edge, seen from the next cell, which may lie off every floor."""
        letter, row = coordinates(edge.at)
        letters, rows = self.steps[self.sides.index(edge.side)]
        return Edge(cell_at(letter + letters, row + rows), self.opposite(edge.side))


def is_nameable(cell: Cell) -> bool:
    """False left of the first letter, right of the last, and outside the rows."""
    return _CELL.match(cell) is not None


def coordinates(cell: Cell) -> tuple[int, int]:
    return ord(cell[0]) - ord("a"), int(cell[1:])


def cell_at(letter: int, row: int) -> Cell:
    return f"{chr(ord('a') + letter)}{row}"
