"""A server's wall clock that a test can stop, and step forward."""

import asyncio
import time
from datetime import UTC, datetime, timedelta

from dayjob.server.wall_clock import WallClock

# A whole day lies ahead, so no test meets midnight unless it steps there.
START = datetime(2030, 1, 1, tzinfo=UTC)


class SteppedClock(WallClock):
    """It may be set from another thread, so whatever waits for it looks again and again."""

    def __init__(self, seconds=0.0, is_stopped=False):
        self._state = seconds, None if is_stopped else time.monotonic()

    def monotonic(self):
        seconds, running_since = self._state
        return seconds + (0 if running_since is None else time.monotonic() - running_since)

    def step(self, seconds):
        self._state = self._state[0] + seconds, self._state[1]

    def stop(self):
        self._state = self.monotonic(), None

    def resume(self):
        self._state = self.monotonic(), time.monotonic()

    def utc(self):
        return START + timedelta(seconds=self.monotonic())

    def sleep(self, seconds):
        return self._at(self.monotonic() + seconds, lambda: None)

    def call_later(self, seconds, call):
        return asyncio.create_task(self._at(self.monotonic() + seconds, call))

    async def _at(self, due, call):
        while self.monotonic() < due:
            await asyncio.sleep(0.015)
        call()
