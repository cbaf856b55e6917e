"""What a seat may know, built field by field."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dayjob.factory.box.components import Floor, GameId
from dayjob.factory.box.editions import EDITIONS, Edition, EditionName
from dayjob.factory.box.pieces import Piece
from dayjob.factory.checker.paint import Paint
from dayjob.factory.checker.position import Position
from dayjob.factory.rules.actions import HintStep
from dayjob.factory.rules.building import abandon_gain, position_of
from dayjob.factory.rules.state import Built, Hand, Line, Phase, Player, State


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
    def edition_data(self) -> Edition:
        return EDITIONS[self.game][self.edition]

    @property
    def seen(self) -> set[int]:
        """The machines that have been turned up."""
        hands = [player.hand.machine for player in self.players if player.hand]
        played = [line.machine for player in self.players for line in player.ledger]
        return {machine for machine in (*self.offer, *hands, *played) if machine is not None}


def view(state: State, seat: int | None, tasks: Sequence[str | None]) -> View:
    public = public_view(state, tuple(map(player_view, state.players, tasks)))
    return public if seat is None else replace(public, **private_fields(state, seat, tasks[seat]))


def player_view(player: Player, task: str | None) -> PlayerView:
    return PlayerView(
        floor=player.floor,
        money=player.money,
        bonus=player.bonus,
        pieces=player.pieces,
        paint=player.paint,
        ledger=player.ledger,
        hand=player.hand,
        task=task,
    )


def public_view(state: State, players: tuple[PlayerView, ...]) -> View:
    return View(
        edition=state.options.edition,
        round=state.round,
        rounds=state.edition.rounds,
        phase=state.phase,
        offer=state.offer,
        players=players,
        game=state.game,
    )


def private_fields(state: State, seat: int, task: str | None) -> dict[str, Any]:
    """They depend on that seat's own `Player` and task alone."""
    player = state.players[seat]
    fields: dict[str, Any] = {"seat": seat, "handed_in": player.built, "hints": player.hints}
    if task == "build":
        fields.update(position=position_of(state, seat), abandon_gain=abandon_gain(state, seat))
    return fields
