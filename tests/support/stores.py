"""Small values to store, and stores that are open for the length of a scenario."""

import asyncio
import inspect
from contextlib import asynccontextmanager
from pathlib import Path

from dayjob.server.store.postgres.store import PostgresStore
from dayjob.server.store.postgres.url import is_postgres
from dayjob.server.store.sqlite.store import SqliteStore
from dayjob.server.store.store import Head, LogRow, Seat, StaleWrite
from tests.support.servers import PATIENCE

AWKWARD = "nul \0, quotes '\", \\u0000 {a,b} 工廠 🏭"


def head(id="t", version=1, **fields):
    seats = (Seat("k", AWKWARD, token_hash="h"),)
    usual = {"game": "g", "rules": 1, "options": {}, "seed": "1", "seats": seats, "host": "k"}
    return Head(id=id, version=version, **usual | fields)


def rows(*actions):
    return [LogRow(0, action) for action in actions]


async def is_stored(commit):
    try:
        await commit
    except StaleWrite:
        return False
    return True


async def until(condition):
    """Wait until `condition()`, which may be a coroutine, gives something true. Returns that."""
    async with asyncio.timeout(PATIENCE):
        while True:
            value = condition()
            if value := await value if inspect.isawaitable(value) else value:
                return value
            await asyncio.sleep(0.01)


@asynccontextmanager
async def opened(location):
    """What the store hears gathers in its queue `heard`."""
    store = PostgresStore(location) if is_postgres(location) else SqliteStore(Path(location))
    store.heard = asyncio.Queue()
    await store.open(store.heard.put_nowait)
    try:
        yield store
    finally:
        await store.close()
