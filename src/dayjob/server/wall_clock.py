"""The machine's time, wherever a player would notice it. Tests pass in a clock that they step."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime


class WallClock:
    def monotonic(self) -> float:
        # On Windows before Python 3.13, time.monotonic ticks too seldom to judge a grab.
        return time.perf_counter()

    def utc(self) -> datetime:
        return datetime.now(UTC)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def call_later(self, seconds: float, call: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, call)
