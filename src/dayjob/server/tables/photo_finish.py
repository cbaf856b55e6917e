"""The fair grab: whoever reacted sooner wins, not whoever is nearer.

A player sees the machines half a round trip late, and their claim arrives another half later. So
claims are ranked by arrival less the round trip, and each waits until no slower connection could
still deliver a better one.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

MAX_ALLOWANCE = 0.3
_MARGIN = 0.03


class PhotoFinish:
    def __init__(self) -> None:
        self._claims: dict[asyncio.Event, float] = {}

    @asynccontextmanager
    async def turn(self, round_trip: float, slowest_rival: float) -> AsyncIterator[None]:
        """Enter once every claim that was made sooner has been dealt with."""
        reacted = time.monotonic() - min(round_trip, MAX_ALLOWANCE)
        settled = asyncio.Event()
        self._claims[settled] = reacted
        try:
            closes = reacted + min(slowest_rival, MAX_ALLOWANCE) + _MARGIN
            await asyncio.sleep(max(0, closes - time.monotonic()))
            while (soonest := min(self._claims, key=self._claims.__getitem__)) is not settled:
                await soonest.wait()
            yield
        finally:
            del self._claims[settled]
            settled.set()

    async def all_settled(self) -> None:
        """Wait for the claims made so far, which came in before any clock that runs out now."""
        for settled in list(self._claims):
            await settled.wait()
