"""The time that deadlines are set in. It stands still while the server or its store is down."""

import time

from dayjob.server.store.store import Store

BEAT_SECONDS = 0.5
OUTAGE_SECONDS = 2.5


class GameClock:
    """Counts on from its last stored heartbeat, so downtime costs nobody clock time."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_beat = 0.0
        self._beaten_at = time.monotonic()

    async def start(self) -> None:
        self._last_beat, self._beaten_at = await self._store.heartbeat(), time.monotonic()
        if self._store.is_shared:
            await self.beat()

    @property
    def is_beating(self) -> bool:
        return time.monotonic() - self._beaten_at < 2 * BEAT_SECONDS

    def now(self) -> float:
        since = time.monotonic() - self._beaten_at
        return self._last_beat + (since if since < OUTAGE_SECONDS else 0)

    async def beat(self) -> None:
        now, asked_at = self.now(), time.monotonic()
        self._last_beat, self._beaten_at = await self._store.beat(now), asked_at
