"""Every way of saving a file, for every format, through every command and route that takes it."""

import json
import sys
from functools import cache
from pathlib import Path

import msgspec
import pytest

import dayjob
from dayjob.cli.main import app
from dayjob.core.registry import find_game
from dayjob.core.simulation import simulate
from dayjob.dilbert.pack.checks import own_book
from tests.support import fun_cases
from tests.support.clients import ok, refusal
from tests.support.floors import position
from tests.support.saved import VARIANTS, clean, untidiest

OWN_TEXT = " Pink  RED\u00a0“Ｚoë” 小美, TRUE "
FUNNER = position(6, "d2 6/0, c2 red, e2 W-E, f2 output/W", game="factory-funner", edition="2021")
FUN = fun_cases.LEGAL["two machines swapped"][0]


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def pack():
    ours = as_json(own_book().pack)
    ours["name"] = ours["memos"][0]["text"] = ours["rooms"][0]["name"]["zh-Hant"] = OWN_TEXT
    return ours


def record(game, options, players):
    played = as_json(simulate(find_game(game), options, ["random"] * players, seed=2)[0])
    played["seats"][0]["name"] = OWN_TEXT
    return {**played, "pack": played["pack"] and pack()}


UNTIDIEST = {"all at once": untidiest}
CHECK, REPLAY, CHECK_PACK = "factory check", "replay", "dilbert check-pack"
# The values in the file, its command, and its routes. The first gives the file back.
FORMATS = {
    "Funner position": (lambda: [FUNNER], CHECK, "factory-funner/read factory-funner/check"),
    "Fun position": (lambda: [FUN], CHECK, "factory-fun/read factory-fun/inspect"),
    "JSON Lines": (lambda: [FUNNER, FUN, FUNNER], CHECK, ""),
    "Funner record": (
        lambda: [record("factory-funner", {"floor": "B2", "edition": "2021"}, 2)],
        REPLAY,
        "records factory-funner/story",
    ),
    "Fun record": (
        lambda: [record("factory-fun", {"mode": "turns"}, 2)],
        REPLAY,
        "records factory-fun/story",
    ),
    "Dilbert record": (lambda: [record("dilbert", {}, 3)], REPLAY, "records dilbert/story"),
    "pack": (lambda: [pack()], CHECK_PACK, "dilbert/check-pack"),
}


@cache
def values_of(kind):
    return FORMATS[kind][0]()


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command on a file, in this process: starting hundreds would take minutes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")

    def run(command, data=None):
        Path("saved.json").write_bytes(data or b"")
        with Path("saved.json").open() as stdin, pytest.raises(SystemExit) as stop:
            monkeypatch.setattr(sys, "stdin", stdin)
            app(command.split())
        return stop.value.code, *capsys.readouterr()

    return run


def post(server, route, data):
    return server.http.post(f"api/{'games/' * ('/' in route)}{route}", content=data)


@pytest.mark.parametrize("kind", FORMATS)
def test_commands_read_every_variant_as_the_clean_file(run, kind):
    command = FORMATS[kind][1]
    # A position's heading has its line, which blank lines move.
    by_name = f"{command} saved.json{' --json' * (command == CHECK)}"
    piped = VARIANTS if command == CHECK else UNTIDIEST
    for line, variants in ((by_name, VARIANTS), (f"{command} - --json", piped)):
        expected = run(line, clean(*values_of(kind)))
        assert (expected[0], expected[2]) == (0, "")
        for name, save in variants.items():
            assert run(line, save(*values_of(kind))) == expected, name


@pytest.mark.parametrize("kind", [kind for kind in FORMATS if FORMATS[kind][2]])
def test_routes_read_every_variant_as_the_clean_file(server, kind):
    (value,) = values_of(kind)
    expected = {route: ok(post(server, route, clean(value))) for route in FORMATS[kind][2].split()}
    given_back = next(iter(expected.values()))
    assert value.items() <= (given_back["pack"] if kind == "pack" else given_back).items()
    for (route, answer), variants in zip(expected.items(), (VARIANTS, UNTIDIEST), strict=False):
        for name, save in variants.items():
            assert ok(post(server, route, save(value))) == answer, (name, route)


@pytest.mark.parametrize(
    "kind", [kind for kind in FORMATS if kind.endswith(("position", "record"))]
)
def test_the_library_reads_an_untidy_file_as_the_clean_one(kind):
    (value,) = values_of(kind)
    reader = dayjob.Position if kind.endswith("position") else dayjob.Record
    assert value.items() <= reader.parse(untidiest(value)).to_dict().items()


def test_a_table_and_a_simulation_take_an_untidy_pack(server, run):
    def hash_at_a_table(save):
        opened = ok(post(server, "tables", save({"game": "dilbert", "name": "M", "pack": pack()})))
        return ok(server.http.get(f"api/tables/{opened['table']}"))["pack"]

    def simulated(save):
        flags = "--bots random,random,random --games 1 --pack saved.json --json"
        return run(f"simulate dilbert {flags}", save(pack()))[:2]

    assert hash_at_a_table(untidiest) == hash_at_a_table(clean)
    assert simulated(untidiest) == (0, simulated(clean)[1])


def test_the_samples_have_what_the_variants_change():
    for name, save in VARIANTS.items():
        for kind in ("Funner position", "Funner record"):
            assert save(*values_of(kind)) != clean(*values_of(kind)), (name, kind)
    keys = {key for entry in values_of("Dilbert record")[0]["log"] for key in entry["action"]}
    assert keys >= {"path", "card", "room", "memos"}


def edited(old, new, encoding="utf-8"):
    def save(value):
        text = json.dumps({"a": "b", **value}, indent=1)
        return text.replace(old, new, 1).encode(encoding)

    return save


BROKEN = {
    "line 2, column 8: this is not UTF-8 or UTF-16": edited('"b"', '"工廠"', "big5"),
    "line 2, column 10: this is not UTF-8 or UTF-16": edited('"b"', '"Zoë"', "cp1252"),
    "line 2, column 7: not valid JSON (a curly quote": edited('"b"', "“b”"),
    "line 2, column 9: not valid JSON (a trailing comma": edited('"b"', "[1,]"),
    "line 2, column 2: not valid JSON (a comment": edited('"a"', '// mine\n"a"'),
    "line 3, column 1: the key 'a' is given twice": edited('"b"', '1,\n"a": 2'),
    "line 2, column 7: not valid JSON (NaN and": edited('"b"', "NaN"),
    '"format" is given twice': edited('"a"', '"Format"'),
    "may have been cut short": lambda value: clean(value)[:-40],
    "this is a list; give one": lambda value: clean([value, value]),
    "it is empty": lambda _: b"",
}
NOUNS = {"Funner position": "position", "Fun record": "record", "pack": "content pack"}


@pytest.mark.parametrize("kind", NOUNS)
def test_a_broken_or_mistaken_file_is_refused_with_the_cause(server, run, kind):
    _, command, routes = FORMATS[kind]
    files = {message: save(*values_of(kind)) for message, save in BROKEN.items()}
    for other in NOUNS.keys() - {kind}:
        files[f"this is a {NOUNS[other]}, not a {NOUNS[kind]}"] = clean(*values_of(other))
    for message, data in files.items():
        status, out, complaint = run(f"{command} saved.json", data)
        assert (status, out, complaint.count("\n")) == (2, "", 1), message
        assert complaint.startswith("dayjob: saved.json: ") and message in complaint
        for route in routes.split():
            response = post(server, route, data)
            assert refusal(response) == (400, "unreadable")
            assert message in response.json()["error"]["message"]
    assert run(f"{command} .") == (2, "", "dayjob: .: this is a folder; name a file in it\n")


def test_the_api_page_gives_each_route_its_own_game_as_the_default(server):
    document = ok(server.http.get("openapi.json"))
    for game in ("factory-fun", "factory-funner"):
        for query in ("check", "inspect", "read", "solve", "par"):
            body = document["paths"][f"/api/games/{game}/{query}"]["post"]["requestBody"]
            schema = body["content"]["application/json"]["schema"]
            if "$ref" in schema:
                schema = document["components"]["schemas"][schema["$ref"].split("/")[-1]]
            assert schema["properties"]["game"]["default"] == game
