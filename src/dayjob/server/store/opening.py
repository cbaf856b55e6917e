"""Chooses the store for what `--db` says."""

import asyncio
import sys
from importlib.util import find_spec
from pathlib import Path

from dayjob.server.store.postgres.url import is_postgres, without_password
from dayjob.server.store.sqlite.store import SqliteStore
from dayjob.server.store.store import Store, UnusableDatabase


def open_store(location: str) -> Store:
    """A SQLite file's path or a PostgreSQL URL. It is checked and migrated before this returns."""
    if not is_postgres(location):
        return SqliteStore(Path(location))
    require_postgres_driver()
    from dayjob.server.store.postgres.schema import prepare
    from dayjob.server.store.postgres.store import PostgresStore

    asyncio.run(prepare(location))
    return PostgresStore(location)


def shown(location: str) -> str:
    return without_password(location) if is_postgres(location) else location


def require_postgres_driver() -> None:
    if find_spec("asyncpg") is None:
        raise UnusableDatabase(
            "PostgreSQL needs asyncpg, which is dayjob's extra `postgres`. "
            f"Install it with: {sys.executable} -m pip install asyncpg"
        )
