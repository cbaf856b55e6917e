"""The position format: a floor, the machine to add, and perhaps a build."""

from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from dayjob.core.documents import MEGABYTE
from dayjob.core.reading import read
from dayjob.core.record import check_format
from dayjob.factory.components import Floor
from dayjob.factory.editions import EDITIONS, EditionName
from dayjob.factory.pieces import Piece, Pieces

FORMAT = 1
MAX_POSITION_SIZE = MEGABYTE
MAX_MONEY = 10**9


class Position(Struct, frozen=True, kw_only=True):
    format: int
    game: Literal["factory-funner"] = "factory-funner"
    edition: EditionName = "classic"
    floor: Floor
    money: Annotated[int, Meta(ge=-MAX_MONEY, le=MAX_MONEY)]
    """Counts this round's First or Last token, so it may be -1."""
    pieces: Pieces
    machine: int


class Attempt(Position, frozen=True, kw_only=True):
    """A position with the whole floor after the build."""

    build: Pieces


AnyPosition = TypeVar("AnyPosition", bound=Position)


def read_position(value: Any) -> Position:
    return read_as(value, Position)


def read_attempt(value: Any) -> tuple[Position, tuple[Piece, ...]]:
    attempt = read_as(value, Attempt)
    EDITIONS[attempt.edition].components.require_pieces(attempt.build, "build")
    return attempt, attempt.build


def read_as(value: Any, shape: type[AnyPosition]) -> AnyPosition:
    check_format(value, FORMAT)
    position = read(value, shape)
    components = EDITIONS[position.edition].components
    components.require_machine(position.machine, "machine")
    components.require_pieces(position.pieces, "pieces")
    return replace(position, floor=components.read_floor(position.floor, "floor"))
