"""What is in each game's box: the grid, the machines and the floors."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Annotated, Any, Literal, cast, get_args

import msgspec
from msgspec import Meta, Struct

from dayjob.core.errors import Unreadable
from dayjob.core.reading import choose
from dayjob.factory.box.grid import Cell, Edge, Grid, Side
from dayjob.factory.box.pieces import Color, Machine, Piece, Pipe, Reservoir, Supply, SupplyColor

GameId = Literal["factory-funner", "factory-fun"]

MAX_FLOOR_CELLS = 1000

Cells = Annotated[tuple[Cell, ...], Meta(min_length=1, max_length=MAX_FLOOR_CELLS)]
# The name of one of our floors, or the cells of any other.
Floor = str | Cells


class Port(Struct, frozen=True):
    side: Side
    colors: frozenset[Color]
    amount: int
    cell: int = 0
    """Which of the machine's cells it is on."""


class Blueprint(Struct, frozen=True):
    """A machine as printed, before it is placed and turned."""

    id: int
    name: str
    revenue: int
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    bonus_supply: Literal[Color, "any"] | None = None


class Components(Struct, frozen=True, eq=False):
    grid: Grid
    colors: tuple[SupplyColor, ...]
    machine_reaches: tuple[Side, ...]
    """A machine covers its own cell and, unturned, those beyond these sides of it."""
    machine_prefix: str
    machines: Mapping[int, Blueprint]
    floors: Mapping[str, frozenset[Cell]]
    daily_floors: tuple[str, ...]
    output_reservoirs: int

    def cells(self, floor: Floor) -> frozenset[Cell]:
        return self.floors[floor] if isinstance(floor, str) else frozenset(floor)

    def covered(self, piece: Piece) -> tuple[Cell, ...]:
        """The cells under a piece, `at` first."""
        if type(piece) is not Machine or not self.machine_reaches:
            return (piece.at,)
        sides = (self.grid.turned(side, piece.turn) for side in self.machine_reaches)
        return piece.at, *(self.grid.across(Edge(piece.at, side)).at for side in sides)

    def opening(self, machine: Machine, port: Port) -> Edge:
        return Edge(self.covered(machine)[port.cell], self.grid.turned(port.side, machine.turn))

    def machine_key(self, machine: int) -> int | str:
        """The message `machine-KEY` is its name."""
        return f"{self.machine_prefix}{machine}" if self.machine_prefix else machine

    def read_floor(self, floor: Floor, place: str) -> Floor:
        return choose(floor, self.floors, place) if isinstance(floor, str) else floor

    def require_machine(self, machine: int, place: str) -> None:
        if machine not in self.machines:
            known = f"{min(self.machines)} to {max(self.machines)}"
            raise Unreadable(f"there is no machine {machine}; they run from {known}", place)

    def require_turn(self, turn: int, place: str) -> None:
        if turn >= len(self.grid.sides):
            most = len(self.grid.sides) - 1
            raise Unreadable(f"there is no turn {turn}; they run from 0 to {most}", place)

    def require_pieces(self, pieces: Sequence[Piece], place: str) -> None:
        """A piece's type allows the sides and colours of every game, and this one has fewer."""
        sides = self.grid.sides
        for index, piece in enumerate(pieces):
            if type(piece) is Pipe:
                for side in piece.sides:
                    if side not in sides:
                        choose(side, sides, f"{place}[{index}].sides[{piece.sides.index(side)}]")
            elif type(piece) is Machine:
                self.require_machine(piece.id, f"{place}[{index}].id")
                self.require_turn(piece.turn, f"{place}[{index}].turn")
            elif type(piece) is Supply:
                if piece.color not in self.colors:
                    choose(piece.color, self.colors, f"{place}[{index}].color")
            elif (inlet := cast(Reservoir, piece).inlet) not in sides:
                choose(inlet, sides, f"{place}[{index}].inlet")


def data_of(game: GameId, name: str) -> Any:
    """One of the files that the browser reads too."""
    return msgspec.json.decode(
        (files("dayjob.factory") / "data" / game / f"{name}.json").read_bytes()
    )


def _unpack(game: GameId) -> Components:
    machines = {machine["id"]: machine for machine in data_of(game, "machines")}
    contents = {**data_of(game, "box"), "machines": machines, "floors": data_of(game, "floors")}
    return msgspec.convert(contents, Components)


BOXES: Mapping[GameId, Components] = {game: _unpack(game) for game in get_args(GameId)}
FUNNER, FUN = BOXES["factory-funner"], BOXES["factory-fun"]
