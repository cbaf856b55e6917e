"""A record told round by round: what each player faced, and what they made of it."""

from msgspec import Struct

from dayjob.core.game import AnyGame, Result, under_rules
from dayjob.core.reading import choose
from dayjob.core.record import Record, replay
from dayjob.factory.box.components import Floor
from dayjob.factory.box.pieces import Piece
from dayjob.factory.checker.paint import Paint
from dayjob.factory.checker.position import Position
from dayjob.factory.rules.actions import HintStep
from dayjob.factory.rules.building import abandon_gain, position_of
from dayjob.factory.rules.state import Line, State


class Task(Struct, frozen=True):
    """What a player faced in one round."""

    position: Position
    token: int
    """The token that the position's money counts."""
    abandon_gain: int
    """What abandoning was worth beside a build's gain."""
    hints: tuple[HintStep, ...]


class Chapter(Struct, frozen=True):
    """A floor after one round."""

    line: Line
    pieces: tuple[Piece, ...]
    paint: Paint
    task: Task | None
    """Null in a round without a machine."""


class SeatStory(Struct, frozen=True):
    floor: Floor
    starting_money: int
    rounds: list[Chapter]


class Story(Struct, frozen=True):
    seats: list[SeatStory]
    result: Result | None


def tell(game: AnyGame, record: Record) -> Story:
    choose(record.game, [game.id], "game")
    game = under_rules(game, record.rules)
    states = replay(game, record)
    state: State = next(states)
    seats = [SeatStory(player.floor, player.money, []) for player in state.players]
    for after in states:
        for seat, player in enumerate(after.players):
            if len(player.ledger) > len(seats[seat].rounds):
                line, task = player.ledger[-1], _task(state, seat)
                seats[seat].rounds.append(Chapter(line, player.pieces, player.paint, task))
        state = after
    return Story(seats, game.result(state))


def _task(state: State, seat: int) -> Task | None:
    player = state.players[seat]
    if player.hand is None:
        return None
    return Task(
        position_of(state, seat), player.hand.token, abandon_gain(state, seat), player.hints
    )
