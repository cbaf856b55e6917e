"""A bounded pool of processes, below the priority of play."""

import asyncio
import ctypes
import multiprocessing
import os
import sys
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import count
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from loky import cpu_count

from dayjob.core.cancellation import Abandoned, abandoned
from dayjob.core.processes import follow_parent
from dayjob.server import metrics
from dayjob.server.errors import TooMany

T = TypeVar("T")

MAX_WORKERS = 4
_BRIEF_SECONDS = 0.1
_SECONDS_BETWEEN_LOOKS = 5
_STOPPING = "The server is stopping. Try again in a moment."

# In a worker: its pool's `_slots`.
_slots: Any = None


class _TookLong(Exception):
    pass


class _Queues:
    """A queue for each key, from which so many may go at once. An empty one is forgotten."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._queues = WeakValueDictionary[object, asyncio.Semaphore]()

    def turn(self, key: object) -> asyncio.Semaphore:
        return self._queues.setdefault(key, asyncio.Semaphore(self._width))


class Workers:
    """Jobs wait here, and not in the pool, so that one that is cancelled never starts.

    A caller's jobs of one kind (a lane) cannot fill that caller's share, and no caller's share
    fills the pool. One more worker is kept for jobs that turn out to be quick.
    """

    def __init__(self, name: str, max_waiting: int, niceness: int) -> None:
        self._max_waiting = max_waiting
        self._niceness = niceness
        share = min(MAX_WORKERS, max(2, cpu_count()))
        self._waiting: dict[asyncio.Timeout, str] = {}
        self._is_stopping = False
        metrics.JOBS.labels(name).set_function(self._waiting.__len__)
        self._pool: ProcessPoolExecutor | None = None
        self._lanes, self._shares = _Queues(max(1, share - 1)), _Queues(share)
        self._quick_tries = _Queues(1)
        self._tickets = count(1)
        # Processes start only when needed. A running job has a slot, which shows its ticket for as
        # long as it is wanted. Beyond a share, one is for quick tries and one for other callers.
        self._size = share + 2
        self._slots = multiprocessing.get_context("spawn").RawArray(ctypes.c_int64, self._size)
        self._quick_slot, self._other_slots = asyncio.Queue[int](), asyncio.Queue[int]()
        for slot in range(self._size):
            (self._other_slots if slot else self._quick_slot).put_nowait(slot)

    async def run(self, job: Callable[..., T], *args: object, lane: str = "") -> T:
        """The server's own work."""
        async with self._admitted(""):
            return await self._run_long("", lane, partial(job, *args))

    async def run_for(
        self,
        caller: str,
        job: Callable[..., T],
        *args: object,
        lane: str,
        may_be_quick: bool = True,
    ) -> T:
        """Tried briefly first, so that it waits for no long job unless it is one itself."""
        async with self._admitted(caller):
            if may_be_quick:
                with suppress(_TookLong):
                    async with self._quick_tries.turn(caller):
                        return await self._run_at(self._quick_slot, partial(_briefly, job, *args))
            return await self._run_long(caller, lane, partial(job, *args))

    def turn_all_away(self) -> None:
        """Refuse those who wait for a job, and all who come later."""
        self._is_stopping = True
        for wait in self._waiting:
            wait.reschedule(0)

    def close(self) -> None:
        self._slots[:] = [0] * self._size
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    @asynccontextmanager
    async def _admitted(self, caller: str) -> AsyncIterator[None]:
        if self._is_stopping:
            raise TooMany("busy", _STOPPING)
        # A queue that others have filled still has room for a newcomer.
        is_new = caller not in self._waiting.values()
        if len(self._waiting) >= self._max_waiting * (2 if is_new and self._waiting else 1):
            raise TooMany("busy", "The server has too much to work out. Try again in a moment.")
        wait = asyncio.timeout(None)
        self._waiting[wait] = caller
        try:
            async with wait:
                yield
        except TimeoutError:
            if wait.expired():
                raise TooMany("busy", _STOPPING) from None
            raise
        finally:
            del self._waiting[wait]

    async def _run_long(self, caller: str, lane: str, job: Callable[[], T]) -> T:
        async with self._lanes.turn((caller, lane)), self._shares.turn(caller):
            return await self._run_at(self._other_slots, job)

    async def _run_at(self, slots: asyncio.Queue[int], job: Callable[[], T]) -> T:
        try:
            return await self._attempt(slots, job)
        except BrokenProcessPool:
            return await self._attempt(slots, job)

    async def _attempt(self, slots: asyncio.Queue[int], job: Callable[[], T]) -> T:
        slot = await slots.get()
        ticket = self._slots[slot] = next(self._tickets)
        running = None
        try:
            pool = self._pool = self._pool or self._new_pool()
            running = asyncio.wrap_future(pool.submit(_work, slot, ticket, job))
            await _until_done(running, pool)
            return running.result()
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self._slots[slot] = 0
            try:
                # Not every job can stop early, and it keeps its place until it has.
                if running and not self._is_stopping:
                    with suppress(BrokenProcessPool):
                        await _until_done(running, pool)
            finally:
                if running and not running.cancel() and not running.cancelled():
                    running.exception()  # Or asyncio would log that nobody looked.
                slots.put_nowait(slot)

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            max_workers=self._size,
            mp_context=multiprocessing.get_context("spawn"),
            initializer=_become_worker,
            initargs=(self._slots, self._niceness),
        )


async def _until_done(running: asyncio.Future[T], pool: ProcessPoolExecutor) -> None:
    """Python 3.11's pool can miss a worker's death, or lose a job that comes just then.

    An empty job makes it look again, and raises `BrokenProcessPool` if it has broken.
    """
    while not running.done():
        await asyncio.wait([running], timeout=_SECONDS_BETWEEN_LOOKS)
        if not running.done():
            pool.submit(int)


def _become_worker(slots: Any, niceness: int) -> None:
    global _slots
    _slots = slots
    follow_parent()
    _lower_priority(niceness)


def _lower_priority(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        this_process, below_normal, idle = ctypes.c_void_p(-1), 0x4000, 0x40
        priority = idle if niceness > 10 else below_normal
        ctypes.windll.kernel32.SetPriorityClass(this_process, priority)


def _work(slot: int, ticket: int, job: Callable[[], T]) -> T:
    abandoned.set(lambda: bool(_slots[slot] != ticket))
    return job()


def _briefly(job: Callable[..., T], *args: object) -> T:
    """Counted in CPU time from the job's first look at `abandoned`, so its imports are free."""
    is_unwanted, until, took_long = abandoned.get(), None, False

    def should_stop() -> bool:
        nonlocal until, took_long
        until = until or time.process_time() + _BRIEF_SECONDS
        took_long = time.process_time() > until
        return took_long or is_unwanted()

    abandoned.set(should_stop)
    with suppress(Abandoned):
        answer = job(*args)
        if not took_long:
            return answer
    raise _TookLong
