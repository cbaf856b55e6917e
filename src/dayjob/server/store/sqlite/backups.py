"""Making a backup of the SQLite file, and putting one in its place."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from dayjob.server.store.sqlite.file import (
    PRIVATE,
    check_database,
    connect,
    is_sound,
    require_writable,
    schema_version,
    side_files,
    unused_name,
)
from dayjob.server.store.sqlite.lineage import begin_own_lineage, read_lineage
from dayjob.server.store.store import UnusableDatabase


class Restored(Struct, frozen=True):
    tables: int
    replaced: Path | None
    """Where the database that was there is kept."""


def back_up(source: Path, target: Path) -> int:
    """Copy a database, even while a server writes to it. Returns the number of tables."""
    if not source.is_file():
        raise UnusableDatabase(f"there is no database at {source}")
    if target.exists():
        raise UnusableDatabase(f"{target} exists already; choose a new name")
    try:
        with _scratch_beside(target) as scratch:
            check_database(source)
            tables = _copy(source, scratch / "copy", backed_up_to=target)
            (scratch / "copy").rename(target)
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase(f"{source} cannot be copied to {target}: {error}") from error
    return tables


def restore(backup: Path, database: Path) -> Restored:
    """The backup is only read, and is not migrated: the next server to start does that."""
    if not backup.is_file():
        raise UnusableDatabase(f"there is no backup at {backup}")
    database = database.resolve()
    if database.is_dir():
        raise UnusableDatabase(f"{database} is a folder; name the database's file")
    if database.exists() and backup.samefile(database):
        raise UnusableDatabase(f"{backup} is the database itself")
    try:
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _scratch_beside(database) as scratch:
            tables = _copy(_checked_copy(backup, scratch / "given"), scratch / "ready")
            _require_unused(database)
            _give_to_owner(scratch / "ready", database if database.exists() else database.parent)
            replaced = _set_aside(database)
            (scratch / "ready").rename(database)
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase(f"{backup} cannot be restored to {database}: {error}") from error
    return Restored(tables, replaced)


def file_in_use(path: Path, *, to_serve: bool = False) -> Path:
    """A backup that is served stays as it is: its games go on in a copy, for which it then stands.

    Anywhere but where `back_up` wrote it, a backup is taken to be in a database's place.
    """
    with suppress(sqlite3.Error), closing(connect(path, "ro&immutable=1")) as db:
        query = "SELECT mark, backed_up_to FROM lineage WHERE backed_up_to NOT NULL"
        for mark, written_to in db.execute(query).fetchall():
            copy = path.with_name(f"{path.name}.in-use-{mark[:6]}")
            if to_serve and not copy.exists() and written_to == path.resolve().as_uri():
                restore(path, copy)
            if copy.exists():
                return copy
    return path


@contextmanager
def _scratch_beside(path: Path) -> Iterator[Path]:
    """On the same disk, so that a finished file can take its place in one step."""
    with TemporaryDirectory(prefix=".dayjob-", dir=path.absolute().parent) as folder:
        yield Path(folder)


def _copy(source: Path, target: Path, backed_up_to: Path | None = None) -> int:
    target.touch(PRIVATE)
    with closing(connect(source, "ro")) as original:
        original.execute("VACUUM INTO ?", (str(target),))
    with closing(connect(target, "rw")) as copy:
        begin_own_lineage(copy)
        if read_lineage(copy):
            place = backed_up_to and backed_up_to.resolve().as_uri()
            copy.execute("UPDATE lineage SET backed_up_to = ?", (place,))
        (tables,) = copy.execute("SELECT count(*) FROM tables").fetchone()
    with target.open("rb+") as file:
        os.fsync(file.fileno())
    return int(tables)


def _checked_copy(backup: Path, copy: Path) -> Path:
    """Even a look through SQLite can leave files beside a backup, so it is checked as a copy."""
    shutil.copyfile(backup, copy)
    with suppress(FileNotFoundError):
        shutil.copyfile(side_files(backup)[0], side_files(copy)[0])
    try:
        check_database(copy)
        with closing(connect(copy, "ro")) as db:
            if not schema_version(db, copy):
                raise UnusableDatabase(f"{backup} is empty")
            if not is_sound(db):
                raise UnusableDatabase(f"{backup} is damaged")
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(f"{backup} is not a sound backup: {error}") from error
    except UnusableDatabase as error:
        raise UnusableDatabase(str(error).replace(str(copy), str(backup))) from error
    return copy


def _require_unused(database: Path) -> None:
    """As this connection closes, it also writes a dead server's last moves into the file."""
    if database.exists():
        require_writable(database)  # Or its lock could not be tried.
    try:
        check_database(database)
        with closing(connect(database, "rw")) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except (sqlite3.Error, OSError, UnusableDatabase) as error:
        # Anything else means that it is missing or damaged, which is what a restore is for.
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise UnusableDatabase(f"a server is using {database}. Stop it first.") from error


def _give_to_owner(file: Path, like: Path) -> None:
    """Root restores for a service that runs as someone else."""
    if sys.platform != "win32" and os.geteuid() == 0:
        os.chown(file, like.stat().st_uid, like.stat().st_gid)


def _set_aside(database: Path) -> Path | None:
    kept = unused_name(database, "before-restore")
    wal, shm = side_files(database)
    for file, new_name in (database, kept), (wal, side_files(kept)[0]):
        if file.exists():
            with suppress(PermissionError):
                file.chmod(PRIVATE)
            file.rename(new_name)
    shm.unlink(missing_ok=True)
    return kept if kept.exists() else None
