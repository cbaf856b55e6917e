"""The machine's time, wherever a player would notice it. Tests pass in a clock that they step."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime


class WallClock:
    def monotonic(self) -> float:
        return time.monotonic()

    def utc(self) -> datetime:
        return datetime.now(UTC)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def call_later(self, seconds: float, call: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, call)
