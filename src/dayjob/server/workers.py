"""A bounded pool of processes, below the priority of play, for bots and slow queries."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from dayjob.server.errors import TooMany

T = TypeVar("T")

MAX_WORKERS = 4


class Workers:
    def __init__(self, max_waiting: int) -> None:
        self._max_waiting = max_waiting
        self._waiting = 0
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., T], *args: object) -> T:
        if self._waiting >= self._max_waiting:
            raise TooMany("busy", "The server has too much to work out. Try again in a moment.")
        self._waiting += 1
        try:
            try:
                return await self._attempt(job, args)
            except BrokenProcessPool:
                return await self._attempt(job, args)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _attempt(self, job: Callable[..., T], args: tuple[object, ...]) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            max_workers=max(1, min(MAX_WORKERS, (os.cpu_count() or 1) - 1)),
            mp_context=multiprocessing.get_context("spawn"),
            initializer=_become_worker,
        )
        try:
            return await asyncio.wrap_future(pool.submit(job, *args))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
