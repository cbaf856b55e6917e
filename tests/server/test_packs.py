"""Content packs, at a real table."""

import json

from tests.support.clients import finish, ok, open_table, refusal, started
from tests.support.commands import dayjob
from tests.support.office import own_pack, sloppy_pack


def pack_name(seat):
    return ok(seat.send("GET", "/handbook"))["pack"]["name"]


def test_a_game_keeps_the_pack_that_it_began_with(own_server, tmp_path):
    file = tmp_path / "box.json"
    file.write_text(json.dumps(own_pack() | {"name": "First"}))
    server = own_server("--pack", file)
    seats = started(server, 3, game="dilbert")
    file.write_text(json.dumps(own_pack() | {"name": "Second", "cubicles": [0] * 6}))
    server.restart()
    assert (pack_name(seats[0]), pack_name(open_table(server, game="dilbert"))) == (
        "First",
        "Second",
    )
    result = finish(seats)
    record = seats[0].send("GET", "/record")
    assert ok(record)["pack"]["name"] == "First"
    assert json.loads(dayjob("replay", "-", "--json", stdin=record.text).stdout) == result


def test_a_broken_pack_stops_the_server_from_starting(tmp_path):
    file = tmp_path / "box.json"
    file.write_text(json.dumps(own_pack() | {"cubicles": []}))
    done = dayjob("serve", "--pack", file, "--db", tmp_path / "a.db", "--port", 0)
    assert done.returncode == 2 and "box.json: cubicles: " in done.stderr


def test_an_uploaded_pack_is_for_one_table_and_is_checked(server):
    host = open_table(server, game="dilbert")
    assert refusal(host.send("PATCH", "", {"pack": own_pack() | {"map": ["."]}})) == (
        400,
        "unreadable",
    )
    ok(host.send("PATCH", "", {"pack": own_pack() | {"name": "Mine"}}))
    ok(host.send("PATCH", "", {"options": {"real_players": False}}))
    assert pack_name(host) == "Mine"
    assert pack_name(open_table(server, game="dilbert"))["en"] == "Head Office"
    assert refusal(open_table(server).send("PATCH", "", {"pack": own_pack()})) == (
        400,
        "unreadable",
    )


def test_one_check_gives_every_problem_in_both_languages(server):
    def check(pack):
        return server.http.post("api/games/dilbert/check-pack", json=pack)

    refused = check(sloppy_pack())
    error = refused.json()["error"]
    assert (refusal(refused), error["message"][:7]) == ((400, "unreadable"), "map[3]:")
    assert len(error["findings"]) == 10
    assert error["findings"][-1]["zh-Hant"] == "memos[1] (odd)：effects[1]：沒有 bagel 這個指示物"

    pack = own_pack()
    pack["stand_in"]["start"] = "heck"
    english = "stand_in: the stand-in must start on a hallway space"
    assert ok(check(pack)) == {
        "problems": [english],
        "pack": None,
        "findings": [{"en": english, "zh-Hant": "stand_in：替身的起點必須是走廊的格子"}],
    }


def test_too_few_cannot_start_and_characters_cannot_be_chosen(server):
    host = open_table(server, game="dilbert")
    assert refusal(host.send("POST", "/start")) == (409, "too-few")
    assert refusal(host.send("PATCH", "/seats/0", {"role": "wally"})) == (422, "not-now")
