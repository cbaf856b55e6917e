from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import advance, finish, ok, open_table, refusal, started
from tests.support.proxies import Link
from tests.support.servers import STOPPED, eventually

PING = b"\x89\x04"


@pytest.mark.parametrize(
    ("round_trip", "far_reaction", "near_reaction", "far_wins"),
    [(0.28, 0, 0.01, True), (0.28, 0.01, 0, False), (0.9, 0, 0.59, False), (0.9, 0, 0.61, True)],
    ids=["far and sooner", "far and later", "beyond the cap", "sooner even so"],
)
def test_the_sooner_reaction_wins_not_the_nearer_player(
    server, round_trip, far_reaction, near_reaction, far_wins
):
    """benchmarks/fair_grab.py does this in real time."""
    seats = started(server, 2)
    advance(seats, "grab")
    grab = seats[0].move(seats[0].look()["prompt"]["actions"][0])
    # Only for the first three pings: a masked frame may look like one, and others follow in time.
    delays = [round_trip] * 3
    link = Link(
        server.port, watch=lambda data: PING in data and delays and server.step(delays.pop())
    )
    with server.time_stopped(), link, seats[1].live() as near:
        near.settle()
        with seats[0].live(link.port) as far:
            far.table()
            far.settle()
            near.send(grab)
            near.settle()
            server.step(round_trip + far_reaction - near_reaction)
            far.send(grab)
            far.settle()
            server.step(1)
            receipts = far.receipt(), near.receipt()
    assert ["error" not in receipt for receipt in receipts] == [far_wins, not far_wins]


def test_of_several_grabs_one_wins_and_the_others_may_grab_again(server):
    seats = started(server, 4)
    advance(seats, "grab")
    moves = [seat.move(seat.look()["prompt"]["actions"][0]) for seat in seats]
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda s, move: s.send("POST", "/actions", move), seats, moves))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    loser, move = next((s, m) for s, m, a in zip(seats, moves, answers, strict=True) if a.is_error)
    prompt = loser.look()["prompt"]
    assert prompt["id"] == move["prompt"] and move["action"] not in prompt["actions"]
    ok(loser.act(prompt["actions"][0]))


def test_the_countdown_runs_on_the_server(server):
    seats = started(server, 2, countdown_seconds=3)
    with server.time_stopped():
        seats[0].answer()
        table = ok(seats[1].act({"type": "ready"}))
        (clock,) = table["clocks"]
        assert (table["prompt"], table["view"]["offer"], clock["seconds"]) == (None, [], 3)
        server.step(2)
        assert (seats[0].look()["prompt"], seats[0].look()["clocks"][0]["left"]) == (None, 1)
        server.step(1.01)
        assert len(seats[0].asked("grab")["view"]["offer"]) == 2


def test_a_build_is_taken_back_with_its_draft(server):
    seats = started(server, 2)
    advance(seats, "build")
    build = seats[0].legal_build()
    ok(seats[0].keep_draft(build))
    table = ok(seats[0].act(build))
    assert (table["prompt"], table["view"]["handed_in"]["pieces"]) == (None, build["pieces"])
    table = ok(seats[0].act(table["aside"]["actions"][0]))
    assert (table["prompt"]["kind"], table["draft"]) == ("build", build)


def test_when_time_runs_out_the_server_builds_a_legal_draft_in_nobodys_name(server):
    seats = started(server, 2, build_seconds=600, edition="2021")
    advance(seats, "build")
    build = seats[0].legal_build()
    ok(seats[0].keep_draft(build))
    ok(seats[1].keep_draft({"type": "build", "pieces": []}))
    server.step(600)
    players = seats[0].asked("ready")["view"]["players"]
    assert [player["pieces"] for player in players] == [build["pieces"], []]
    finish(seats)
    log = ok(seats[0].send("GET", "/record"))["log"]
    assert [entry["seat"] for entry in log if "pieces" in str(entry)] == [None]


def test_a_pause_stops_clocks_and_moves(server):
    host, guest = started(server, 2, grab_seconds=600)
    assert refusal(guest.send("PATCH", "", {"paused": True})) == (403, "host-only")
    paused = ok(host.send("PATCH", "", {"paused": True}))
    assert refusal(guest.act({"type": "ready"})) == (409, "paused")
    server.step(600)
    assert (host.look()["clocks"], host.look()["version"]) == (paused["clocks"], paused["version"])
    assert ok(host.send("PATCH", "", {"paused": False}))["clocks"][0]["left"] > 0
    server.step(600)
    eventually(lambda: host.look()["view"]["phase"] == "grab")


@pytest.mark.parametrize("mode", ["speed", "turns"])
def test_six_clients_that_send_any_listed_action_finish_the_game(server, mode):
    seats = started(server, 6, mode=mode, edition="2021")
    result = finish(seats)
    assert ok(seats[5].send("GET", "/record"))["result"] == result
    assert [len(player["ledger"]) for player in seats[0].look()["view"]["players"]] == [8] * 6


def test_a_bot_grabs_before_a_short_clock_runs_out(own_server):
    server = own_server(bot_reaction=[60, 60], clock=STOPPED)
    host = open_table(server, grab_seconds=40, countdown_seconds=0)
    ok(host.send("POST", "/seats", {"bot": "random"}))
    ok(host.send("POST", "/start"))
    host.answer()
    assert host.asked("grab")["view"]["players"][1]["hand"] is None
    server.step(21)
    assert host.asked("build")["view"]["players"][1]["hand"]["how"] == "grabbed"
