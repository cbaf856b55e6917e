"""Small values to store, and stores that are open for the length of a scenario."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

from dayjob.server.store.postgres.store import PostgresStore
from dayjob.server.store.postgres.url import is_postgres
from dayjob.server.store.sqlite.store import SqliteStore
from dayjob.server.store.store import Head, LogRow, Seat, StaleWrite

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
    """Wait until the coroutine `condition()` gives something true, and return that."""
    async with asyncio.timeout(30):
        while not (value := await condition()):
            await asyncio.sleep(0.03)
    return value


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
