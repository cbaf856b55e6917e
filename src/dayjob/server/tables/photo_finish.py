"""The fair grab: whoever reacted sooner wins, not whoever is nearer.

A player sees the machines half a round trip late, and their claim arrives another half later. So
claims are ranked by arrival less the round trip, and each waits until no slower connection could
still deliver a better one. Servers that share a store tell each other of their claims.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

from dayjob.server.tables.context import TableContext
from dayjob.server.tables.notices import Claim

MAX_ALLOWANCE = 0.3
_MARGIN = 0.03
_MARGIN_FOR_NOTICES = 0.03
# A claim at another server holds up later ones no longer than this, since that server may die.
_CLAIM_TIMEOUT_SECONDS = 1.0

_numbers = count()


class PhotoFinish:
    def __init__(self, table: str, context: TableContext) -> None:
        self._table = table
        self._context = context
        self._wall = context.settings.wall_clock
        self._claims: dict[str, tuple[float, asyncio.Event]] = {}

    @asynccontextmanager
    async def turn(self, arrived: float, delay: float, slowest_rival: float) -> AsyncIterator[None]:
        """Enter once every claim that was made sooner has been dealt with."""
        context, mine = self._context, f"{self._context.server}/{next(_numbers)}"
        reacted = arrived - min(delay, MAX_ALLOWANCE)
        self._claims[mine] = reacted, asyncio.Event()
        context.tell(Claim(self._table, mine, reacted))
        try:
            window = min(slowest_rival, MAX_ALLOWANCE) + _MARGIN
            if context.store.is_shared:
                window += _MARGIN_FOR_NOTICES
            await self._wall.sleep(min(window, reacted + window - context.clock.moment()))
            while (soonest := self._soonest()) != mine:
                await self._claims[soonest][1].wait()
            yield
        finally:
            self._settle(mine)
            context.tell(Claim(self._table, mine, None))

    def hear(self, claim: Claim) -> None:
        if claim.reacted is None:
            self._settle(claim.id)
        else:
            self._claims[claim.id] = claim.reacted, asyncio.Event()
            self._wall.call_later(_CLAIM_TIMEOUT_SECONDS, lambda: self._settle(claim.id))

    async def all_settled(self) -> None:
        """Wait for the claims made so far, which came in before any clock that runs out now."""
        for _, settled in list(self._claims.values()):
            await settled.wait()

    def _soonest(self) -> str:
        return min(self._claims, key=lambda claim: (self._claims[claim][0], claim))

    def _settle(self, claim: str) -> None:
        if claim in self._claims:
            self._claims.pop(claim)[1].set()
