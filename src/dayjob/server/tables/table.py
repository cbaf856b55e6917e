"""One table in memory. Every change goes: lock, check, commit, and only then tell anyone."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from dayjob.core.chance import Chance
from dayjob.core.errors import Conflict, Refusal, Unreadable
from dayjob.core.game import AnyGame, Prompt, Result, Seating, draw_all
from dayjob.core.record import FORMAT, Entry, Record, RecordSeat, final_state
from dayjob.core.registry import find_game
from dayjob.server.clock import GameClock
from dayjob.server.errors import NotFound, Overtaken, StoreAway
from dayjob.server.settings import Settings
from dayjob.server.shelf import Shelf
from dayjob.server.store.store import DailyScore, Damaged, Draft, Head, LogRow, StaleWrite, Store
from dayjob.server.tables.photo_finish import PhotoFinish
from dayjob.server.tables.presence import Presence

log = logging.getLogger("dayjob")

# If a bot has not moved by then, say after a restart, its table is woken.
_BOT_ALARM_SECONDS = 1.0


class Table:
    head: Head
    state: Any
    """None until the game starts."""
    options: Any
    pack: Any
    seating: Seating

    def __init__(
        self,
        id: str,
        store: Store,
        shelf: Shelf,
        clock: GameClock,
        settings: Settings,
        on_change: Callable[["Table"], None],
    ) -> None:
        self.id = id
        self.store = store
        self.shelf = shelf
        self.clock = clock
        self.settings = settings
        self.lock = asyncio.Lock()
        self.presence = Presence()
        self.photo_finish = PhotoFinish()
        self.drafts: dict[int, Draft] = {}
        self.chat_lines = 0
        self.answered: set[str | None] = set()
        """The action id of everything in the log."""
        self._on_change = on_change

    @property
    def game(self) -> AnyGame:
        return find_game(self.head.game)

    @property
    def result(self) -> Result | None:
        return None if self.state is None else self.game.result(self.state)

    @property
    def awaited(self) -> Sequence[int]:
        return () if self.state is None else self.game.awaited(self.state)

    def prompt(self, seat: int) -> Prompt | None:
        return None if self.state is None else self.game.prompt(self.state, seat)

    def aside(self, seat: int) -> Prompt | None:
        return None if self.state is None else self.game.aside(self.state, seat)

    def announce(self) -> None:
        self._on_change(self)

    async def commit(self, head: Head, state: Any = None, moves: Sequence[LogRow] = ()) -> None:
        """Store a change, with the chance and the clocks that follow from it. Needs the lock."""
        state = self.state if state is None else state
        rows = list(moves)
        if state is not None:
            state, drawn = draw_all(self.game, state, Chance(head.seed))
            rows += [LogRow(None, action) for action in drawn]
            head = self._with_clocks(head, state)
        head = replace(head, version=self.head.version + 1)
        due = self._due(head, state)
        pack = (
            self.pack
            if head.pack == self.head.pack
            else await self.shelf.get(find_game(head.game), head.pack)
        )
        try:
            await self.store.commit(head, rows, due, self._daily_score(head, state))
        except StaleWrite:
            await self.load()
            self.announce()
            raise Overtaken from None
        self._become(head, state, pack)
        self.answered.update(row.action_id for row in rows)
        if due is not None:
            self.clock.alarm_set.set()
        self.announce()

    async def record(self) -> Record:
        if self.head.status != "finished":
            raise Conflict("not-over", "The record is ready once the game is over.")
        stored = await self.store.load(self.id)
        if stored is None:
            raise StoreAway("it no longer holds this table")
        pack = self.game.packs and self.game.packs.contents(self.pack)
        return replace(_record(stored.head, stored.log), result=self.result, pack=pack)

    def _become(self, head: Head, state: Any, pack: Any) -> None:
        self.head, self.state, self.pack = head, state, pack
        self.options = self.game.read_options(head.options)
        self.seating = self.game.seating(self.options, pack)

    def _with_clocks(self, head: Head, state: Any) -> Head:
        now = self.clock.now() if head.paused_at is None else head.paused_at
        deadlines = {
            timer.id: head.deadlines.get(timer.id, now + timer.seconds)
            for timer in self.game.timers(state)
        }
        status = "finished" if self.game.result(state) else "playing"
        return replace(head, deadlines=deadlines, status=status)

    def _daily_score(self, head: Head, state: Any) -> DailyScore | None:
        """Only for the change that ends a daily: a finished table can still change."""
        if head.daily is None or self.head.status == "finished" or head.status != "finished":
            return None
        result = self.game.result(state)
        assert result is not None
        return DailyScore(head.seats[0].name, result.scores[0], 0 in result.hinted)

    def _due(self, head: Head, state: Any) -> float | None:
        if head.status != "playing" or head.paused_at is not None:
            return None
        times = list(head.deadlines.values())
        if any(head.seats[seat].bot for seat in self.game.awaited(state)):
            times.append(self.clock.now() + _BOT_ALARM_SECONDS)
        return min(times, default=None)

    async def load(self) -> None:
        try:
            stored = await self.store.load(self.id)
            if stored is None:
                raise NotFound("no-table", "There is no such table on this server.")
            game = find_game(stored.head.game)
            started = stored.head.status != "waiting"
            pack = await self.shelf.get(game, stored.head.pack)
            state = final_state(game, _record(stored.head, stored.log), pack) if started else None
        except (NotFound, StoreAway):
            raise
        except (Damaged, Unreadable, Refusal) as error:
            log.error("Table %s… cannot be loaded, and is left as it is: %s", self.id[:6], error)
            message = "This table cannot be opened by this version of dayjob. It is kept as it is."
            raise Conflict("damaged-table", message) from error
        self._become(stored.head, state, pack)
        self.drafts, self.chat_lines = stored.drafts, stored.chat_lines
        self.answered = {row.action_id for row in stored.log}


def _record(head: Head, rows: Sequence[LogRow]) -> Record:
    return Record(
        format=FORMAT,
        game=head.game,
        rules=head.rules,
        options=head.options,
        seats=tuple(
            RecordSeat(seat.name, None if seat.token_hash else seat.bot, seat.role)
            for seat in head.seats
        ),
        log=tuple(Entry(row.seat, row.action, row.bot) for row in rows),
    )
