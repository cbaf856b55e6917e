"""Whether moves can be stored. The log, /healthz and the metric all say what this has found."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from dayjob.server import metrics
from dayjob.server.errors import StoreAway, StoreDamaged, StoreReplaced
from dayjob.server.store.store import Store

log = logging.getLogger("dayjob")

# A probe is a flush to disk, and anyone may ask for one.
_SECONDS_BETWEEN_PROBES = 0.2


class Health:
    """Any failure of the store counts against it, and only a write that succeeds clears it."""

    def __init__(self, store: Store) -> None:
        self.problem: StoreAway | None = None
        self._store = store
        self._asked = self._answered = 0
        self._probing = asyncio.Lock()
        self._probed_at = float("-inf")
        metrics.STORE_UP.set_function(lambda: self.problem is None)

    @property
    def is_past_help(self) -> bool:
        return isinstance(self.problem, StoreReplaced)

    @property
    def _is_lasting(self) -> bool:
        return isinstance(self.problem, StoreDamaged | StoreReplaced)

    def note(self, problem: StoreAway) -> None:
        if self.problem is None:
            log.warning("Moves are refused, and the clocks stand still. %s", problem)
        if not self._is_lasting or isinstance(problem, StoreReplaced):
            self.problem = problem

    async def probe(self) -> None:
        """Callers who wait together share the next one."""
        loop = asyncio.get_running_loop()
        ticket = self._asked = self._asked + 1
        async with self._probing:
            if ticket <= self._answered or self._is_lasting:
                return
            await asyncio.sleep(max(0, self._probed_at + _SECONDS_BETWEEN_PROBES - loop.time()))
            asked = self._asked
            with suppress(StoreAway):
                await self._store.probe()
                if self.problem and not self._is_lasting:
                    log.warning("The database is back.")
                    self.problem = None
            self._answered, self._probed_at = asked, loop.time()

    async def watch(self, look: Callable[[], Awaitable[None]]) -> None:
        """`look` only reads, so that an idle server leaves a sound disk in peace."""
        while True:
            await asyncio.sleep(1)
            with suppress(StoreAway):
                await look()
            if self.problem:
                await self.probe()
