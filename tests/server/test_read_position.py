import json

import pytest

from tests.support.clients import ok, refusal
from tests.support.floors import position

READ = "/api/games/factory-funner/read"
CLEAN = position(41, "e2 41/0, e1 red, e3 NW-E", "e1 red", game="factory-funner", edition="2021")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(server, encoding):
    text = json.dumps({**CLEAN, "money": "10", "note": "?"}, indent=1).replace("\n", "\r\n")
    saved = text.replace("red", "pink").swapcase().encode(encoding)
    assert ok(server.http.post(READ, content=saved)) == CLEAN


def test_the_build_is_optional_and_defaults_are_filled_in(server):
    bare = {key: CLEAN[key] for key in ("format", "floor", "money", "pieces", "machine")}
    assert ok(server.http.post(READ, json=bare)) == {**CLEAN, "edition": "classic", "build": None}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"floor": "Z9"}, "floor"),
        ({"format": 2}, "newer"),
        ({"build": [{"kind": "machine", "at": "e2", "id": 99, "turn": 0}]}, "build[0].id"),
    ],
)
def test_a_refusal_names_the_place(server, change, reason):
    response = server.http.post(READ, json={**CLEAN, **change})
    assert refusal(response) == (400, "unreadable")
    assert reason in response.json()["error"]["message"]
