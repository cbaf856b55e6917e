"""A server's connection to its SQLite file, which never writes into another file in that place."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dayjob.server.errors import StoreAway, StoreDamaged, StoreReplaced
from dayjob.server.store.sqlite.file import connect, open_database, side_files
from dayjob.server.store.sqlite.lineage import read_lineage, renew_mark, says_it_has_a_log
from dayjob.server.store.store import UnusableDatabase

_HEADER_SIZE = 100


class WatchedFile:
    """Only a checkpoint may change the file: one of our own commits', or another connection's."""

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
            self._check(after_own_write=False)
            try:
                if writes and self._mark_is_due:
                    self._renew()
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                    yield self._db
            finally:
                # Also after an error, since another file's pages can cause any.
                self._check(after_own_write=writes)
            if writes:
                self._check_log()
        except FileNotFoundError:
            raise StoreAway("its file is gone") from None
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT"):
                raise StoreDamaged("it is damaged, and needs `dayjob restore`") from error
            raise StoreAway(str(error)) from error
        except UnusableDatabase as error:
            raise StoreAway("its file cannot be opened") from error

    def close(self) -> None:
        """Raises `StoreAway` if the file is no longer in its place."""
        try:
            with self.transaction(writes=False):
                pass
        except StoreAway:
            with suppress(sqlite3.Error, OSError, ValueError):
                self._complete_if_moved()
            self._close(folds_log_in=False)
            raise
        self._close(folds_log_in=True)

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
        self._writes_at_start = self._others_writes()
        self._renew()

    def _close(self, *, folds_log_in: bool) -> None:
        # The last connection to close writes the log into the file, unless it can only read.
        for each in (self._reader, self._db) if folds_log_in else (self._db, self._reader):
            each.close()
        self._file.close()

    def _complete_if_moved(self) -> None:
        """Under its new name it has no log, and so would lack the last moves."""
        own = os.fstat(self._file.fileno())
        if own.st_nlink and _state(own) == _state(self._seen):
            self._db.execute("PRAGMA wal_checkpoint")

    def _renew(self) -> None:
        renew_mark(self._db, self._file)
        self._note(os.fstat(self._file.fileno()))
        self._mark_is_due = False

    def _note(self, seen: os.stat_result) -> None:
        lineage = read_lineage(self._db)
        if lineage is None:
            raise UnusableDatabase(f"{self._path} has lost its table `lineage`")
        self._lineage, self._page, self._seen = lineage, lineage.page_in(self._file), seen

    def _check(self, *, after_own_write: bool) -> None:
        if not self._is_replaced:
            now = self._path.stat()
            if _state(now) == _state(self._seen):
                return
            if now.st_ino != self._seen.st_ino and self._is_our_file_copied_back(now):
                self._close(folds_log_in=False)
                self._open()
                return
            if now.st_ino == self._seen.st_ino and self._was_a_checkpoint(after_own_write):
                self._note(now)
                self._mark_is_due = True
                return
        self._is_replaced = True
        raise StoreReplaced("another file has taken its place")

    def _was_a_checkpoint(self, after_own_write: bool) -> bool:
        if not self._lineage.is_shared_by(self._file):
            return False
        mark = self._lineage.mark.encode()
        has_brought_mark = mark in self._lineage.page_in(self._file) and mark not in self._page
        return after_own_write or has_brought_mark or self._others_writes() != self._writes_at_start

    def _is_our_file_copied_back(self, now: os.stat_result) -> bool:
        with self._path.open("rb") as other:
            page = self._lineage.page_in(other)
            if now.st_size >= _HEADER_SIZE and not says_it_has_a_log(other):
                return False
        if now.st_size < self._seen.st_size and self._page.startswith(page):
            raise StoreAway("its file is incomplete")  # Too soon to tell.
        return (now.st_size, page) == (self._seen.st_size, self._page)

    def _others_writes(self) -> object:
        return self._db.execute("PRAGMA data_version").fetchone()

    def _check_log(self) -> None:
        with suppress(FileNotFoundError):
            if self._log.stat().st_ino == self._log_inode:
                return
        raise StoreReplaced("its write-ahead log has been taken away")


def _state(stat: os.stat_result) -> tuple[int, int, int]:
    return stat.st_ino, stat.st_size, stat.st_mtime_ns
