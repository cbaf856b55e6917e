"""Connections to PostgreSQL. Whatever goes wrong with one becomes `StoreAway`."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import asyncpg

from dayjob.core.errors import Refusal
from dayjob.server.errors import StoreAway

TIMEOUT_SECONDS = 4.0
FAILURES = (
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)

_POOL_SIZE = 6
_SESSION = {
    "application_name": "dayjob",
    "synchronous_commit": "on",
    "default_transaction_isolation": "read committed",
    "jit": "off",
    # A plan that was made while there were few games would go on reading them all.
    "enable_seqscan": "off",
    # Or a statement that takes arrays would be planned afresh for each batch.
    "plan_cache_mode": "force_generic_plan",
    # Within our own timeout, so that a write that waits for a lock fails for certain.
    "statement_timeout": "3s",
    # A server that freezes must not keep its locks.
    "idle_in_transaction_session_timeout": "3s",
}


class OutcomeUnknown(StoreAway):
    """The connection was lost after a write was sent, and before its answer."""

    def __init__(self, cause: str) -> None:
        message = f"The database is out of reach ({cause}). The change may have been stored."
        Refusal.__init__(self, "store-away", message, uncertain=True)


async def connect(url: str, *, for_slow_work: bool = False) -> asyncpg.Connection:
    """A connection for slow work may take as long as it likes over its work."""
    unlimited = {name: "0" for name in _SESSION if for_slow_work and name.endswith("_timeout")}
    settings = _SESSION | unlimited
    return await asyncpg.connect(url, timeout=TIMEOUT_SECONDS, server_settings=settings)


def cause_of(error: BaseException) -> str:
    """Players see this, so it has no address and no stored value."""
    if isinstance(error, TimeoutError):
        return "it does not answer"
    if isinstance(error, ConnectionError) and "rejected SSL upgrade" in str(error):
        return "it does not offer TLS"
    if isinstance(error, OSError):
        is_plain = type(error).__module__ == "builtins" and error.errno
        return os.strerror(error.errno or 0) if is_plain else error.strerror or "no connection"
    is_drivers_own = isinstance(error, asyncpg.InternalClientError | asyncpg.InterfaceError)
    if is_drivers_own and not isinstance(error, asyncpg.ClientConfigurationError):
        return "the connection broke"
    return str(error).partition("\n")[0]


def storable(text: str) -> str:
    """PostgreSQL's text cannot hold NUL. No id has one, and JSON writes it as an escape."""
    return text.replace("\0", r"\x00")


class Pool:
    """It connects when asked, so it needs no telling that the database is back."""

    def __init__(self, url: str, on_failure: Callable[[StoreAway], None]) -> None:
        self._url = url
        self._on_failure = on_failure

    async def open(self) -> None:
        self._pool = await asyncpg.create_pool(
            self._url, min_size=0, max_size=_POOL_SIZE, server_settings=_SESSION, reset=_leave_as_is
        )

    def close(self) -> None:
        self._pool.terminate()

    async def read(self, query: str, *values: object) -> list[Any]:
        """Also for a write of which nobody needs to know whether it happened."""
        async with self.connection(writes=False) as db:
            return list(await db.fetch(query, *values))

    async def write(self, query: str, *values: object) -> list[Any]:
        async with self.connection(writes=True) as db:
            return list(await db.fetch(query, *values))

    @asynccontextmanager
    async def connection(self, *, writes: bool) -> AsyncIterator[asyncpg.Connection]:
        db = None
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                db = await self._pool.acquire()
                yield db
        except BaseException as error:
            if db is not None:
                # A polite ending could hang too. One that was lost has left the pool already.
                with suppress(asyncpg.InterfaceError):
                    db.terminate()
            if not isinstance(error, FAILURES):
                raise
            was_rolled_back = getattr(error, "severity_en", None) == "ERROR"
            is_unknown = writes and db is not None and not was_rolled_back
            failure = (OutcomeUnknown if is_unknown else StoreAway)(cause_of(error))
            self._on_failure(failure)
            raise failure from error
        await self._pool.release(db)


async def _leave_as_is(db: asyncpg.Connection) -> None:
    """Nothing here changes a session, and resetting one would double the round trips."""
