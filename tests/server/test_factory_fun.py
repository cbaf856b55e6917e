"""Factory Fun through the HTTP API, beside Factory Funner."""

import json
from pathlib import Path

import pytest

from tests.support.clients import Seat, advance, finish, ok, open_table, refusal, started
from tests.support.dailies import machines_of
from tests.support.floors import pieces, position
from tests.support.fun_cases import BUBBLE, CHAINED, LEGAL

GAME = "factory-fun"
RECORD = Path(__file__).parent.parent / "frozen" / "factory-fun-race.json"


def ask(server, game, query, question):
    return server.http.post(f"api/games/{game}/{query}", json=question)


def build(text):
    return {"type": "build", "pieces": pieces(text)}


@pytest.mark.parametrize(("mode", "players"), [("speed", 3), ("turns", 2)])
def test_a_table_plays_ten_rounds_and_its_record_is_told(server, mode, players):
    seats = started(server, players, game=GAME, mode=mode, countdown_seconds=0)
    result = finish(seats)
    story = ok(ask(server, GAME, "story", ok(seats[0].send("GET", "/record"))))
    assert story["result"] == result
    assert [len(seat["rounds"]) for seat in story["seats"]] == [10] * players


def test_a_solo_deal_with_a_hint_a_move_and_the_other_games_pieces(server):
    (seat,) = started(server, game=GAME, deal=[41, 52, *range(1, 9)])
    assert seat.look()["view"]["position"]["game"] == GAME
    assert refusal(seat.act(build("b2 41/5"))) == (400, "unreadable")
    assert refusal(seat.act(build(BUBBLE))) == (422, "illegal-build")
    ok(seat.act(build("b2 41/0, a2 blue, d2 output/W")))
    ok(seat.act({"type": "hint", "step": "gain"}, prompt=seat.look()["aside"]["id"]))
    ok(seat.act(build(CHAINED)))
    assert finish([seat]) == {"scores": [2 + 3 - 2 + 2 - 4 + 15], "winners": [0], "hinted": [0]}


def test_the_clock_builds_a_legal_draft_and_abandons_any_other(server):
    seats = started(server, 2, game=GAME, build_seconds=600, countdown_seconds=0)
    advance(seats, "build")
    draft = seats[0].legal_build()
    ok(seats[0].keep_draft(draft))
    ok(seats[1].keep_draft(build("a2 NW-SE")))
    server.step(600)
    players = seats[0].asked("ready")["view"]["players"]
    assert [player["pieces"] for player in players] == [draft["pieces"], []]


def test_a_sixth_player_and_the_2021_edition_are_refused(server):
    host = open_table(server, game=GAME)
    for number in range(4):
        host.invite(f"Guest {number}")
    sixth = host.spectator().send("POST", "/seats", {"name": "Late"})
    assert refusal(sixth) == (409, "table-full")
    assert refusal(host.send("PATCH", "", {"options": {"edition": "2021"}})) == (400, "unreadable")


def test_a_table_changes_from_one_game_to_the_other(server):
    host = open_table(server, edition="2021")
    ok(host.send("PATCH", "/seats/0", {"role": "B2"}))
    ok(host.send("PATCH", "", {"game": GAME}))
    assert ok(host.send("POST", "/start"))["view"]["position"]["floor"] == "classic-A"


def test_a_position_is_of_the_game_that_it_names_or_else_of_the_routes(server):
    named = LEGAL["two machines swapped"][0]
    unnamed = {key: value for key, value in named.items() if key != "game"}
    for game, question in [(GAME, named), (GAME, unnamed), ("factory-funner", named)]:
        inspected = ok(ask(server, game, "inspect", question))
        assert (inspected["faults"], inspected["cost"], inspected["moved"]) == ([], 8, [41, 43])
        assert ok(ask(server, game, "read", question))["game"] == GAME
    hexes = position(6, "d2 6/0, c2 red, e2 output/W")
    assert ok(ask(server, GAME, "check", {**hexes, "GAME": "factory-funner"}))["legal"]
    for game, question in [(GAME, hexes), ("factory-funner", unnamed)]:
        assert refusal(ask(server, game, "check", question)) == (400, "unreadable")


def test_a_record_is_told_only_by_its_own_game(server):
    record = json.loads(RECORD.read_text("utf-8"))
    assert ok(server.http.post("api/records", json=record))["result"] == record["result"]
    refused = ask(server, "factory-funner", "story", record)
    assert refused.status_code == 400 and refused.json()["error"]["message"].startswith("game: ")


def test_solve_refuses_a_turn_that_squares_lack(server):
    refused = ask(server, GAME, "solve", {**LEGAL["unturned"][0], "turn": 4})
    assert refused.status_code == 400 and "turn: there is no turn 4" in refused.text


def test_each_game_has_its_own_daily_deal_and_board(own_server):
    server = own_server()

    def play(game):
        opened = ok(server.http.post(f"api/daily/{game}", json={"name": "Mei"}))
        seat = Seat(server, opened["table"], opened["token"])
        finish([seat])
        return seat

    first, second = play(GAME), play(GAME)
    assert machines_of(first) == machines_of(second) and len(set(machines_of(first))) == 10
    board = ok(second.send("GET", "/daily"))
    assert (board["game"], board["options"]["floor"][:-1]) == (GAME, "classic-")
    assert [each["score"] for each in board["scores"]] == [2, 2]
    assert ok(server.http.get("api/daily/factory-funner"))["scores"] == []


def test_the_openapi_document_has_the_same_queries_for_both_games(server):
    paths = ok(server.http.get("openapi.json"))["paths"]
    fun, funner = (
        {path.split("/")[-1] for path in paths if f"/{game}/" in path}
        for game in (GAME, "factory-funner")
    )
    assert fun == funner >= {"check", "solve", "story"}
