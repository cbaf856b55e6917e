"""Players' own floors, at a real table."""

from tests.support.clients import Seat, finish, ok, open_table, refusal

WIDE = [f"{letter}{row}" for letter in "abcdefg" for row in range(1, 6)]
SMALL = WIDE[:25]


def bring(seat, number, cells, name="<b>盒子</b>"):
    return seat.send("PATCH", f"/seats/{number}", {"own_role": {"name": name, "cells": cells}})


def roles(seat):
    return [each["role"] for each in seat.look()["seats"]]


def test_each_seat_keeps_its_own_floor_through_a_restart_the_record_and_a_rematch(own_server):
    server = own_server()
    host = open_table(server, mode="turns")
    seats = [host, host.invite("Bo"), host.invite("Cy")]
    ok(bring(host, 0, WIDE))
    ok(bring(seats[1], 1, SMALL))
    ok(host.send("POST", "/start"))
    server.restart()
    named = ["own:<b>盒子</b>", "own:<b>盒子</b> 2", "A1"]
    assert roles(host.spectator()) == named
    assert [each["floor"] for each in host.look()["view"]["players"]] == [WIDE, SMALL, "A1"]
    finish(seats)
    record = ok(server.http.post("api/records", json=ok(host.send("GET", "/record"))))
    story = ok(server.http.post("api/games/factory-funner/story", json=record))
    assert [each.get("floor_name") for each in story["seats"]] == [
        "<b>盒子</b>",
        "<b>盒子</b> 2",
        None,
    ]
    again = Seat(server, ok(host.send("POST", "/rematch"))["table"], host.token)
    ok(again.send("POST", "/start"))
    assert (roles(again), again.look()["view"]["players"][1]["floor"]) == (named, SMALL)


def test_a_guest_brings_a_floor_only_to_their_own_seat_and_only_while_it_can_be_used(server):
    host = open_table(server)
    guest = host.invite("Bo")
    assert bring(guest, 0, WIDE).status_code == 403
    assert refusal(bring(guest, 1, ["a1"])) == (400, "unreadable")
    for attempt in range(10):
        ok(bring(guest, 1, WIDE, f"Try {attempt}"))
    assert [each["name"] for each in host.look()["options"]["own_floors"]] == ["Try 9"]
    ok(guest.send("PATCH", "/seats/1", {"own_role": None}))
    assert roles(host) == [None, None]

    ok(host.send("PATCH", "", {"options": {"floor": "A2"}}))
    assert refusal(bring(guest, 1, WIDE)) == (422, "not-now")
    ok(host.send("PATCH", "", {"options": {}}))
    ok(host.send("PATCH", "/seats/1", {"muted": True}))
    assert bring(guest, 1, WIDE).status_code == 403
    ok(host.send("POST", "/start"))
    assert refusal(bring(host, 0, WIDE)) == (409, "already-started")
    assert refusal(bring(open_table(server, game="dilbert"), 0, WIDE)) == (422, "not-now")
