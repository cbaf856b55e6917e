"""Wakes tables when they are due. The store knows when, since a table may not be in memory."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from dayjob.server.errors import StoreAway
from dayjob.server.store.clock import BEAT_SECONDS, GameClock
from dayjob.server.store.store import Store

_SECONDS_AHEAD = 1.5 * BEAT_SECONDS

Wake = Callable[[str], Awaitable[None]]


class Alarms:
    def __init__(self, store: Store, clock: GameClock) -> None:
        self._store, self._clock = store, clock
        self._ringing: dict[str, asyncio.Task[None]] = {}
        self._is_needed = asyncio.Event()

    def note_new(self) -> None:
        """A table has stored an alarm, so time must run."""
        if not self._clock.is_beating:
            self._is_needed.set()

    async def keep(self, wake: Wake) -> None:
        try:
            while True:
                self._is_needed.clear()
                with suppress(StoreAway):
                    await self._look_ahead(wake)
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT_SECONDS):
                        await self._is_needed.wait()
        finally:
            for task in self._ringing.values():
                task.cancel()

    async def _look_ahead(self, wake: Wake) -> None:
        # A server on its own writes nothing while no deadline is pending.
        if self._store.is_shared or await self._store.has_alarms():
            await self._clock.beat()
            for table, time in await self._store.due(self._clock.now() + _SECONDS_AHEAD):
                if table not in self._ringing:
                    self._ringing[table] = asyncio.create_task(self._ring(wake, table, time))

    async def _ring(self, wake: Wake, table: str, time: float) -> None:
        try:
            # The loop's timers are good to a millisecond, and may be that much early.
            await asyncio.sleep(time - self._clock.now() + 0.002)
            await wake(table)
        finally:
            del self._ringing[table]
