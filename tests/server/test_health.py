"""What monitoring is told, and who may ask."""

import resource
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.support.clients import ok, open_table, refusal, started
from tests.support.servers import eventually


def verdicts(server):
    is_up = "dayjob_store_up 1.0" in server.http.get("metrics").text
    return is_up, server.http.get("healthz").status_code


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
@pytest.mark.parametrize("first", ["a move", "a probe"])
def test_a_full_disk_is_unhealthy_until_there_is_room(own_server, first):
    server = own_server()
    (seat,) = started(server)
    _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    # The server's own log is a file too, and far below this.
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (20_000, most))
    if first == "a move":
        assert refusal(seat.act({"type": "abandon"})) == (503, "store-away")
        assert "Moves are refused" in server.log.read_text()
    assert verdicts(server) == (False, 503)

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
    eventually(lambda: "The database is back" in server.log.read_text())
    assert verdicts(server) == (True, 200)
    assert server.log.read_text().count("Moves are refused") == 1
    ok(seat.act({"type": "abandon"}))


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=_hidden"},
        {"CF-Connecting-IP": "127.0.0.1"},
        {"Host": "games.example"},
    ],
    ids=lambda headers: next(iter(headers)),
)
def test_metrics_are_not_served_through_a_proxy(server, headers):
    assert server.http.get("metrics").status_code == 200
    assert refusal(server.http.get("metrics", headers=headers)) == (404, "not-found")


def test_metrics_are_not_served_through_a_proxy_that_adds_no_header(server):
    with socket.create_connection(("127.0.0.1", server.port)) as proxy:
        proxy.sendall(b"GET /metrics HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
        assert b" 404 " in proxy.makefile("rb").readline()


def test_the_host_can_publish_the_metrics(own_server):
    server = own_server("--public-metrics")
    assert "dayjob_sockets" in server.http.get("metrics", headers={"Host": "games.example"}).text


def test_a_damaged_database_stays_unhealthy_although_a_probe_could_be_written(own_server):
    server = own_server()
    started(server)
    server.stop()
    with closing(sqlite3.connect(server.database)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'log'").fetchone()
    with server.database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 100)
    server.start()
    assert refusal(open_table(server).send("POST", "/start")) == (503, "store-away")
    assert verdicts(server) == (False, 503)
    assert "dayjob restore" in server.log.read_text()
