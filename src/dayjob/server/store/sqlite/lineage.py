"""Tells whether a write-ahead log belongs to the database file beside it.

SQLite does not ask. It applies any log that it finds, and so ruins a backup that was copied over
the file. So the table `lineage` holds a random mark and the one before it, and gets a new mark as
soon as the last has reached the file. The log's row then always shares a mark with its own file.
"""

import secrets
import sqlite3
from typing import BinaryIO

from msgspec import Struct


class Lineage(Struct, frozen=True):
    mark: str
    previous: str | None
    """None until the migration that made the table is known to have reached the file."""
    offset: int
    page_size: int
    schema_cookie: int

    def page_in(self, file: BinaryIO) -> bytes:
        """As bytes, since SQLite cannot read a file that is half copied or half updated."""
        file.seek(self.offset)
        return file.read(self.page_size)

    def is_shared_by(self, file: BinaryIO) -> bool:
        page = self.page_in(file)
        if self.mark.encode() in page:
            # Either a checkpoint has put it there, or this is one of SQLite's own backups, which
            # have another cookie.
            return says_it_has_a_log(file) and _cookie_of(file) == self.schema_cookie
        return says_it_has_a_log(file) and (self.previous or self.mark).encode() in page


def says_it_has_a_log(file: BinaryIO) -> bool:
    """A fresh backup does not, and nor does an empty file."""
    file.seek(18)
    return file.read(2) == bytes([2, 2])


def _cookie_of(file: BinaryIO) -> int:
    file.seek(40)
    return int.from_bytes(file.read(4))


def read_lineage(db: sqlite3.Connection) -> Lineage | None:
    """None before schema 5."""
    place = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'lineage'").fetchone()
    row = place and db.execute("SELECT mark, previous FROM lineage").fetchone()
    if not row:
        return None
    (size,) = db.execute("PRAGMA page_size").fetchone()
    (cookie,) = db.execute("PRAGMA schema_version").fetchone()
    return Lineage(row[0], row[1], (place[0] - 1) * size, size, cookie)


def renew_mark(db: sqlite3.Connection, file: BinaryIO) -> None:
    """If the present one has reached the file."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        lineage = read_lineage(db)
        if lineage and lineage.mark.encode() in lineage.page_in(file):
            db.execute("UPDATE lineage SET previous = mark, mark = ?", (secrets.token_hex(16),))
            # This puts the first page in the log too, so that the row is found beside any file.
            (version,) = db.execute("PRAGMA user_version").fetchone()
            db.execute(f"PRAGMA user_version = {version}")


def begin_own_lineage(copy: sqlite3.Connection) -> None:
    """So that no log of the original passes for the copy's."""
    if read_lineage(copy):
        marks = secrets.token_hex(16), secrets.token_hex(16)
        copy.execute("UPDATE lineage SET mark = ?, previous = ?", marks)
