"""A server's connection to its SQLite file, which never writes into another file in that place."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from dayjob.server.errors import StoreAway, StoreReplaced
from dayjob.server.store.sqlite_file import connect, open_database, side_files
from dayjob.server.store.sqlite_lineage import read_lineage, renew_mark
from dayjob.server.store.store import UnusableDatabase


class WatchedFile:
    """Only a checkpoint should change the file, so its marks are read only after a change."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self._is_replaced = False
        try:
            self._open()
        except (sqlite3.Error, OSError) as error:
            raise UnusableDatabase(f"{path} cannot be used as a database: {error}") from error

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[sqlite3.Connection]:
        """A write counts only if the file is ours both before it and after."""
        try:
            self._check(renews=writes)
            try:
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                    yield self._db
            except Exception:
                self._check(renews=False)  # Another file's pages can cause any error.
                raise
            if writes:
                self._check_log()
                self._check(renews=False)
        except FileNotFoundError:
            raise StoreAway("its file is gone") from None
        except (sqlite3.Error, OSError) as error:
            raise StoreAway(str(error)) from error
        except UnusableDatabase as error:
            raise StoreAway("its file cannot be opened") from error

    def close(self) -> None:
        """Raises `StoreReplaced` if another file has taken the place."""
        try:
            is_ours = self._holds_our_file(self._path.stat())
        except (OSError, StoreAway):
            is_ours = False
        self._close(folds_log_in=is_ours)
        if self._is_replaced:
            raise StoreReplaced("another file has taken its place")

    def _open(self) -> None:
        self._db = open_database(self._path)
        self._reader = connect(self._path, "ro")
        read_lineage(self._reader)
        # Closing any handle of a file drops SQLite's locks on it, so this one outlives them.
        self._file = self._path.open("rb", buffering=0)
        self._log = side_files(self._path)[0]
        self._log_inode = self._log.stat().st_ino
        # From here on, the file differs from any copy that was made while no server ran.
        renew_mark(self._db, self._file)
        self._db.execute("PRAGMA wal_checkpoint")
        self._renew(os.fstat(self._file.fileno()))

    def _close(self, *, folds_log_in: bool) -> None:
        # The last connection to close writes the log into the file, unless it can only read.
        for each in (self._reader, self._db) if folds_log_in else (self._db, self._reader):
            each.close()
        self._file.close()

    def _check(self, *, renews: bool) -> None:
        now = self._path.stat()
        if _state(now) == _state(self._seen) and not self._is_replaced:
            return
        if not self._holds_our_file(now):
            raise StoreAway("its file is incomplete")
        if now.st_ino != self._seen.st_ino:
            self._close(folds_log_in=False)
            self._open()
        elif renews:
            self._renew(now)

    def _check_log(self) -> None:
        if not self._log.exists() or self._log.stat().st_ino != self._log_inode:
            raise StoreReplaced("its write-ahead log has been taken away")

    def _renew(self, now: os.stat_result) -> None:
        renew_mark(self._db, self._file)
        lineage = read_lineage(self._db)
        if lineage is None:
            raise UnusableDatabase(f"{self._path} has lost its table `lineage`")
        self._lineage, self._seen = lineage, now

    def _holds_our_file(self, now: os.stat_result) -> bool:
        """False while it is too short to tell: it may be our own, on its way back."""
        if not self._is_replaced:
            if now.st_ino == self._seen.st_ino and not self._file.closed:
                is_marked = bool(self._lineage.marks_in(self._file))
            else:
                with self._path.open("rb") as other:
                    is_marked = bool(self._lineage.marks_in(other))
            if is_marked:
                return now.st_size >= self._seen.st_size or self._is_whole()
            has_reached_marks = now.st_size >= self._lineage.offset + self._lineage.page_size
            self._is_replaced = has_reached_marks or self._is_whole()
        if self._is_replaced:
            raise StoreReplaced("another file has taken its place")
        return False

    def _is_whole(self) -> bool:
        """SQLite refuses a file that is shorter than its header says."""
        with (
            suppress(sqlite3.DatabaseError),
            closing(connect(self._path, "ro&immutable=1")) as alone,
        ):
            return bool(alone.execute("SELECT count(*) FROM sqlite_master").fetchone()[0])
        return False


def _state(stat: os.stat_result) -> tuple[int, int, int]:
    return stat.st_ino, stat.st_size, stat.st_mtime_ns
