import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dayjob.core.documents import documents, parse
from dayjob.core.errors import TooLarge, Unreadable
from dayjob.factory.position import read_attempt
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
        (with_piece(kind="machine", id=1, turn=6), "build[1].turn: expected a whole number <= 5"),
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
    ("data", "message"),
    [
        (b" \n", "it is empty"),
        (b'{\n"a": 1\n"b": 2}', "line 3, column 1: not valid JSON"),
        (b'{"a": [1', "stops before its closing bracket"),
        (b'{"a": 1, "a": 2}', "'a' is given twice"),
        (b'{"a": NaN}', "NaN is not a JSON number"),
        (b'{"a": ' + b"9" * 100 + b"}", "too many digits"),
        (b'{"a": "\\ud800"}', "half a character"),
        (b'{\n"a": "\xa4u"}', "line 2: this is not UTF-8"),
        (b"\xff\xfe{\x00\x00\xd8", "not UTF-8 or UTF-16"),
        (b"[" * 9000, "nested more than 32 deep"),
    ],
)
def test_broken_json_names_the_place_and_the_cause(data, message):
    for read in (lambda: parse(data, 10_000), lambda: split(data)[0].parse()):
        with pytest.raises(Unreadable, match=message):
            read()


def test_the_size_limit_is_for_each_position():
    line = json.dumps(CLEAN).encode() + b"\n"
    assert len(split(line * 100, limit=1000)) == 100
    _, large, last = split(line + b" " * 900 + b"[" * 5000 + line + line, limit=1000)
    assert last.parse() == CLEAN
    with pytest.raises(TooLarge, match="line 2: larger than 1 kB"):
        large.parse()


def test_a_line_that_is_cut_short_does_not_swallow_the_next():
    assert [each.line for each in split(b'{"a": 1}\n{"a": [2\n\n{"a": 3}\n')] == [1, 2, 4]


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
