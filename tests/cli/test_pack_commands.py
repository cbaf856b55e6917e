import json
import re

import pytest
from typer.testing import CliRunner

from dayjob.cli.main import app
from dayjob.cli.terminal import pack_file
from dayjob.dilbert.pack.checks import own_book
from tests.support.commands import dayjob
from tests.support.office import PACK_TEXT, own_pack, sloppy_pack, steady_pack

SOUND = "Head Office is sound: 13 rooms, 6 characters, 26 projects, 70 memos, 18 consultants.\n"


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Runs in this process, since there are many cases."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")

    def run(content, *flags):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        (tmp_path / "box.json").write_bytes(data)
        return CliRunner().invoke(app, ["dilbert", "check-pack", "box.json", *flags])

    return run


def test_the_shown_pack_is_sound():
    shown = dayjob("dilbert", "show-pack")
    assert (shown.returncode, shown.stdout) == (0, PACK_TEXT)
    done = dayjob("dilbert", "check-pack", "-", stdin=shown.stdout)
    assert (done.returncode, done.stdout, done.stderr) == (0, SOUND, "")


def test_the_pack_is_shown_in_utf_8_whatever_the_terminal_uses():
    shown = dayjob("dilbert", "show-pack", PYTHONIOENCODING="cp1252")
    assert (shown.returncode, shown.stdout == PACK_TEXT) == (0, True)


def changed(path, value):
    pack = holder = steady_pack()
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        holder = holder[step]
    holder[last] = value
    return pack


ROOM, MEMO = "rooms[0] (engineering)", "memos[0] (go-to-heck)"
PROJECT, DILBERT = "projects[0] (the-new-logo)", "characters[0] (dilbert)"


def in_a_room(cause, **effect):
    return "rooms.0.effects", [effect], f"{ROOM}: effects[0]: {cause}"


PROBLEMS = [
    ("memos.1.id", "go-to-heck", f"memos[1] (go-to-heck): this id is already used by {MEMO}"),
    ("memos.0.name", " ", f"{MEMO}: it has no name"),
    ("rooms.0.id", "c3", "rooms[0] (c3): a room's id cannot be a space's name"),
    ("map.3", ".........", "map[3]: 9 spaces, but the first row has 10"),
    ("map.3", ".........Q", "map[3]: no room has the letter Q"),
    ("rooms.1.letter", "E", f"{ROOM}: another room has the letter E too"),
    ("rooms.0.doors", ["c3"], f"{ROOM}: its door c3 is not a hallway space"),
    ("rooms.0.doors", ["a4"], f"{ROOM}: its door a4 is not beside it on the map"),
    ("rooms.0.kind", "heck", 'rooms: exactly one room must have "kind": "heck"'),
    ("map.1", "........#.", "rooms[12] (heck): this room is unreachable from engineering"),
    ("map.3", ".#.#......", "map: the hallway at c4 is unreachable from engineering"),
    ("characters.0.start", "roof", f"{DILBERT}: there is no room roof to start in"),
    ("characters.0.start", "womens-room", f"{DILBERT}: a restroom holds one employee, of its own"),
    ("characters.0.start", "mens-room", f"{DILBERT}: a restroom holds one employee"),
    ("stand_in.start", "heck", "stand_in: the stand-in must start on a hallway space"),
    ("stand_in", None, "memos[3] (ted-the-generic-guy): effects[0]: this needs the pack's"),
    ("rooms.0.sex", "male", f'{ROOM}: a restroom needs a "sex", and no other room has one'),
    ("rooms.0.table", [{}], f"{ROOM}: a table has six lines, not 1"),
    ("rooms.0.signature", "pope", f"{ROOM}: there is no signature pope"),
    ("projects.0.signatures", ["it", "it"], f"{PROJECT}: it names a signature twice"),
    ("projects.0.signatures", ["it", "pope"], f"{PROJECT}: no room gives the signature pope"),
    ("projects.0.effects", [{"do": "draw"}], f"{PROJECT}: effects[0]: this happens to the whole"),
    ("projects.0.effects", [{"do": "review"}], f"{PROJECT}: effects[0]: a project cannot review"),
    ("memos.0.perks", [{"perk": "score"}], f'{MEMO}: a memo with triggers or perks needs "lasts"'),
    ("memos.0.effects", [], f"{MEMO}: it does nothing"),
    ("memos.4.holder", "target", "memos[4] (garbageman): only a memo played on your turn has a"),
    ("memos.0", {"id": "a", "name": "A", "manual": True}, "memos[0] (a): a manual card needs its"),
    in_a_room("only a memo played on your turn, or a knock, has a target", do="draw", who="target"),
    in_a_room("only an answer to a memo has a sender", do="draw", who="sender"),
    in_a_room("only a project, or a memo played on your turn, has a project", do="scrap"),
    in_a_room('name the "room"', do="send"),
    in_a_room('this needs "when": "any-memo" or "targeted"', do="cancel"),
    in_a_room('this needs "when": "targeted"', do="reflect"),
    in_a_room('this needs "when": "discard"', do="salvage"),
    in_a_room("this needs an `ask` before it", do="draw", who="said-yes"),
    in_a_room("this needs a `roll` before it", do="draw", **{"if": "high"}),
    in_a_room("there is no room roof", do="send", room="roof"),
    in_a_room("there is no room roof", do="close-room", room="roof"),
    in_a_room("there is no token bagel", do="give-token", token="bagel"),
    in_a_room("there is no signature pope", do="sign", signature="pope"),
    ("memos.0.effects", [{"do": "fire"}], f'{MEMO}: effects[0].do: "fire" is not one of happiness'),
    ("memos.0.efects", [], f'{MEMO}: "efects" is not one of id, name'),
    ("memos.0.copies", "many", f"{MEMO}: copies: expected a whole number"),
    ("memos.0", {"id": "a"}, 'memos[0] (a): "name" is missing'),
]


@pytest.mark.parametrize(("path", "value", "said"), PROBLEMS, ids=[p[2] for p in PROBLEMS])
def test_a_problem_is_named_with_its_file_place_and_cause(check, path, value, said):
    done = check(changed(path, value))
    assert (done.exit_code, done.stdout) == (2, "")
    assert f"box.json: {said}" in done.stderr


def test_every_problem_is_listed_also_as_json(check):
    pack = changed("rooms.0.table", [{}])
    pack["characters"][0]["start"] = "roof"
    answer = json.loads(check(pack, "--json").stdout)
    assert (answer["ok"], answer["problems"]) == (
        False,
        [f"{ROOM}: a table has six lines, not 1", f"{DILBERT}: there is no room roof to start in"],
    )


def test_problems_of_form_and_of_sense_are_listed_together_and_each_once(check):
    said = [
        'map[3]: "..?" is not a row of up to 26 marks',
        f"{DILBERT}: apathy: expected a whole number <= 20",
        f'{PROJECT}: "staff" is missing',
        f'{MEMO}: "efects" is not one of',
        f"{MEMO}: copies: expected a whole number, got text",
        'memos[1] (odd): name: "fr" is not one of en, zh-Hant',
        'memos[1] (odd): effects[0].do: "rol" is not one of',
        f"{ROOM}: a table has six lines, not 1",
        f"{DILBERT}: there is no room roof to start in",
        "memos[1] (odd): effects[1]: there is no token bagel",
    ]
    done = check(sloppy_pack(), "--json")
    problems = json.loads(done.stdout)["problems"]
    assert [found[: len(start)] for found, start in zip(problems, said, strict=True)] == said
    assert done.stderr.splitlines() == [f"dayjob: box.json: {each}" for each in problems]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("rooms.0.id", 7.5),
        ("rooms.0.letter", "EE"),
        ("rooms.0", None),
        ("rooms", []),
        ("signatures.0.id", "簽名"),
        ("map", "E.."),
        ("tokens", {}),
        ("stand_in", 3),
    ],
)
def test_what_refers_to_a_part_that_cannot_be_read_is_not_blamed(check, path, value):
    assert len(check(changed(path, value)).stderr.splitlines()) == 1


@pytest.mark.parametrize(("format", "count"), [(None, 11), ("n/a", 11), (2, 1)])
def test_only_another_version_stops_the_check(check, format, count):
    assert len(check(sloppy_pack() | {"format": format}).stderr.splitlines()) == count


def test_the_list_of_problems_has_an_end(check):
    lines = check(own_pack() | {f"key{n}": 0 for n in range(5000)}).stderr.splitlines()
    assert (len(lines), "stops after 200 problems" in lines[-1]) == (201, True)


def test_a_chinese_locale_gets_every_problem_in_chinese(check, monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_TW.UTF-8")
    assert "沒有問題：13 間辦公室" in check(own_pack()).stdout
    assert f"{MEMO}：copies：應該是整數，卻寫成文字" in check(sloppy_pack()).stderr
    assert (
        "第 1 行第 14 個字：不是正確的 JSON（這裡之前少了逗號" in check(b'{"format": 1 "a"}').stderr
    )
    files = [sloppy_pack(), [], {"format": 2}, b"", *(changed(*case[:2]) for case in PROBLEMS)]
    lines = [line for file in files for line in check(file).stderr.splitlines()]
    assert len(lines) > len(files)
    assert [line for line in lines if re.search("[a-z]+ [a-z]+ [a-z]+", line)] == []


@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"[]", b'{"format": 2}', PACK_TEXT.encode() + b" " * 1_000_000],
    ids=["empty", "cut short", "a list", "newer", "too large"],
)
def test_a_file_that_is_no_pack_is_refused_by_name(check, content):
    done = check(content)
    assert (done.exit_code, "box.json" in done.stderr) == (2, True)


def with_upper_case_keys():
    shouted = json.loads(PACK_TEXT, object_hook=lambda d: {k.upper(): v for k, v in d.items()})
    assert shouted != own_pack()
    return json.dumps(shouted).encode()


@pytest.mark.parametrize(
    "content",
    [
        PACK_TEXT.encode("utf-8-sig"),
        PACK_TEXT.replace("\n", "\r\n").encode(),
        PACK_TEXT.replace("\n", "\r\n").encode("utf-16"),
        with_upper_case_keys(),
    ],
    ids=["BOM", "CRLF", "UTF-16", "upper-case keys"],
)
def test_a_pack_saved_by_any_editor_reads_like_the_clean_one(check, content):
    assert check(content).stdout == SOUND
    assert pack_file("box.json")[1] == own_book()
