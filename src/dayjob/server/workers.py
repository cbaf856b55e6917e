"""A bounded pool of processes, below the priority of play."""

import asyncio
import ctypes
import multiprocessing
import os
import signal
import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from itertools import count
from typing import Any, TypeVar

from dayjob.core.patience import abandoned
from dayjob.server import metrics
from dayjob.server.errors import TooMany

T = TypeVar("T")

MAX_WORKERS = 4
_STOPPING = "The server is stopping. Try again in a moment."

# In a worker: its pool's `_desks`.
_desks: Any = None


class Workers:
    """Jobs wait here, and not in the pool, so that one that is cancelled never starts.

    Lanes take turns, and none may fill the pool, so long jobs of one kind hold up no other kind.
    """

    def __init__(self, name: str, max_waiting: int, niceness: int) -> None:
        self._max_waiting = max_waiting
        self._niceness = niceness
        self._size = min(MAX_WORKERS, max(2, os.cpu_count() or 1))
        lane_width = max(1, self._size - 1)
        self._waiting: set[asyncio.Timeout] = set()
        self._is_stopping = False
        metrics.JOBS.labels(name).set_function(self._waiting.__len__)
        self._pool: ProcessPoolExecutor | None = None
        self._lanes = defaultdict[str, asyncio.Semaphore](lambda: asyncio.Semaphore(lane_width))
        self._tickets = count(1)
        # A running job has a desk, which shows its ticket for as long as it is wanted.
        self._desks = multiprocessing.get_context("spawn").RawArray(ctypes.c_int64, self._size)
        self._free_desks: asyncio.Queue[int] = asyncio.Queue()
        for desk in range(self._size):
            self._free_desks.put_nowait(desk)

    async def run(self, job: Callable[..., T], *args: object, lane: str = "") -> T:
        if self._is_stopping:
            raise TooMany("busy", _STOPPING)
        if len(self._waiting) >= self._max_waiting:
            raise TooMany("busy", "The server has too much to work out. Try again in a moment.")
        wait = asyncio.timeout(None)
        self._waiting.add(wait)
        try:
            async with wait, self._lanes[lane]:
                try:
                    return await self._attempt(job, args)
                except BrokenProcessPool:
                    return await self._attempt(job, args)
        except TimeoutError:
            if wait.expired():
                raise TooMany("busy", _STOPPING) from None
            raise
        finally:
            self._waiting.remove(wait)

    def turn_all_away(self) -> None:
        """Refuse those who wait for a job, and all who come later."""
        self._is_stopping = True
        for wait in self._waiting:
            wait.reschedule(0)

    def close(self) -> None:
        self._desks[:] = [0] * self._size
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _attempt(self, job: Callable[..., T], args: tuple[object, ...]) -> T:
        desk = await self._free_desks.get()
        ticket = self._desks[desk] = next(self._tickets)
        free = partial(self._free_desks.put_nowait, desk)
        loop, pool, running = asyncio.get_running_loop(), None, None
        try:
            pool = self._pool = self._pool or self._new_pool()
            running = pool.submit(_work, desk, ticket, job, args)
            return await asyncio.wrap_future(running)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self._desks[desk] = 0
            if running is None or running.done():
                free()
            else:
                # Not every job can stop early, and the next must not queue up behind it.
                running.add_done_callback(lambda _: loop.call_soon_threadsafe(free))

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            max_workers=self._size,
            mp_context=multiprocessing.get_context("spawn"),
            initializer=_become_worker,
            initargs=(self._desks, self._niceness),
        )


def _become_worker(desks: Any, niceness: int) -> None:
    global _desks
    _desks = desks
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _work(desk: int, ticket: int, job: Callable[..., T], args: tuple[object, ...]) -> T:
    abandoned.set(lambda: bool(_desks[desk] != ticket))
    return job(*args)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
