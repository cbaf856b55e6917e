"""Opening, migrating and backing up the SQLite file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from dayjob.server.store.store import UnusableDatabase

APPLICATION_ID = int.from_bytes(b"dayj")
BUSY_SECONDS = 2
_WITHOUT_LOG = bytes([1, 1])

# Step N takes the schema from version N to N + 1. A released step is never edited.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE tables (
            id TEXT PRIMARY KEY, version INTEGER NOT NULL, status TEXT NOT NULL,
            updated INTEGER NOT NULL, head TEXT NOT NULL)""",
        """CREATE TABLE log (
            table_id TEXT NOT NULL, number INTEGER NOT NULL, entry TEXT NOT NULL,
            PRIMARY KEY (table_id, number))""",
        """CREATE TABLE drafts (
            table_id TEXT NOT NULL, seat INTEGER NOT NULL, draft TEXT NOT NULL,
            PRIMARY KEY (table_id, seat))""",
    ),
    (
        "ALTER TABLE tables ADD COLUMN due REAL",
        "CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL",
        "CREATE TABLE heartbeat (game_time REAL NOT NULL)",
        "INSERT INTO heartbeat VALUES (0)",
        """CREATE TABLE chat (
            table_id TEXT NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL,
            PRIMARY KEY (table_id, number))""",
    ),
    ("CREATE TABLE packs (digest TEXT PRIMARY KEY, pack TEXT NOT NULL)",),
    (
        "CREATE TABLE secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL)",
        """CREATE TABLE daily_scores (
            table_id TEXT PRIMARY KEY, game TEXT NOT NULL, day TEXT NOT NULL, name TEXT NOT NULL,
            score INTEGER NOT NULL, hinted INTEGER NOT NULL, finished REAL NOT NULL)""",
        "CREATE INDEX daily_ranks ON daily_scores (game, day, score DESC, finished)",
        """CREATE TABLE daily_pars (
            game TEXT NOT NULL, day TEXT NOT NULL, bot TEXT NOT NULL, score INTEGER NOT NULL,
            PRIMARY KEY (game, day))""",
    ),
)


def open_database(path: Path) -> sqlite3.Connection:
    """Open the file at the newest schema, making or migrating it as needed."""
    try:
        if path.exists():
            _set_aside_foreign_log(path)
            with closing(_connect(path, "ro")) as look:
                _schema_version(look, path)
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = _connect(path, "rwc")
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            # Room for the pages of some thousands of tables in play, and fewer checkpoints of them.
            connection.execute("PRAGMA cache_size = -16000")
            connection.execute("PRAGMA wal_autocheckpoint = 4000")
            _migrate(connection, path)
        except BaseException:
            connection.close()
            raise
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase(f"{path} cannot be used as a database: {error}") from error
    return connection


def back_up(source: Path, target: Path) -> int:
    """Copy a database, even while a server writes to it. Returns the number of tables."""
    if not source.is_file():
        raise UnusableDatabase(f"there is no database at {source}")
    if target.exists():
        raise UnusableDatabase(f"{target} exists already; choose a new name")
    try:
        with closing(_connect(source, "ro")) as live:
            _schema_version(live, source)
            live.execute("VACUUM INTO ?", (str(target),))
        with closing(_connect(target, "ro")) as copy:
            return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
    except sqlite3.Error as error:
        target.unlink(missing_ok=True)
        raise UnusableDatabase(f"{source} cannot be copied to {target}: {error}") from error


def _set_aside_foreign_log(path: Path) -> None:
    """A backup never has a write-ahead log, so one beside it is the lost database's.

    SQLite would apply it to the backup, and ruin that.
    """
    log = path.with_name(f"{path.name}-wal")
    with path.open("rb") as file:
        header = file.read(20)
    if header.startswith(b"SQLite format 3") and header[18:] == _WITHOUT_LOG and log.exists():
        log.replace(log.with_name(f"{log.name}.of-lost-database"))
        path.with_name(f"{path.name}-shm").unlink(missing_ok=True)


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{path.resolve().as_uri()}?mode={mode}",
        uri=True,
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )


def _schema_version(connection: sqlite3.Connection, path: Path) -> int:
    def number(query: str) -> int:
        return int(connection.execute(query).fetchone()[0])

    is_ours = number("PRAGMA application_id") == APPLICATION_ID
    if not is_ours and number("SELECT count(*) FROM sqlite_master"):
        raise UnusableDatabase(f"{path} is another program's database")
    version = number("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise UnusableDatabase(
            f"{path} is from a newer dayjob (schema {version}; this one knows up to "
            f"{len(MIGRATIONS)}). Upgrade dayjob to open it."
        )
    return version


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        version = _schema_version(connection, path)
        for number, step in enumerate(MIGRATIONS[version:], start=version + 1):
            for statement in step:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {number}")
