"""All the tables of one server. They load when asked for, wake when due, and leave when idle."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from dayjob.core.errors import Refusal
from dayjob.core.game import AnyGame
from dayjob.server import metrics
from dayjob.server.background.chores import cancel_all, remove_old_tables, start_chore
from dayjob.server.background.preparation import Preparation
from dayjob.server.background.workers import Workers
from dayjob.server.errors import Overtaken, StoreAway, TooMany
from dayjob.server.settings import Settings
from dayjob.server.store.clock import GameClock
from dayjob.server.store.health import Health
from dayjob.server.store.packs import PackCache
from dayjob.server.store.store import Store
from dayjob.server.tables import seating
from dayjob.server.tables.alarms import Alarms
from dayjob.server.tables.bot_seats import BotSeats
from dayjob.server.tables.context import TableContext
from dayjob.server.tables.daily import Dailies, options_for
from dayjob.server.tables.notices import Arrived
from dayjob.server.tables.play import expire_clocks, start
from dayjob.server.tables.relay import Relay
from dayjob.server.tables.seating import GameWish
from dayjob.server.tables.snapshot import broadcast, presence_mark, send_to_seat
from dayjob.server.tables.table import Table
from dayjob.server.tables.tokens import hashed, new_token

log = logging.getLogger("dayjob")

# A finished table leaves memory after this long alone, and so does any when memory is short.
_BRIEFLY_IDLE_SECONDS = 10
_TABLES_AT_A_GLANCE = 100


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.health = Health(store)
        self.preparation = Preparation()
        # Apart, so that no query, however long, keeps a bot from moving.
        self.query_workers = Workers("queries", settings.limits.waiting_jobs, niceness=19)
        self._bot_workers = Workers("bots", settings.limits.waiting_jobs, niceness=10)
        self.tables: dict[str, Table] = {}
        self._packs = PackCache(store, settings.packs)
        self.dailies = Dailies(store, self.query_workers, self.preparation, settings.packs)
        clock = GameClock(store)
        self._context = TableContext(
            settings, store, self._packs, clock, Alarms(store, clock, self._wake)
        )
        self._relay = Relay(self._context, self.tables)
        self._bots = BotSeats(self._bot_workers)
        self._unwakeable: set[str] = set()
        metrics.TABLES.set_function(self.tables.__len__)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.store.on_failure = self.health.note
        await self.store.open(self._relay.hear)
        await self._context.clock.start()
        self.preparation.start()
        chores = [
            start_chore(self._context.alarms.keep),
            start_chore(self._evict_idle),
            start_chore(lambda: self.health.watch(self._relay.catch_up)),
            start_chore(lambda: remove_old_tables(self.store, self.settings.keep_days)),
        ]
        try:
            yield
        finally:
            await cancel_all(chores)
            await self._bots.close()
            await self.dailies.close()
            await self.preparation.close()
            self.query_workers.close()
            self._bot_workers.close()
            await self._relay.close()
            try:
                await self.store.close()
            except StoreAway as problem:
                self.health.note(problem)
            else:
                log.info("Stopped. Every accepted move is stored.")

    async def stop_queries(self) -> None:
        """The first step of stopping. A query stores nothing, so it is not worth waiting for."""
        self.query_workers.turn_all_away()
        await self.preparation.close()

    async def create(self, wish: GameWish, name: str) -> tuple[str, str]:
        """Open a table. Returns its id and the host's token."""
        token = new_token()
        host = seating.person(name, token)
        head = await seating.choose_game(seating.new_head([host], host.key), self._packs, wish)
        await self.store.commit(head, [], None)
        return head.id, token

    async def create_daily(self, game: AnyGame, day: str, name: str) -> tuple[str, str]:
        """Like `create`, but started before anyone learns its id, so that none can change it."""
        token = new_token()
        player = seating.person(name, token)
        wish = GameWish(game=game.id, options=options_for(game, day))
        head = await seating.choose_game(seating.new_head([player], player.key), self._packs, wish)
        seed = await self.dailies.seed(game, day)
        await self.store.commit(replace(head, seed=str(seed), daily=day), [], None)
        await start(await self.table(head.id), hashed(token))
        return head.id, token

    async def table(self, table_id: str) -> Table:
        """Up to date with all that any server has acknowledged."""
        table = self.tables.get(table_id)
        if table is None:
            self._make_room()
            table = Table(table_id, self._context, self)
            await table.load()
            # Two requests may have loaded it at once; the first to finish stands.
            table = self.tables.setdefault(table_id, table)
            self._context.tell(Arrived(table_id))
        table.presence.visit()
        if self.store.is_shared:
            await table.refresh()
        return table

    async def at_neighbours(
        self, table: Table, change: Callable[[Table], Awaitable[object]]
    ) -> None:
        """A result and its rematch are one room, since people are at both."""
        for neighbour in filter(None, (table.head.previous, table.head.rematch)):
            with suppress(Refusal):  # It may be gone, or may not allow this.
                await change(await self.table(neighbour))

    def announce(self, table: Table) -> None:
        broadcast(table)
        self._relay.tell_company(table)

    def announce_draft(self, table: Table, seat: int) -> None:
        send_to_seat(table, seat)

    def announce_presence(self, table: Table) -> None:
        if table.presence.watchers and table.shown_presence != presence_mark(table):
            broadcast(table)
        self._relay.tell_company(table)

    def follow_up(self, table: Table) -> None:
        """The server that made a change plays the bots, so that no two think at once."""
        broadcast(table)
        self._bots.nudge(table)

    def give_up(self, table: Table, reason: Refusal) -> None:
        self._drop(table)
        for watcher in table.presence.watchers:
            watcher.turn_away(reason)

    def _make_room(self) -> None:
        if len(self.tables) >= self.settings.limits.tables_in_memory:
            for table in list(self.tables.values()):
                self._drop_if_idle(table, _BRIEFLY_IDLE_SECONDS)
        if len(self.tables) >= self.settings.limits.tables_in_memory:
            raise TooMany("server-full", "This server has as many tables in play as it can hold.")

    def _drop_if_idle(self, table: Table, seconds: float) -> None:
        # A change that is still being stored would never reach the copy loaded in its place.
        if table.presence.seconds_idle() > seconds and not table.lock.locked():
            self._drop(table)

    def _drop(self, table: Table) -> None:
        if self.tables.get(table.id) is table:
            del self.tables[table.id]

    async def _evict_idle(self) -> None:
        """Looks at every table once a second, a few at a time so that play is not held up."""
        idle_after = self.settings.idle_after
        while True:
            tables = list(self.tables.values())
            starts = range(0, len(tables) + 1, _TABLES_AT_A_GLANCE)
            for start_at in starts:
                for table in tables[start_at : start_at + _TABLES_AT_A_GLANCE]:
                    self.announce_presence(table)
                    is_over = table.head.status == "finished"
                    patience = _BRIEFLY_IDLE_SECONDS if is_over else idle_after
                    self._drop_if_idle(table, min(patience, idle_after))
                await asyncio.sleep(1 / len(starts))

    async def _wake(self, table_id: str) -> None:
        if table_id in self._unwakeable:
            return
        try:
            table = await self.table(table_id)
            await expire_clocks(table)
            self._bots.nudge(table)
        except (StoreAway, TooMany, Overtaken):
            pass  # Its alarm is still set.
        except Exception as error:
            log.error("The clocks of table %s… have stopped: %r", table_id[:6], error)
            self._unwakeable.add(table_id)
