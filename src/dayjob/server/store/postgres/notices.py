"""Notices between servers, by LISTEN and NOTIFY on a connection of their own."""

import asyncio
import itertools
from collections.abc import Callable, Iterator
from contextlib import suppress

import asyncpg

from dayjob.server.store.postgres.connections import FAILURES, TIMEOUT_SECONDS, connect

_CHANNEL = "dayjob"
_SEND = f"SELECT pg_notify('{_CHANNEL}', parcel) FROM unnest($1::text[]) AS parcel"
# PostgreSQL takes under 8,000, and the first line needs some.
_PARCEL_BYTES = 7900
# Well within the time that a claim in a race allows for its notice.
_SECONDS_BETWEEN_SENDS = 0.005
_SECONDS_BETWEEN_TRIES = 0.25
_SECONDS_BETWEEN_CHECKS = 2.0
_MAX_WAITING = 10_000


class Notices:
    def __init__(self, url: str, server: str) -> None:
        self._url, self._server = url, server
        self._db: asyncpg.Connection | None = None
        self._waiting: list[str] = []
        self._has_work = asyncio.Event()
        self._is_closing = False
        # PostgreSQL would deliver equal parcels of one transaction only once.
        self._numbers = itertools.count()

    async def open(self, hear: Callable[[str | None], None]) -> None:
        self._hear = hear
        await self._listen()
        self._task = asyncio.create_task(self._keep_connected())

    def tell(self, notice: str) -> None:
        if self._db is not None and len(self._waiting) < _MAX_WAITING:
            self._waiting.append(notice)
            self._has_work.set()

    async def close(self) -> None:
        """What was told last is still sent."""
        self._is_closing = True
        self._has_work.set()
        if self._db is None:
            self._task.cancel()
        await asyncio.wait([self._task])

    async def _keep_connected(self) -> None:
        while True:
            if self._db is not None:
                try:
                    with suppress(*FAILURES):
                        await self._keep_sending(self._db)
                finally:
                    self._db.terminate()
                    self._db, self._waiting = None, []
            if self._is_closing:
                return
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
            await self._listen()
            if self._db is not None:
                self._hear(None)

    async def _listen(self) -> None:
        with suppress(*FAILURES):
            db = await connect(self._url)
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await db.add_listener(_CHANNEL, self._receive)
            except BaseException:
                db.terminate()
                raise
            db.add_termination_listener(lambda _: self._has_work.set())
            self._db = db

    async def _keep_sending(self, db: asyncpg.Connection) -> None:
        """Even with nothing to say, since only sending finds out a connection that died quietly."""
        while self._waiting or not self._is_closing:
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_BETWEEN_CHECKS):
                    await self._has_work.wait()
            self._has_work.clear()
            notices, self._waiting = self._waiting, []
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await db.execute(_SEND, list(self._parcels(notices)))
            await asyncio.sleep(_SECONDS_BETWEEN_SENDS)

    def _parcels(self, notices: list[str]) -> Iterator[str]:
        """Each has a line that names its sender, and then a line for each notice."""
        groups: list[list[str]] = []
        room = 0
        for notice in notices:
            size = len(notice.encode()) + 1
            if size > room:
                groups.append([f"{self._server} {next(self._numbers)}"])
                room = _PARCEL_BYTES
            groups[-1].append(notice)
            room -= size
        return map("\n".join, groups)

    def _receive(self, db: object, process: int, channel: str, parcel: str) -> None:
        if not parcel.startswith(self._server) and not self._is_closing:
            for notice in parcel.split("\n")[1:]:
                self._hear(notice)
