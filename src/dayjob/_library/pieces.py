"""What can stand on a floor. Each piece is checked and tidied as it is made."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

from msgspec.structs import asdict

from dayjob._library.values import plain
from dayjob.core.reading import read
from dayjob.factory.box import pieces as box
from dayjob.factory.box.grid import Side


@dataclass(frozen=True)
class Piece:
    """The base of the five kinds. `at` is a cell, such as "d4"."""

    kind: str = field(init=False, repr=False)
    at: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", self.kind)  # The encoder writes only an instance's own.
        for name, value in asdict(read(self.to_dict(), box.Piece)).items():
            if name == "sides":
                value = tuple(sorted(value, key=get_args(Side).index))
            object.__setattr__(self, name, value)

    def to_dict(self) -> dict[str, Any]:
        """As in a position's file, or an action."""
        return dict(plain(self))


@dataclass(frozen=True)
class Machine(Piece):
    """`turn` counts sides, clockwise."""

    kind: str = field(default="machine", init=False, repr=False)
    id: int
    turn: int = 0


@dataclass(frozen=True)
class Supply(Piece):
    """An endless source of one colour."""

    kind: str = field(default="supply", init=False, repr=False)
    color: str


@dataclass(frozen=True)
class Pipe(Piece):
    """It joins two or more sides of its cell, which it keeps in clockwise order from "E"."""

    kind: str = field(default="pipe", init=False, repr=False)
    sides: Sequence[str]


@dataclass(frozen=True)
class OutputReservoir(Piece):
    """It takes any product but black, through the side `inlet`."""

    kind: str = field(default="output", init=False, repr=False)
    inlet: str


@dataclass(frozen=True)
class BlackReservoir(Piece):
    """It takes an end product, through the side `inlet`."""

    kind: str = field(default="black", init=False, repr=False)
    inlet: str


_KINDS = {each.kind: each for each in (Machine, Supply, Pipe, OutputReservoir, BlackReservoir)}


def public(pieces: Iterable[box.Piece]) -> tuple[Piece, ...]:
    return tuple(_KINDS[str(each.__struct_config__.tag)](**asdict(each)) for each in pieces)
