"""Lets the commits of many tables share one flush to disk."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence

from dayjob.server.errors import StoreAway
from dayjob.server.store.store import Commit, StaleWrite

# A flush costs as much CPU as several moves. A quiet server flushes at once.
_SECONDS_BETWEEN_FLUSHES = 0.008
MAX_BATCH = 100


class Batches:
    def __init__(self, write: Callable[[Sequence[Commit]], Awaitable[Sequence[bool]]]) -> None:
        """`write` stores those whose version is the next, and says of each whether it was."""
        self._write = write
        self._waiting: list[tuple[Commit, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._flushed_at = 0.0

    def add(self, commit: Commit) -> asyncio.Future[None]:
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((commit, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush_all())
        return stored

    async def finish(self) -> None:
        if self._flushing:
            await self._flushing

    async def _flush_all(self) -> None:
        while self._waiting:
            early = self._flushed_at + _SECONDS_BETWEEN_FLUSHES - time.monotonic()
            if early > 0 and len(self._waiting) < MAX_BATCH:
                await asyncio.sleep(early)
            self._flushed_at = time.monotonic()
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            await self._flush(batch)
        self._flushing = None

    async def _flush(self, batch: list[tuple[Commit, asyncio.Future[None]]]) -> None:
        problems: list[Exception | None]
        try:
            were_next = await self._write([commit for commit, _ in batch])
            problems = [None if was_next else StaleWrite() for was_next in were_next]
        except Exception as error:
            if isinstance(error, StoreAway):  # Or each batch in the queue would wait in its turn.
                batch, self._waiting = batch + self._waiting, []
            problems = [error] * len(batch)
        for (_, stored), problem in zip(batch, problems, strict=True):
            if stored.cancelled():
                continue
            if problem:
                stored.set_exception(problem)
            else:
                stored.set_result(None)
