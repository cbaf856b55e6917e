"""A game played without a server: chance and countdowns take care of themselves."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from itertools import dropwhile
from typing import Any

import msgspec

from dayjob.core.chance import Chance
from dayjob.core.errors import Refusal
from dayjob.core.game import AnyGame, read_pack
from dayjob.core.record import FORMAT, Entry, Record, RecordSeat, final_state, read_log, read_seats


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
        self.foreseen: Sequence[Any] = ()
        """What chance did from here on in a recorded game, and does again for as long as it can."""

    def copy(self) -> "Match":
        twin = copy(self)
        twin.log = list(self.log)
        return twin

    def play(self, seat: int, action: Any) -> None:
        """A `Refusal` changes nothing."""
        self.enter(Entry(seat, action))
        self.carry_on()

    def carry_on(self) -> None:
        game = self.game
        while True:
            while (drawn := game.draw(self.state, self.chance)) is not None:
                if not (self.foreseen and self._draw_again(type(drawn))):
                    self.enter(Entry(None, drawn))
            if game.awaited(self.state) or game.result(self.state):
                return
            assert game.timers and game.expire, "the game waits for no seat, chance or clock"
            self.enter(Entry(None, game.expire(self.state, game.timers(self.state)[0], {})))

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

    def enter(self, entry: Entry) -> None:
        self.state = self.game.apply(self.state, entry.seat, entry.action)
        self.log.append(entry)

    def _draw_again(self, kind: type) -> bool:
        rest = list(dropwhile(lambda action: type(action) is not kind, self.foreseen))
        if rest:
            self.foreseen = rest[1:]
            with suppress(Refusal):
                self.enter(Entry(None, rest[0]))
                return True
        return False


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


def resumed(game: AnyGame, record: Record) -> Match:
    """At the end of a record, where chance may be next. A record has no seed, so it takes 0."""
    state = final_state(game, record)
    options, pack = game.read_options(record.options), read_pack(game, record.pack)
    seats = read_seats(game, record, game.seating(options, pack))
    match = Match(game, options, pack, seats, Chance("0"))
    match.state, match.log = state, read_log(game, record)
    return match


def rests(end: Match) -> Iterator[Match]:
    """The match at each point of its log where it waited for a seat, and then at its end."""
    game = end.game
    match = Match(game, end.options, end.pack, end.seats, end.chance)
    match.foreseen = [entry.action for entry in end.log if entry.seat is None]
    for entry in end.log:
        if game.awaited(match.state) and game.draw(match.state, match.chance) is None:
            yield match.copy()
        match.enter(entry)
        if entry.seat is None:
            match.foreseen = match.foreseen[1:]
    match.carry_on()
    yield match
