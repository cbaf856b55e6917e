"""Where cells and sides lie in a picture, worked out from the grid's tables.

A point is a complex number, x + yj with y downwards. Neighbouring cells are 1 apart.
"""

from cmath import rect
from math import cos, pi

from dayjob.factory.box.grid import Cell, Grid, Side, coordinates


def centre(grid: Grid, cell: Cell) -> complex:
    return _project(grid, *coordinates(cell))


def towards(grid: Grid, side: Side) -> complex:
    return _project(grid, *grid.steps[grid.sides.index(side)])


def corners(grid: Grid, reach: float) -> list[complex]:
    """A cell's outline round the origin, with its sides `reach` from the centre."""
    half = pi / len(grid.sides)
    return [towards(grid, side) * rect(reach / cos(half), half) for side in grid.sides]


def reading_order(cell: Cell) -> tuple[int, int]:
    letter, row = coordinates(cell)
    return row, letter


def _project(grid: Grid, letters: int, rows: int) -> complex:
    letter_axis, row_axis = grid.axes
    return letters * complex(*letter_axis) + rows * complex(*row_axis)
