"""The WebSocket's own plumbing, which does not pass through the web framework."""

import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.clients import ok, open_table, started
from tests.support.servers import PATIENCE


def url(server, path):
    return f"ws://127.0.0.1:{server.port}/{path}"


def test_a_path_without_a_socket_is_not_found(server):
    with pytest.raises(InvalidStatus, match="404"), connect(url(server, "api/games"), proxy=None):
        pass


def test_a_faulty_handshake_is_refused(server):
    head = "GET /api/tables/x/live HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket"
    with socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE) as raw:
        raw.sendall(f"{head}\r\n\r\n".encode())
        assert raw.recv(100).startswith(b"HTTP/1.1 400")


def test_an_unknown_table_is_told_so_and_closed(server):
    with connect(url(server, "api/tables/nowhere/live?from=test"), proxy=None) as live:
        live.send("{}")
        assert json.loads(live.recv(PATIENCE))["error"]["code"] == "no-table"
        with pytest.raises(ConnectionClosed) as closed:
            live.recv(PATIENCE)
    assert closed.value.rcvd.code == 4404


def test_a_message_may_come_in_fragments_or_as_bytes(server):
    with open_table(server).live() as live:
        live.socket.send(['{"pi', 'ng": "', '好"}'])
        assert live.receipt() == {"pong": "好"}
        live.socket.send(b'{"ping":1}')
        assert live.receipt() == {"pong": 1}


@pytest.mark.parametrize("size", [100, 116, 117, 65_526, 65_527, 150_000])
def test_a_message_of_any_length_is_framed_rightly(server, size):
    with open_table(server).live() as live:
        live.send({"ping": "x" * (size - 2)})
        assert live.receipt() == {"pong": "x" * (size - 2)}


def test_messages_sent_without_waiting_are_answered_in_order(server):
    (seat,) = started(server)
    with seat.live() as live:
        for number in range(1, 31):
            live.send({"id": number, "prompt": f"build-{number}", "action": {"type": "abandon"}})
        receipts = [live.receipt() for _ in range(30)]
        live.send({"ping": "still there"})
        assert live.receipt() == {"pong": "still there"}
    assert [each["id"] for each in receipts] == list(range(1, 31))
    assert ["error" in each for each in receipts] == [False] * 8 + [True] * 22


def test_a_message_far_too_large_closes_the_socket_and_no_other(server):
    seat = open_table(server)
    with seat.live() as flood, seat.live() as other:
        with pytest.raises(ConnectionClosed):
            flood.send({"id": "x" * 500_000})
            flood.until(lambda _: False)
        ok(seat.send("POST", "/chat", {"text": "hello"}))
        other.table(lambda table: table["chat_lines"] == 1)


def test_sockets_behind_a_proxy_are_counted_by_their_own_addresses(own_server):
    seat = open_table(own_server(limits={"sockets_per_address": 1}))

    def live(address):
        return seat.live(additional_headers={"X-Forwarded-For": address})

    with live("192.0.2.1") as first, live("192.0.2.2") as second:
        assert first.table()["seat"] == second.table()["seat"] == 0
        with live("192.0.2.1") as third:
            assert third.receipt()["error"]["code"] == "too-many-connections"
