"""What a seat may know, built field by field."""

from collections.abc import Sequence

from msgspec import Struct

from dayjob.factory.actions import HintStep
from dayjob.factory.building import abandon_gain, position_of
from dayjob.factory.components import Floor, GameId
from dayjob.factory.editions import EDITIONS, Edition, EditionName
from dayjob.factory.paint import Paint
from dayjob.factory.pieces import Piece
from dayjob.factory.position import Position
from dayjob.factory.state import Built, Hand, Line, Phase, State


class PlayerView(Struct, frozen=True):
    floor: Floor
    money: int
    bonus: int
    pieces: tuple[Piece, ...]
    paint: Paint
    ledger: tuple[Line, ...]
    hand: Hand | None
    task: str | None
    """The kind of prompt that the game waits for from this player."""


class View(Struct, frozen=True, omit_defaults=True):
    edition: EditionName
    round: int
    rounds: int
    phase: Phase
    offer: tuple[int | None, ...]
    players: tuple[PlayerView, ...]
    game: GameId = "factory-funner"
    seat: int | None = None
    position: Position | None = None
    """This seat's position, while it is asked to build."""
    handed_in: Built | None = None
    """This seat's own build, while others are still at theirs."""
    abandon_gain: int = 0
    """With `position`: what abandoning is worth beside a build's gain."""
    hints: tuple[HintStep, ...] = ()
    """The hints that this seat has taken in this round."""

    @property
    def rules(self) -> Edition:
        return EDITIONS[self.game][self.edition]


def view(state: State, seat: int | None, tasks: Sequence[str | None]) -> View:
    players = tuple(
        PlayerView(
            floor=player.floor,
            money=player.money,
            bonus=player.bonus,
            pieces=player.pieces,
            paint=player.paint,
            ledger=player.ledger,
            hand=player.hand,
            task=task,
        )
        for player, task in zip(state.players, tasks, strict=True)
    )
    builder = seat if seat is not None and tasks[seat] == "build" else None
    return View(
        edition=state.options.edition,
        round=state.round,
        rounds=state.edition.rounds,
        phase=state.phase,
        offer=state.offer,
        players=players,
        game=state.game,
        seat=seat,
        position=None if builder is None else position_of(state, builder),
        handed_in=None if seat is None else state.players[seat].built,
        abandon_gain=0 if builder is None else abandon_gain(state, builder),
        hints=() if seat is None else state.players[seat].hints,
    )
