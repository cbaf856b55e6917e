"""The time that deadlines are set in. It stands still while the server or its store is down."""

import asyncio
import time

from dayjob.server.store.store import Store

BEAT_SECONDS = 1.0
_OUTAGE_SECONDS = 2.5


class GameClock:
    """Counts on from its last stored heartbeat, so downtime costs nobody clock time."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_beat = 0.0
        self._beaten_at = time.monotonic()
        self.alarm_set = asyncio.Event()
        """Tells the hall that a table has a new deadline."""

    async def start(self) -> None:
        self._last_beat, self._beaten_at = await self._store.heartbeat(), time.monotonic()

    def now(self) -> float:
        since = time.monotonic() - self._beaten_at
        return self._last_beat + (since if since < _OUTAGE_SECONDS else 0)

    async def beat(self) -> None:
        """Called only while some deadline is pending, so that an idle server writes nothing."""
        now, at = self.now(), time.monotonic()
        if at - self._beaten_at >= BEAT_SECONDS / 2:
            await self._store.beat(now)
            self._last_beat, self._beaten_at = now, at
