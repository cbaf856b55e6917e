"""The rectangle of cells that actions and observations are laid over."""

from collections.abc import Iterable

from dayjob.factory.box.components import Components, Floor
from dayjob.factory.box.grid import Cell, cell_at, coordinates


class Board:
    """The smallest that holds a custom floor, or else all of the game's own floors."""

    def __init__(self, components: Components, floor: Floor | None) -> None:
        floors: Iterable[Iterable[Cell]] = components.floors.values()
        if isinstance(floor, tuple):
            floors = [floor]
        points = [coordinates(cell) for cells in floors for cell in cells]
        letters, rows = (range(min(axis), max(axis) + 1) for axis in zip(*points, strict=True))
        self.shape = len(rows), len(letters)
        self.cells = [cell_at(letter, row) for row in rows for letter in letters]
        self.index = {cell: index for index, cell in enumerate(self.cells)}
        self.size = len(self.cells)
