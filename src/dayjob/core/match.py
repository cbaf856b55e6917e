"""A game played without a server: chance and countdowns take care of themselves."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

import msgspec

from dayjob.core.chance import Chance
from dayjob.core.game import AnyGame, draw_all, read_pack
from dayjob.core.record import FORMAT, Entry, Record, RecordSeat


class Match:
    """After `carry_on` and `play`, either a seat is awaited or the game is over."""

    def __init__(
        self,
        game: AnyGame,
        options: Any,
        pack: Any,
        seats: Sequence[RecordSeat],
        chance: Chance,
    ) -> None:
        self.game, self.options, self.pack, self.chance = game, options, pack, chance
        self.seats = tuple(seats)
        self.state = game.setup(options, pack, [str(seat.role) for seat in seats])
        self.log: list[Entry] = []

    def copy(self) -> "Match":
        twin = copy(self)
        twin.log = list(self.log)
        return twin

    def play(self, seat: int, action: Any) -> None:
        """A `Refusal` changes nothing."""
        self._enter(seat, action)
        self.carry_on()

    def carry_on(self) -> None:
        game = self.game
        while True:
            self.state, drawn = draw_all(game, self.state, self.chance)
            self.log += [Entry(None, action) for action in drawn]
            if game.awaited(self.state) or game.result(self.state):
                return
            self._enter(None, game.expire(self.state, game.timers(self.state)[0], {}))

    def record(self) -> Record:
        game = self.game
        return Record(
            format=FORMAT,
            game=game.id,
            rules=game.rules,
            options=msgspec.to_builtins(self.options),
            seats=self.seats,
            log=tuple(self.log),
            result=game.result(self.state),
            pack=game.packs and game.packs.contents(self.pack),
        )

    def _enter(self, seat: int | None, action: Any) -> None:
        self.state = self.game.apply(self.state, seat, action)
        self.log.append(Entry(seat, action))


def dealt(
    game: AnyGame, given: Mapping[str, Any], pack: Any, bots: Sequence[str | None], seed: int
) -> Match:
    """A new game with a seat for each of `bots`, where None is a person."""
    chance = Chance(str(seed))
    options, pack = game.read_options(given), pack or read_pack(game, None)
    seating = game.seating(options, pack)
    seating.require_room(game.title, len(bots))
    roles = game.cast(seating, [None] * len(bots), chance)
    seats = [RecordSeat(bot or "", bot, role) for bot, role in zip(bots, roles, strict=True)]
    match = Match(game, options, pack, seats, chance)
    match.carry_on()
    return match
