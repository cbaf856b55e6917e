"""One database with a finished and an unfinished table of each game, which every release must open.

`tables.json` holds each table's tokens, and what the server that wrote it showed the last seat.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.clients import Seat, finish, ok
from tests.support.servers import Server

FROZEN = Path(__file__).parent.parent / "frozen"
DUMP = (FROZEN / "evening" / "database.sql").read_text("utf-8")
TABLES = json.loads((FROZEN / "evening" / "tables.json").read_bytes())
PACK = json.loads((FROZEN / "packs" / "branch-office.json").read_bytes())


def as_far_as(known, value):
    """The value without the keys that later releases have added."""
    if isinstance(known, dict) and isinstance(value, dict):
        return {key: as_far_as(known[key], value[key]) for key in known if key in value}
    if isinstance(known, list) and isinstance(value, list) and len(known) == len(value):
        return list(map(as_far_as, known, value))
    return value


def assert_holds(value, known):
    assert as_far_as(known, value) == known


def frozen_rows(query, *values):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(DUMP)
        return [json.loads(text) for (text,) in db.execute(query, values)]


def stored_pack():
    return next(p for p in frozen_rows("SELECT pack FROM packs") if p["name"] == PACK["name"])


def play_on(seats, shown):
    if shown["paused"]:
        ok(seats[0].send("PATCH", "", {"paused": False}))
    if shown["draft"]:
        ok(seats[-1].act(shown["draft"]))
    finish(seats)


@pytest.fixture(scope="module")
def thawed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evening")
    with closing(sqlite3.connect(folder / "games.db")) as db:
        db.executescript(DUMP)
    server = Server(folder, "--quiet", rate_limit=False, bot_pause=0)
    yield server
    server.stop()
    assert server.log.read_text() == ""


@pytest.mark.parametrize("name", TABLES)
def test_a_frozen_table_opens_whole_and_goes_on_to_its_end(thawed, name):
    known = TABLES[name]
    shown, seats = known["shown"], [Seat(thawed, known["table"], each) for each in known["tokens"]]
    assert_holds(seats[-1].look(), shown)
    assert_holds(ok(seats[0].send("GET", "/chat")), known["chat"])
    if shown["status"] == "waiting":
        assert ok(seats[0].send("POST", "/start"))["status"] == "playing"
        return
    if shown["status"] == "playing":
        play_on(seats, shown)

    record = ok(seats[0].send("GET", "/record"))
    rows = frozen_rows("SELECT entry FROM log WHERE table_id = ? ORDER BY number", known["table"])
    log = [{"seat": row["seat"], "action": row["action"]} for row in rows]
    assert_holds(record["log"][: len(log)], log)
    if shown["game"] == "dilbert":
        assert_holds(record["pack"], stored_pack())
    if shown["daily"]:
        board = ok(seats[0].send("GET", "/daily"))
        assert (board["day"], board["par"]) == (known["board"]["day"], known["board"]["par"])
        placings = {placing["name"]: placing["score"] for placing in board["scores"]}
        assert placings[shown["seats"][0]["name"]] == record["result"]["scores"][0]


@pytest.mark.parametrize(
    ("game", "bill"),
    [
        ("factory-funner", {"revenue": 9, "cost": 3, "bonus": 0, "gain": 6}),
        ("factory-fun", {"revenue": 7, "cost": 5, "bonus": 25, "gain": 27}),
    ],
)
def test_a_frozen_position_gets_the_same_verdict(thawed, game, bill):
    saved = (FROZEN / "positions" / f"{game}.json").read_bytes()
    verdict = ok(thawed.http.post(f"api/games/{game}/check", content=saved))
    assert_holds(verdict, {"legal": True, "faults": [], **bill})


def test_a_frozen_pack_reads_as_it_did(thawed):
    opened = ok(
        thawed.http.post("api/tables", json={"game": "dilbert", "name": "Mei", "pack": PACK})
    )
    handbook = ok(Seat(thawed, opened["table"]).send("GET", "/handbook"))
    assert_holds(handbook["pack"], stored_pack())
