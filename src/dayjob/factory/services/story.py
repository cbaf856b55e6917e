"""A record told round by round: what each player faced, and what they made of it."""

from msgspec import Struct

from dayjob.core.game import AnyGame, Result, under_rules
from dayjob.core.reading import choose, fold
from dayjob.core.record import Record, replay
from dayjob.factory.box.components import Floor
from dayjob.factory.box.pieces import Piece
from dayjob.factory.checker.paint import Paint
from dayjob.factory.checker.position import Position
from dayjob.factory.rules.actions import HintStep
from dayjob.factory.rules.building import abandon_gain, position_of
from dayjob.factory.rules.state import Line, State
from dayjob.factory.rules.view import view


class Task(Struct, frozen=True):
    """What a player faced in one round."""

    position: Position
    token: int
    """The token that the position's money counts."""
    abandon_gain: int
    """What abandoning was worth beside a build's gain."""
    hints: tuple[HintStep, ...]
    rounds_left: int
    seen: tuple[int, ...]
    """The machines that had been turned up."""
    passed_over: tuple[int, ...]
    """Those that the player could have grabbed instead."""


class Chapter(Struct, frozen=True):
    """A floor after one round."""

    line: Line
    pieces: tuple[Piece, ...]
    paint: Paint
    task: Task | None
    """Null in a round without a machine."""


class SeatStory(Struct, frozen=True, omit_defaults=True):
    floor: Floor
    starting_money: int
    rounds: list[Chapter]
    floor_name: str | None = None
    """Of a player's own floor."""


class Story(Struct, frozen=True):
    seats: list[SeatStory]
    result: Result | None


def tell(game: AnyGame, record: Record) -> Story:
    choose(record.game, [game.id], "game")
    game = under_rules(game, record.rules)
    states = replay(game, record)
    state: State = next(states)
    names = {fold(role): own.name for role, own in state.options.own_by_role.items()}
    seats = [
        SeatStory(player.floor, player.money, [], names.get(fold(str(seat.role))))
        for player, seat in zip(state.players, record.seats, strict=True)
    ]
    offers: list[list[int]] = [[] for _ in seats]
    for after in states:
        for seat, player in enumerate(after.players):
            if len(player.ledger) > len(seats[seat].rounds):
                line, task = player.ledger[-1], _task(state, seat, offers[seat])
                seats[seat].rounds.append(Chapter(line, player.pieces, player.paint, task))
            elif player.hand and not state.players[seat].hand:
                offers[seat] = state.offered if player.hand.how == "grabbed" else []
        state = after
    return Story(seats, game.result(state))


def _task(state: State, seat: int, offer: list[int]) -> Task | None:
    player = state.players[seat]
    if player.hand is None:
        return None
    return Task(
        position=position_of(state, seat),
        token=player.hand.token,
        abandon_gain=abandon_gain(state, seat),
        hints=player.hints,
        rounds_left=state.edition.rounds - player.round,
        seen=tuple(sorted(view(state, None, [None] * len(state.players)).seen)),
        passed_over=tuple(machine for machine in offer if machine != player.hand.machine),
    )
