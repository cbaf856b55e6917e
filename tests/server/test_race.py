import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import advance, finish, ok, open_table, refusal, started
from tests.support.proxies import Link
from tests.support.racing import contests
from tests.support.servers import eventually


@pytest.mark.parametrize(
    ("round_trip", "reactions", "winner"),
    [(0.3, [0, 0.15], 0), (0.3, [0.15, 0], 1), (0.9, [0, 0.3], 1)],
    ids=["far and sooner", "far and later", "beyond the cap"],
)
def test_the_sooner_reaction_wins_not_the_nearer_player(server, round_trip, reactions, winner):
    """The margins here are wide; benchmarks/fair_grab.py measures the narrow one."""
    seats = started(server, 2)
    with (
        Link(server.port, round_trip) as link,
        seats[0].live(link.port) as far,
        seats[1].live() as near,
    ):
        results = list(contests(seats, [far, near], reactions, rounds=3))
    assert all(sum("error" in receipt for receipt in each) == 1 for each in results)
    assert sum("error" not in each[winner] for each in results) >= 2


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
    seats = started(server, 2, countdown_seconds=1)
    seats[0].answer()
    table = ok(seats[1].act({"type": "ready"}))
    assert (table["prompt"], table["view"]["offer"], table["clocks"][0]["seconds"]) == (None, [], 1)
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
    seats = started(server, 2, build_seconds=3, edition="2021")
    advance(seats, "build")
    build = seats[0].legal_build()
    ok(seats[0].keep_draft(build))
    ok(seats[1].keep_draft({"type": "build", "pieces": []}))
    players = seats[0].asked("ready")["view"]["players"]
    assert [player["pieces"] for player in players] == [build["pieces"], []]
    finish(seats)
    log = ok(seats[0].send("GET", "/record"))["log"]
    assert [entry["seat"] for entry in log if "pieces" in str(entry)] == [None]


def test_a_pause_stops_clocks_and_moves(server):
    host, guest = started(server, 2, grab_seconds=2)
    assert refusal(guest.send("PATCH", "", {"paused": True})) == (403, "host-only")
    paused = ok(host.send("PATCH", "", {"paused": True}))
    assert refusal(guest.act({"type": "ready"})) == (409, "paused")
    time.sleep(2.5)
    assert (host.look()["clocks"], host.look()["version"]) == (paused["clocks"], paused["version"])
    assert ok(host.send("PATCH", "", {"paused": False}))["clocks"][0]["left"] > 0
    eventually(lambda: host.look()["view"]["phase"] == "grab")


@pytest.mark.parametrize("mode", ["speed", "turns"])
def test_six_clients_that_send_any_listed_action_finish_the_game(server, mode):
    seats = started(server, 6, mode=mode, edition="2021")
    result = finish(seats)
    assert ok(seats[5].send("GET", "/record"))["result"] == result
    assert [len(player["ledger"]) for player in seats[0].look()["view"]["players"]] == [8] * 6


def test_a_bot_grabs_before_a_short_clock_runs_out(own_server):
    host = open_table(own_server(bot_reaction=[60, 60]), grab_seconds=4, countdown_seconds=0)
    ok(host.send("POST", "/seats", {"bot": "random"}))
    ok(host.send("POST", "/start"))
    host.answer()
    assert host.asked("build")["view"]["players"][1]["hand"]["how"] == "grabbed"
