"""What is in the box: the grid, the machines and the floors."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from dayjob.core.errors import Unreadable
from dayjob.core.reading import choose
from dayjob.factory.grid import Cell, Grid, Side
from dayjob.factory.pieces import Color, Machine, Piece

T = TypeVar("T")

MAX_FLOOR_CELLS = 1000

# The name of one of our floors, or the cells of any other.
Floor = str | Annotated[tuple[Cell, ...], Meta(min_length=1, max_length=MAX_FLOOR_CELLS)]


class Port(Struct, frozen=True):
    side: Side
    colors: frozenset[Color]
    amount: int


class Blueprint(Struct, frozen=True):
    """A machine as printed, before it is placed and turned."""

    id: int
    name: str
    revenue: int
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]


class Components(Struct, frozen=True, eq=False):
    grid: Grid
    machines: Mapping[int, Blueprint]
    floors: Mapping[str, frozenset[Cell]]
    output_reservoirs: int

    def cells(self, floor: Floor) -> frozenset[Cell]:
        return self.floors[floor] if isinstance(floor, str) else frozenset(floor)

    def read_floor(self, floor: Floor, place: str) -> Floor:
        return choose(floor, self.floors, place) if isinstance(floor, str) else floor

    def require_machine(self, machine: int, place: str) -> None:
        if machine not in self.machines:
            known = f"{min(self.machines)} to {max(self.machines)}"
            raise Unreadable(f"there is no machine {machine}; they run from {known}", place)

    def require_pieces(self, pieces: Sequence[Piece], place: str) -> None:
        for index, piece in enumerate(pieces):
            if type(piece) is Machine:
                self.require_machine(piece.id, f"{place}[{index}].id")


def _load(name: str, shape: type[T]) -> T:
    return msgspec.json.decode((files(__package__) / "data" / name).read_bytes(), type=shape)


FUNNER = Components(
    grid=_load("grids.json", dict[str, Grid])["hex"],
    machines={machine.id: machine for machine in _load("machines.json", list[Blueprint])},
    floors=_load("floors.json", dict[str, frozenset[str]]),
    output_reservoirs=3,
)
