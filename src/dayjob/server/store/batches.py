"""Lets many tables share one trip to the database, such as a flush to disk."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from dayjob.server.errors import StoreAway

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

MAX_BATCH = 100


def between_flushes(commits: int) -> float:
    """A flush costs as much CPU as several moves, so the busier a server, the longer it gathers."""
    return min(max(0.008, 0.001 * commits), 0.016)


class Batches(Generic[Job, Outcome]):
    """One batch at a time. A job that comes after a lull goes at once."""

    def __init__(
        self,
        work: Callable[[Sequence[Job]], Awaitable[Sequence[Outcome]]],
        spacing: Callable[[int], float] = lambda _: 0,
    ) -> None:
        """`spacing` gives the seconds from the start of a batch of that size to the next."""
        self._work, self._spacing = work, spacing
        self._waiting: list[tuple[Job, asyncio.Future[Outcome]]] = []
        self._working: asyncio.Task[None] | None = None
        self._next_at = 0.0

    def add(self, job: Job) -> asyncio.Future[Outcome]:
        done: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._working is None:
            self._working = asyncio.create_task(self._do_all())
        return done

    async def finish(self) -> None:
        if self._working:
            await self._working

    async def _do_all(self) -> None:
        while self._waiting:
            early = self._next_at - time.monotonic()
            if early > 0 and len(self._waiting) < MAX_BATCH:
                await asyncio.sleep(early)
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            self._next_at = time.monotonic() + self._spacing(len(batch))
            await self._do(batch)
        self._working = None

    async def _do(self, batch: list[tuple[Job, asyncio.Future[Outcome]]]) -> None:
        try:
            outcomes = await self._work([job for job, _ in batch])
        except Exception as error:
            if isinstance(error, StoreAway):  # Or each batch in the queue would wait in its turn.
                batch, self._waiting = batch + self._waiting, []
            for _, done in batch:
                if not done.cancelled():
                    done.set_exception(error)
        else:
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if not done.cancelled():
                    done.set_result(outcome)
