"""However a backup gets into the database's place, it opens whole, and no move goes astray."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from dayjob.server.errors import StoreAway, StoreReplaced
from dayjob.server.store.sqlite import file as sqlite_file
from dayjob.server.store.sqlite.backups import back_up, restore
from dayjob.server.store.sqlite.file import connect, is_sound, side_files
from dayjob.server.store.sqlite.watch import WatchedFile
from dayjob.server.store.store import UnusableDatabase
from tests.support.clients import ok, refusal, started
from tests.support.commands import dayjob

ABANDON = {"type": "abandon"}
SCHEMA_4 = Path(__file__).parent.parent / "frozen" / "schema-4.sql"


def add(file, *names, size=10):
    for name in names:
        with file.transaction(writes=True) as db:
            db.execute("INSERT INTO packs VALUES (?, ?)", (name, "x" * size))


def held(path):
    """What the next start finds there."""
    with closing(WatchedFile(path)) as file, file.transaction(writes=False) as db:
        assert is_sound(db)
        return {name for (name,) in db.execute("SELECT digest FROM packs")}


def kill(file):
    """Leaves the log beside the file, as a server that dies does."""
    file._close(folds_log_in=False)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(
    params=["backup", "served once", "copied while stopped", "SQLite's own", "last release's"]
)
def evening(request, tmp_path):
    """A running server's file, its path, and some kind of backup that holds only `early`."""
    path, backup = tmp_path / "games.db", tmp_path / "friday.db"
    file = WatchedFile(path)
    add(file, "early")
    if request.param == "copied while stopped":
        file.close()
        shutil.copy(path, backup)
        file = WatchedFile(path)
    elif request.param == "SQLite's own":
        with closing(connect(path, "ro")) as live, closing(sqlite3.connect(backup)) as copy:
            live.backup(copy)
    elif request.param == "last release's":
        with closing(sqlite3.connect(backup)) as db:
            db.executescript(SCHEMA_4.read_text("utf-8"))
            db.executescript("DELETE FROM packs; INSERT INTO packs VALUES ('early', '')")
            db.execute("PRAGMA journal_mode = WAL")
    else:
        back_up(path, backup)
        if request.param == "served once":
            held(backup)
    add(file, "late", size=50_000)
    yield file, path, backup
    kill(file)


def remove_then_copy(backup, path):
    path.unlink()
    shutil.copy(backup, path)


BY_HAND = [shutil.copy, shutil.copy2, shutil.move, remove_then_copy]


@pytest.mark.parametrize("put_in_place", [*BY_HAND, restore])
def test_a_dead_servers_log_is_not_applied_to_a_backup(evening, put_in_place):
    file, path, backup = evening
    kill(file)
    put_in_place(backup, path)
    assert held(path) == {"early"}


@pytest.mark.parametrize("put_in_place", BY_HAND)
@pytest.mark.parametrize("moves_after", [0, 1])
def test_a_running_server_writes_nothing_into_a_backup(evening, put_in_place, moves_after):
    file, path, backup = evening
    expected = backup.read_bytes()
    put_in_place(backup, path)
    for _ in range(moves_after):
        with pytest.raises(StoreAway):
            add(file, "astray")
    with pytest.raises(StoreAway):
        file.close()
    assert path.read_bytes() == expected
    assert held(path) == {"early"}


@pytest.mark.parametrize("is_running", [True, False])
def test_nothing_is_stored_or_spoilt_at_any_point_of_a_slow_copy(evening, is_running):
    file, path, backup = evening
    if not is_running:
        kill(file)
    with path.open("wb", buffering=0) as copy, backup.open("rb") as original:
        while chunk := original.read(3000):
            with pytest.raises(StoreAway if is_running else UnusableDatabase):
                add(file, "astray") if is_running else WatchedFile(path)
            copy.write(chunk)
    kill(file)
    assert held(path) == {"early"}


def test_a_copy_that_overwrites_without_emptying_is_noticed_at_once(evening):
    file, path, backup = evening
    with path.open("r+b") as copy:
        copy.write(backup.read_bytes()[:8192])
    os.utime(path, (1, 1))  # The system's clock for files may not have ticked yet.
    with pytest.raises(StoreReplaced):
        add(file, "astray")


def test_a_file_that_was_moved_away_is_whole_once_its_server_has_stopped(tmp_path):
    file = WatchedFile(path := tmp_path / "games.db")
    add(file, "early")
    moved = path.rename(tmp_path / "old.db")
    with pytest.raises(StoreAway):
        file.close()
    assert held(moved) == {"early"}
    with pytest.raises(UnusableDatabase, match="is missing"):
        WatchedFile(path)


def test_a_long_run_of_checkpoints_is_no_swap(tmp_path):
    with closing(WatchedFile(path := tmp_path / "games.db")) as file:
        with file.transaction(writes=False) as db:
            db.execute("PRAGMA wal_autocheckpoint = 3")
        add(file, *map(str, range(30)), size=5000)
        kill(file)
        file._open()
    assert len(held(path)) == 30


def test_a_swap_in_the_middle_of_a_write_is_not_acknowledged(evening):
    file, path, backup = evening
    with pytest.raises(StoreReplaced), file.transaction(writes=True) as db:
        db.execute("INSERT INTO packs VALUES ('astray', '')")
        shutil.copy(backup, path)


def test_a_files_own_log_is_applied_after_any_checkpoint_and_in_any_folder(tmp_path):
    path, names = tmp_path / "games.db", set()
    file = WatchedFile(path)
    for step in range(6):
        names.add(f"move {step}")
        add(file, f"move {step}", size=9000)
        if step % 2:
            with closing(connect(path, "rw")) as outsider:
                outsider.execute("PRAGMA wal_checkpoint")
        (elsewhere := tmp_path / str(step)).mkdir()
        for part in path, side_files(path)[0]:
            shutil.copy(part, elsewhere)
        assert held(elsewhere / path.name) == names
    file.close()


def test_a_checkpoint_that_a_power_cut_ended_is_finished(tmp_path):
    path = tmp_path / "games.db"
    file = WatchedFile(path)
    add(file, "large", size=200_000)
    kill(file)
    wal, size = side_files(path)[0].read_bytes(), path.stat().st_size
    with closing(connect(path, "rw")) as db:
        db.execute("PRAGMA wal_checkpoint")
    os.truncate(path, size)
    side_files(path)[0].write_bytes(wal)
    assert held(path) == {"large"}


def test_the_last_releases_own_log_is_applied(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sqlite_file, "MIGRATIONS", {4: sqlite_file.MIGRATIONS[4]})
        db = sqlite_file.open_database(tmp_path / "games.db")
    db.execute("INSERT INTO packs VALUES ('in the log', '')")
    with closing(connect(tmp_path / "games.db", "ro")) as reader:
        reader.execute("SELECT * FROM packs").fetchall()
        db.close()
    assert side_files(tmp_path / "games.db")[0].stat().st_size
    assert held(tmp_path / "games.db") == {"in the log"}


def test_a_move_is_not_acknowledged_into_a_log_that_was_deleted(tmp_path):
    file = WatchedFile(path := tmp_path / "games.db")
    add(file, "early")
    side_files(path)[0].unlink()
    with pytest.raises(StoreReplaced):
        add(file, "astray")
    file.close()
    assert "early" in held(path)


def test_restore_keeps_the_backup_and_all_of_what_it_replaces(evening):
    file, path, backup = evening
    kill(file)
    before = backup.read_bytes()
    kept = restore(backup, path).replaced
    assert (held(path), held(kept)) == ({"early"}, {"early", "late"})
    assert [each.name for each in path.parent.glob("friday*")] == ["friday.db"]
    assert backup.read_bytes() == before


@pytest.mark.parametrize("damage", ["empty", "cut short", "scrambled", "text", "another's"])
def test_an_unsound_backup_changes_nothing(tmp_path, damage):
    path, backup = tmp_path / "games.db", tmp_path / "friday.db"
    with closing(WatchedFile(path)) as file:
        add(file, *map(str, range(40)), size=500)
    back_up(path, backup)
    whole = backup.read_bytes()
    scrambled = whole[:-9000] + bytes(8000) + whole[-1000:]
    spoilt = {"cut short": whole[:-5000], "scrambled": scrambled, "text": b"hello" * 99}
    backup.write_bytes(spoilt.get(damage, b""))
    if damage == "another's":
        with closing(sqlite3.connect(backup)) as db:
            db.execute("CREATE TABLE recipes (name)")
    before = contents(tmp_path)
    with pytest.raises(UnusableDatabase, match=r"friday\.db"):
        restore(backup, path)
    assert contents(tmp_path) == before


def test_restore_replaces_a_ruined_database_and_keeps_it(tmp_path):
    with closing(WatchedFile(backup := tmp_path / "friday.db")) as file:
        add(file, "early")
    (path := tmp_path / "games.db").write_bytes(b"ruined" * 999)
    assert restore(backup, path).replaced.read_bytes() == b"ruined" * 999
    assert held(path) == {"early"}


def test_the_command_waits_for_the_server_to_stop(own_server, tmp_path):
    server, backup = own_server(), tmp_path / "friday.db"
    (seat,) = started(server)
    before = seat.look()
    dayjob("backup", backup, "--db", server.database)
    refused = dayjob("restore", backup, "--db", server.database)
    assert (refused.returncode, "a server is using" in refused.stderr) == (2, True)
    ok(seat.act(ABANDON))
    server.kill()
    done = dayjob("restore", backup, "--db", server.database)
    assert (done.returncode, "is kept as" in done.stdout) == (0, True)
    server.start()
    assert seat.look() == before


def test_a_server_whose_file_is_swapped_stops_and_says_why(own_server, tmp_path):
    server, backup = own_server(), tmp_path / "friday.db"
    (seat,) = started(server)
    before = seat.look()
    back_up(server.database, backup)
    ok(seat.act(ABANDON))
    (later,) = started(server)
    shutil.copy(backup, server.database)
    assert server.ended_by_itself() == 2
    said = server.log.read_text()
    assert "another file has taken its place" in said and "Every accepted move" not in said
    server.start()
    assert (seat.look(), refusal(later.send("GET"))) == (before, (404, "no-table"))


def test_a_backup_that_is_served_stays_a_backup(own_server, tmp_path):
    server, backup = own_server(), tmp_path / "friday.db"
    (seat,) = started(server)
    back_up(server.database, backup)
    before, server.database = backup.read_bytes(), backup
    server.restart()
    version = ok(seat.act(ABANDON))["version"]
    server.restart()
    assert (seat.look()["version"], backup.read_bytes()) == (version, before)


def test_every_file_is_its_owners_alone(tmp_path):
    path = tmp_path / "new" / "games.db"
    held(path)
    path.chmod(0o644)
    with closing(WatchedFile(path)):
        back_up(path, path.with_name("friday.db"))
        modes = {each.name: stat.S_IMODE(each.stat().st_mode) for each in path.parent.iterdir()}
    assert modes == dict.fromkeys(["games.db", "games.db-wal", "games.db-shm", "friday.db"], 0o600)
    restore(path.with_name("friday.db"), path)
    assert {stat.S_IMODE(each.stat().st_mode) for each in path.parent.iterdir()} == {0o600}


def test_a_read_only_file_is_refused_until_it_is_writable(tmp_path, monkeypatch):
    # Root may write to anything, so the test asks of the mode what the system asks for others.
    monkeypatch.setattr(os, "access", lambda path, _: bool(path.stat().st_mode & stat.S_IWUSR))
    held(path := tmp_path / "games.db")
    path.chmod(0o444)
    back_up(path, tmp_path / "friday.db")  # This leaves side files as read-only as the file.
    with pytest.raises(UnusableDatabase, match=r"games\.db is read-only"):
        WatchedFile(path)
    path.chmod(0o644)
    assert held(path) == set()


def test_writes_are_flushed_through_the_drives_cache(tmp_path):
    with closing(WatchedFile(tmp_path / "a.db")) as file, file.transaction(writes=False) as db:
        pragmas = "synchronous", "fullfsync", "checkpoint_fullfsync"
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas] == [2, 1, 1]
