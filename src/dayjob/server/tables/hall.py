"""All the tables of one server. They load when asked for, wake when due, and leave when idle."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from dayjob.core.errors import Refusal
from dayjob.core.game import AnyGame
from dayjob.server.clock import BEAT_SECONDS, GameClock
from dayjob.server.daily import Dailies, options_for
from dayjob.server.errors import Overtaken, StoreAway, TooMany
from dayjob.server.preparation import Preparation
from dayjob.server.settings import Settings
from dayjob.server.shelf import Shelf
from dayjob.server.store.store import Store
from dayjob.server.tables import seating
from dayjob.server.tables.bot_seats import BotSeats
from dayjob.server.tables.play import expire_clocks, start
from dayjob.server.tables.seating import GameWish
from dayjob.server.tables.snapshot import broadcast, presence_mark
from dayjob.server.tables.table import Table
from dayjob.server.tables.tokens import hashed, new_token
from dayjob.server.workers import Workers

log = logging.getLogger("dayjob")

# When memory is short, a table that was left alone this long makes room.
_BRIEFLY_IDLE_SECONDS = 10
_SHORTEST_NAP_SECONDS = 0.02


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.preparation = Preparation()
        # Apart, so that no query, however long, keeps a bot from moving.
        self.analysts = Workers(settings.limits.waiting_jobs, niceness=19)
        self._thinkers = Workers(settings.limits.waiting_jobs, niceness=10)
        self.tables: dict[str, Table] = {}
        self._shelf = Shelf(store, settings.packs)
        self.dailies = Dailies(store, self.analysts, self.preparation, settings.packs)
        self._clock = GameClock(store)
        self._bots = BotSeats(self._thinkers)
        self._presence_marks: dict[str, object] = {}
        self._unwakeable: set[str] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._clock.start()
        self.preparation.start()
        chores = [asyncio.create_task(self._keep_time()), asyncio.create_task(self._keep_house())]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)
            await self._bots.close()
            await self.dailies.close()
            await self.preparation.close()
            self.analysts.close()
            self._thinkers.close()
            await self.store.close()

    async def create(self, wish: GameWish, name: str) -> tuple[str, str]:
        """Open a table. Returns its id and the host's token."""
        token = new_token()
        host = seating.person(name, token)
        head = await seating.choose_game(seating.new_head([host], host.key), self._shelf, wish)
        await self.store.commit(head, [], None)
        return head.id, token

    async def create_daily(self, game: AnyGame, day: str, name: str) -> tuple[str, str]:
        """Like `create`, but started before anyone learns its id, so that none can change it."""
        token = new_token()
        player = seating.person(name, token)
        wish = GameWish(game=game.id, options=options_for(game, day))
        head = await seating.choose_game(seating.new_head([player], player.key), self._shelf, wish)
        seed = await self.dailies.seed(game, day)
        await self.store.commit(replace(head, seed=str(seed), daily=day), [], None)
        await start(await self.table(head.id), hashed(token))
        return head.id, token

    async def table(self, table_id: str) -> Table:
        table = self.tables.get(table_id)
        if table is None:
            self._make_room()
            table = Table(
                table_id, self.store, self._shelf, self._clock, self.settings, self._changed
            )
            await table.load()
            # Two requests may have loaded it at once; the first to finish stands.
            table = self.tables.setdefault(table_id, table)
        table.presence.visit()
        return table

    def _changed(self, table: Table) -> None:
        self._presence_marks[table.id] = presence_mark(table)
        broadcast(table)
        self._bots.nudge(table)

    def _make_room(self) -> None:
        if len(self.tables) >= self.settings.limits.tables_in_memory:
            self._drop_idle(_BRIEFLY_IDLE_SECONDS)
        if len(self.tables) >= self.settings.limits.tables_in_memory:
            raise TooMany("server-full", "This server has as many tables in play as it can hold.")

    def _drop_idle(self, seconds: float) -> None:
        for table in list(self.tables.values()):
            if table.presence.seconds_idle() > seconds:
                del self.tables[table.id]
                self._presence_marks.pop(table.id, None)

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(1)
            self._drop_idle(self.settings.idle_after)
            for table in self.tables.values():
                mark = self._presence_marks.get(table.id)
                if table.presence.watchers and mark != presence_mark(table):
                    table.announce()
            with suppress(Refusal):
                await self._catch_up()

    async def _catch_up(self) -> None:
        """A second server on the same file, or a restored backup, changes tables under us."""
        tables = dict(self.tables)
        versions = {table.id: table.head.version for table in tables.values()}
        for table in map(tables.__getitem__, await self.store.changed_elsewhere(versions)):
            async with table.lock:
                await table.load()
            table.announce()

    async def _keep_time(self) -> None:
        while True:
            self._clock.alarm_set.clear()
            try:
                nap = await self._wake_due_tables()
            except StoreAway:
                nap = BEAT_SECONDS
            await asyncio.sleep(_SHORTEST_NAP_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(nap - _SHORTEST_NAP_SECONDS):
                    await self._clock.alarm_set.wait()

    async def _wake_due_tables(self) -> float:
        """Returns how long to wait before looking again."""
        if not await self.store.has_alarms():
            return BEAT_SECONDS
        await self._clock.beat()
        now = self._clock.now()
        alarms = await self.store.due(now + BEAT_SECONDS)
        due = [table for table, time in alarms if time <= now and table not in self._unwakeable]
        await asyncio.gather(*map(self._wake, due))
        upcoming = [time - self._clock.now() for _, time in alarms if time > now]
        return min([BEAT_SECONDS / 4 if due else BEAT_SECONDS, *upcoming])

    async def _wake(self, table_id: str) -> None:
        try:
            table = await self.table(table_id)
            await expire_clocks(table)
            self._bots.nudge(table)
        except (StoreAway, TooMany, Overtaken):
            pass  # Its alarm is still set.
        except Exception as error:
            log.error("The clocks of table %s… have stopped: %r", table_id[:6], error)
            self._unwakeable.add(table_id)
