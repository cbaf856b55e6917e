import io
import json

import msgspec
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace

from dayjob.core.documents import documents, parse
from dayjob.core.errors import TooLarge, Unreadable
from dayjob.core.reading import read
from dayjob.core.record import Entry, final_state
from dayjob.core.registry import find_game, games
from dayjob.core.simulation import simulate
from dayjob.factory.box.pieces import Machine, Pieces
from dayjob.factory.checker.position import read_attempt
from tests.support.floors import position

CLEAN = position(6, "d2 6/0, c2 red, e2 W-E, f2 output/W", edition="2021")
TEXT = json.dumps(CLEAN, indent=2)


def split(data, limit=10_000):
    return list(documents(io.BufferedReader(io.BytesIO(data)), limit))


SAVED = {
    "BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian": TEXT.encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "blank lines": f"\n\n{TEXT}\n \n".replace(",\n", ",\n\n").encode(),
    "no indent": json.dumps(CLEAN, indent=0).encode(),
    "no indent, and blank lines": json.dumps(CLEAN, indent=0).replace("\n", "\n\n").encode(),
    "no indent, and marks without width": json.dumps(CLEAN, indent=0)
    .replace("\n", "\ufeff\n")
    .encode(),
    "sorted keys, and a piece to a line": json.dumps(CLEAN, sort_keys=True)
    .replace("}, {", "},\n{")
    .encode(),
    "no-break spaces": TEXT.replace("  ", "\u00a0").encode(),
    "upper case": TEXT.upper().encode(),
    "lower case": TEXT.lower().encode(),
    "stray spaces": TEXT.replace('": "', ' ": " ').encode(),
    "full-width letters": TEXT.replace("d2", "Ｄ２").encode(),
    "pink": TEXT.replace("red", "Pink").encode(),
    "edition as a number": TEXT.replace('"2021"', "2021").encode(),
    "numbers as text": TEXT.replace(": 6", ': "6"').replace(": 10", ": 10.0").encode(),
    "unknown keys": json.dumps({**CLEAN, "note": ['}{"', {"a": 1}]}).encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_reads_like_the_clean_one(data):
    (document,) = split(data)
    assert (
        read_attempt(document.parse()) == read_attempt(parse(data, 10_000)) == read_attempt(CLEAN)
    )


def with_piece(**piece):
    return {"build": [CLEAN["build"][0], {"at": "d4", **piece}]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format: 2 is from a newer dayjob"),
        ({"game": "chess"}, 'game: "chess" is not one of factory-fun, factory-funner'),
        ({"edition": "2020"}, 'edition: "2020" is not one of'),
        ({"Edition": "classic"}, '"edition" is given twice'),
        ({"floor": "B9"}, 'floor: "B9" is not one of A1, A2'),
        ({"floor": ["d4", "4d"]}, 'floor[1]: "4d" is not a cell'),
        ({"money": "lots"}, "money: expected a whole number, got text"),
        ({"money": True}, "money: expected a whole number"),
        ({"money": 1.5}, "money: expected a whole number"),
        ({"money": 10**30}, "money: expected a whole number <="),
        ({"machine": 49}, "machine: there is no machine 49"),
        ({"build": None}, "build: expected a list"),
        ({"build": [7]}, "build[0]: expected an object"),
        ({"pieces": [{}] * 2001}, "pieces: more than 2000 items"),
        (with_piece(kind="pipe", sides=["E"]), "build[1]: a pipe needs two or more sides"),
        (with_piece(kind="pipe", sides=["E", "e"]), "build[1]: a pipe names one side twice"),
        (with_piece(kind="pipe", sides=["E", "N"]), 'build[1].sides[1]: "N" is not one of'),
        (with_piece(kind="machine", id=0, turn=0), "build[1].id: there is no machine 0"),
        (with_piece(kind="machine", id=1, turn=6), "build[1].turn: there is no turn 6"),
        (with_piece(kind="supply", color="black"), 'build[1].color: "black" is not one of'),
        (with_piece(kind="output"), 'build[1]: "inlet" is missing'),
        (with_piece(kind="tank"), 'build[1].kind: "tank" is not one of machine, supply'),
    ],
)
def test_a_malformed_position_names_the_place_and_the_cause(change, message):
    with pytest.raises(Unreadable) as error:
        read_attempt({**CLEAN, **change})
    assert str(error.value).startswith(message)


@pytest.mark.parametrize(
    ("game", "change", "message"),
    [
        ("funner", with_piece(kind="supply", color="purple"), "of blue, green, red, yellow"),
        ("fun", with_piece(kind="supply", color="purple"), "of blue, green, orange, red"),
        ("funner", with_piece(kind="black", inlet="up"), "of E, NE, NW, SE, SW, W"),
        ("fun", with_piece(kind="pipe", sides=["E", "up"]), "of E, N, S, W"),
        ("funner", with_piece(kind="machine", id=1, turn=9), "from 0 to 5"),
        ("fun", with_piece(kind="machine", id=1, turn=9), "from 0 to 3"),
    ],
)
def test_a_value_of_no_game_is_answered_with_this_games_values(game, change, message):
    game = find_game(f"factory-{game}")
    given = {**CLEAN, "game": game.id, "edition": "classic", "floor": ["d2"], **change}
    with pytest.raises(Unreadable, match=f"{message}$"):
        read_attempt(given)
    record, _ = simulate(game, {}, ["random"], seed=1)
    build = Entry(0, {"type": "build", "pieces": change["build"]})
    log = (Entry(None, msgspec.to_builtins(record.log[0].action)), build)
    with pytest.raises(Unreadable, match=f"{message}$"):
        final_state(game, replace(record, log=log))


def test_an_edition_is_one_of_this_games():
    for edition in ("2021", "deluxe"):
        with pytest.raises(Unreadable, match=r"is not one of classic$"):
            read_attempt({**CLEAN, "game": "factory-fun", "edition": edition})
        with pytest.raises(Unreadable, match=r"is not one of classic$"):
            find_game("factory-fun").read_options({"edition": edition})


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_no_word_in_an_action_is_taken_as_written(game):
    def free_texts(schema):
        if isinstance(schema, dict) and schema.get("type") == "string":
            return [] if {"pattern", "enum"} & set(schema) else [schema]
        inner = schema.values() if isinstance(schema, dict) else schema
        is_leaf = not isinstance(schema, dict | list)
        return [] if is_leaf else [found for each in inner for found in free_texts(each)]

    assert free_texts(msgspec.json.schema(game.action_shape)) == []


BROKEN = [
    (b" \n", "it is empty"),
    (b"\xef\xbb\xbf\r\n", "it is empty"),
    (b'{\n"a": 1\n"b": 2}', "line 3, column 1: not valid JSON (Expecting ',' delimiter"),
    (b'{\r"a": 1\r"b": 2}', "line 3, column 1: not valid JSON (Expecting ',' delimiter"),
    (b'{"a" 1}', "line 1, column 6: not valid JSON (Expecting ':' delimiter"),
    (b"{a: 1}", "line 1, column 2: not valid JSON (Expecting property name"),
    (b'{"a": red}', "line 1, column 7: not valid JSON (Expecting value"),
    (b'{"a": "b,\n"c": 1}', "line 1, column 10: not valid JSON (Invalid control character"),
    (b'{"a": "C:\\games"}', "line 1, column 10: not valid JSON (Invalid \\escape"),
    (b'{"a": [1,\n ]}', "line 1, column 9: not valid JSON (a trailing comma"),
    (b'{"a": 1,\n}', "line 1, column 8: not valid JSON (a trailing comma"),
    (b'{"a": 1},', "line 1, column 9: not valid JSON (a trailing comma"),
    (b'{"a": 1} {"a": 2}', "line 1, column 10: not valid JSON (Extra data"),
    (b'{"a": 1}}', "line 1, column 9: not valid JSON (Extra data"),
    (b'{"a": 1,\n // why\n "b": 2}', "line 2, column 2: not valid JSON (a comment"),
    (b'{"a": /* why */ 1}', "line 1, column 7: not valid JSON (a comment"),
    (b"{'a': 1}", "line 1, column 2: not valid JSON (a single quote"),
    (b'{"a": None}', "line 1, column 7: not valid JSON (Expecting value"),
    ("{“a”: 1}".encode(), "line 1, column 2: not valid JSON (a curly quote"),
    ('{"a": "b”, "c": 1}'.encode(), "line 1, column 9: not valid JSON (a curly quote"),
    ('{"a": "b”,\n"c": 1}'.encode(), "line 1, column 9: not valid JSON (a curly quote"),
    ('{"a": "“b”" "c": 1}'.encode(), "line 1, column 13: not valid JSON (Expecting ','"),
    ('{"a": 1，"b": 2}'.encode(), "line 1, column 8: not valid JSON (a full-width mark"),
    (b"```json\n{}\n```", "line 1, column 1: not valid JSON (a Markdown fence"),
    (b"<!doctype html>", "line 1, column 1: not valid JSON (this looks like a web page"),
    (b"{\\rtf1\\ansi}", "line 1, column 2: not valid JSON (this is rich text"),
    (b"PK\x03\x04\x14\0\xff\n", "line 1, column 7: this is not UTF-8 or UTF-16 text"),
    (b'{"a": 1,' + '"b": 2}'.encode("utf-16-le"), "line 1, column 10: not valid JSON (a zero byte"),
    (b'{"a": {"a": 1},\n"b": {"a": 1, "c": {},\n "a": 2}}', "line 3, column 2: the key 'a' is"),
    (b'{"NaN": 1,\n"a": NaN}', "line 2, column 6: not valid JSON (NaN and Infinity are not"),
    (b'{\n"a": -Infinity}', "line 2, column 6: not valid JSON (NaN and Infinity are not"),
    (b'{\n"a": ' + b"9" * 100 + b"}", "line 2, column 6: a number has too many digits"),
    (b'{"\\ud83d\\ude00\\\\ud800":\n"\\ud800"}', "line 2, column 2: a \\u escape is half a"),
    ('{\n"a": "工廠"}'.encode("big5"), "line 2, column 7: this is not UTF-8 or UTF-16 text"),
    ('{\n"a": "Zoë"}'.encode("cp1252"), "line 2, column 9: this is not UTF-8 or UTF-16 text"),
    (b'["]",' * 40 + b"1" + b"]" * 40, "line 1, column 161: nested more than 32 deep"),
    (b"[\n" + b"[" * 9000, "line 2, column 32: nested more than 32 deep"),
]


@pytest.mark.parametrize(("data", "message"), BROKEN, ids=[message for _, message in BROKEN])
def test_broken_json_names_the_place_and_the_cause(data, message):
    for reader in (lambda: parse(data, 10_000), lambda: split(data)[0].parse()):
        with pytest.raises(Unreadable) as error:
            reader()
        assert str(error.value).startswith(message)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_is_cut_short_anywhere_says_so(encoding):
    whole = '{"名": [true, null, -1.5e3],\n "b\\u00e9\\n": {"c": "😀, x"}}'.encode(encoding)
    for end in range(4, len(whole)):
        with pytest.raises(Unreadable, match="may have been cut short"):
            parse(whole[:end], 10_000)


def test_a_line_in_another_encoding_spoils_no_other():
    # In Big5 this character ends in a backslash, which hides the closing quote.
    lines = [json.dumps(CLEAN), '{"a": "許"}', json.dumps(CLEAN)]
    first, second, third = split("\n".join(lines).encode("big5"))
    assert first.parse() == third.parse() == CLEAN
    with pytest.raises(Unreadable, match="line 2, column 8: this is not UTF-8"):
        second.parse()


def test_the_size_limit_is_for_each_position():
    line = json.dumps(CLEAN).encode() + b"\n"
    assert len(split(line * 100, limit=1000)) == 100
    _, large, last = split(line + b" " * 900 + b"[" * 5000 + line + line, limit=1000)
    assert last.parse() == CLEAN
    with pytest.raises(TooLarge, match="line 2: larger than 1 kB"):
        large.parse()


def test_a_line_that_is_cut_short_does_not_swallow_the_next():
    line = json.dumps(CLEAN)
    for end in range(1, len(line)):
        for after in (1, 2):
            found = split("\n".join([line, line[:end], "", *[line] * after]).encode())
            assert [each.line for each in found] == [1, 2, 4, 5][: 2 + after]
            assert found[2].parse() == CLEAN


def test_a_missing_comma_between_pieces_on_their_own_lines_is_one_fault():
    text = json.dumps(CLEAN).replace("}, {", "},\n{").replace("},", "}", 1)
    (document,) = split(text.encode())
    with pytest.raises(Unreadable, match=r"line 2, column 1: .*Expecting ',' delimiter"):
        document.parse()


def test_positions_over_many_lines_may_follow_each_other():
    found = split("\n".join([TEXT, json.dumps(CLEAN), TEXT]).encode())
    assert [each.parse() for each in found] == [CLEAN] * 3


def test_an_infinite_number_is_not_taken_for_null():
    with pytest.raises(Unreadable, match="got a decimal number"):
        read(parse(b"1e999", 10), int | None)


TOKENS = [*"[]{},:1\\\n\u3000“", '"a"', '"]"', '"', "NaN", "TRUE", '{"a":', '"A":2,"A":1', "[" * 20]


@given(st.lists(st.sampled_from(TOKENS), max_size=8).map("".join))
def test_any_text_is_read_as_python_reads_it_or_refused_by_its_place(text):
    try:
        value = parse(text.encode(), 10_000)
    except Unreadable as error:
        assert str(error).startswith(("line ", "it is empty"))
    else:
        assert "TRUE" in text or "\u3000" in text or value == json.loads(text)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["kind", "at", "id"]), inner),
    max_leaves=6,
)


@given(st.sampled_from([key for key in CLEAN if key != "money"]), json_values)
def test_any_value_in_any_field_is_read_or_refused_in_words(key, value):
    try:
        assert read_attempt({**CLEAN, key: value})[0].money == 10
    except Unreadable as error:
        assert key in str(error)


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text('a[]{}"\\工', max_size=3),
    lambda inner: st.lists(inner) | st.dictionaries(st.text("aA[", max_size=2), inner),
)


def outcome(data):
    try:
        return repr(parse(data, 10_000))
    except Unreadable as error:
        return error.cause


@given(JSON_VALUES.map(msgspec.json.encode))
@example(b'{"a":1,"a":2}')
@example(b'{"a":"\xff"}')
@example(b'["\\ud800"]')
@example(b"[-0,1.0,1e400]")
@example(b"[%s]" % (b"1" * 100))
@example(b"[" * 32 + b"]" * 32)
@example(b"[" * 33 + b"]" * 33)
@example(b'["]",' * 33 + b"0" + b',"["]' * 33)
@example(b"[" * 5000 + b"]" * 4000)
def test_terse_json_reads_as_it_does_the_long_way(data):
    assert outcome(data) == outcome(b" " + data)


def test_a_piece_that_was_read_before_is_shared_and_vouches_for_no_look_alike():
    machine = {"kind": "machine", "at": "d2", "id": 6, "turn": 1}
    (first,), (second,) = read([machine], Pieces), read([dict(machine)], Pieces)
    assert first is second and first == Machine("d2", 6, 1)
    with pytest.raises(Unreadable, match=r"pieces\[1\]\.turn: expected a whole number"):
        read([machine, {**machine, "turn": True}], Pieces, "pieces")
