"""The position format: a floor, the machine to add, and perhaps a build."""

from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from dayjob.core.documents import MEGABYTE
from dayjob.core.formats import check_format, expecting
from dayjob.core.reading import read
from dayjob.factory.box.components import Floor, GameId
from dayjob.factory.box.editions import EDITIONS, Edition, EditionName, shape_in
from dayjob.factory.box.pieces import Piece, Pieces

FORMAT = 1
MAX_POSITION_SIZE = MEGABYTE
MAX_MONEY = 10**9


class Position(Struct, frozen=True, kw_only=True):
    format: int
    game: GameId = "factory-funner"
    edition: EditionName = "classic"
    floor: Floor
    money: Annotated[int, Meta(ge=-MAX_MONEY, le=MAX_MONEY)]
    """Counts this round's First or Last token, so it may be -1."""
    pieces: Pieces
    machine: int

    @property
    def edition_data(self) -> Edition:
        return EDITIONS[self.game][self.edition]


class Attempt(Position, frozen=True, kw_only=True):
    """A position with the whole floor after the build."""

    build: Pieces


class _OfGame(Struct):
    game: GameId = "factory-funner"


AnyPosition = TypeVar("AnyPosition", bound=Position)


def position_in(
    edition: Edition, floor: Floor, money: int, pieces: tuple[Piece, ...], machine: int
) -> Position:
    return Position(
        format=FORMAT,
        game=edition.game,
        edition=edition.name,
        floor=floor,
        money=money,
        pieces=pieces,
        machine=machine,
    )


def read_position(value: Any) -> Position:
    return read_as(value, Position)


def read_attempt(value: Any) -> tuple[Position, tuple[Piece, ...]]:
    attempt = read_as(value, Attempt)
    attempt.edition_data.components.require_pieces(attempt.build, "build")
    return attempt, attempt.build


def read_in_its_game(value: Any, shape: type) -> Any:
    return read(value, shape_in(read(value, _OfGame).game, shape))


def read_as(value: Any, shape: type[AnyPosition]) -> AnyPosition:
    with expecting("position", value, ", or on the command line one to a line"):
        check_format(value, FORMAT)
        position: AnyPosition = read_in_its_game(value, shape)
    components = position.edition_data.components
    components.require_machine(position.machine, "machine")
    components.require_pieces(position.pieces, "pieces")
    return replace(position, floor=components.read_floor(position.floor, "floor"))
