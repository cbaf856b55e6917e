"""What whoever runs a server sees of it: the log, the metrics, stopping, and old tables."""

import re
import socket
import sqlite3
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from tests.support.clients import advance, finish, ok, refusal, started
from tests.support.servers import eventually

DAY = 24 * 3600


def measures(server):
    families = text_string_to_metric_families(server.http.get("metrics").text)
    return {(s.name, *s.labels.values()): s.value for each in families for s in each.samples}


def is_listening(server):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", server.port)) == 0


def test_the_log_and_the_metrics_tell_of_a_game_and_give_no_invitation_away(own_server):
    server = own_server()
    (seat,) = started(server)
    with seat.live() as live:
        live.table()
        assert refusal(seat.act({"type": "ready"})) == (422, "not-now")
        finish([seat])
        seen, page = measures(server), server.http.get("metrics").text
    assert seen["dayjob_sockets",] == seen["dayjob_tables_in_memory",] == 1
    assert seen["dayjob_games_total", "finished", "factory-funner"] == 1
    assert seen["dayjob_refusals_total", "not-now"] == seen["dayjob_store_up",] == 1
    assert seen["dayjob_commit_seconds_count",] == 9
    eventually(lambda: measures(server)["dayjob_sockets",] == 0)

    log = server.log.read_text()
    line = rf"^[-0-9]+ [:0-9]+ INFO Table {seat.table[:6]}… (\w+) Factory Funner, for 1$"
    assert re.findall(line, log, re.MULTILINE) == ["started", "finished"]
    assert seat.table not in log + page and seat.token not in log + page


def test_a_lost_database_is_logged_once_and_so_is_its_return(own_server, tmp_path):
    server = own_server()
    away = server.database.rename(tmp_path / "away")
    eventually(lambda: measures(server)["dayjob_store_up",] == 0)
    for _ in range(2):
        assert refusal(server.http.get("healthz")) == (503, "store-away")
    away.rename(server.database)
    eventually(lambda: measures(server)["dayjob_store_up",] == 1)
    log = server.log.read_text()
    assert (log.count("its file is gone"), log.count("The database is back")) == (1, 1)


def test_sigterm_finishes_what_was_accepted(own_server):
    server = own_server()
    seats = started(server, 3)
    advance(seats, "grab")
    grab = seats[0].move(seats[0].look()["prompt"]["actions"][0])
    with seats[0].live() as live, closing(sqlite3.connect(server.database)) as other_writer:
        live.table()
        other_writer.execute("BEGIN IMMEDIATE")  # So the grab is still unwritten at the signal.
        live.send(grab)
        live.settle()
        server.process.terminate()
        eventually(lambda: not is_listening(server))
        other_writer.rollback()
        assert live.receipt() == {"id": grab["id"]}
        with pytest.raises(ConnectionClosed) as closed:
            live.until(lambda _: False)
    assert closed.value.rcvd.code == 1012
    server.stop()
    assert "Every accepted move is stored" in server.log.read_text()
    server.start()
    assert seats[0].look()["view"]["players"][0]["hand"]["machine"] == grab["action"]["machine"]


@pytest.mark.parametrize(("flags", "kept"), [([], 200), (["--keep-days", "30"], 404)])
def test_tables_are_kept_for_good_unless_told_otherwise(own_server, flags, kept):
    first = own_server()
    (old,), (recent,) = started(first), started(first)
    first.stop()
    with closing(sqlite3.connect(first.database, isolation_level=None)) as db:
        for seat, days in (old, 31), (recent, 29):
            query = "UPDATE tables SET updated = updated - ? WHERE id = ?"
            db.execute(query, (days * DAY, seat.table))
    old.server = recent.server = server = own_server(*flags)
    if flags:
        eventually(lambda: "after 30 days without a change: 1" in server.log.read_text())
    assert old.send("GET").status_code == kept
    ok(recent.act({"type": "abandon"}))
