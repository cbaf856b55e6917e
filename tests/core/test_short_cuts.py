"""The quick ways of reading clean input give just what the careful ways give."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from dayjob.core.documents import Document, parse
from dayjob.core.errors import Unreadable
from dayjob.core.reading import read, read_mostly_clean
from dayjob.factory.rules.actions import Action

TOKENS = ["[", "]", "{", "}", ",", ":", '"a"', '"]"', '"[:"', '"\\""', "1", "-0", "1e999", "1.50"]
TOKENS += ["9" * 120, "null", "NaN", " ", '{"a":', "[" * 20, "]" * 20, '"好"', "\u3000"]
texts = st.lists(st.sampled_from(TOKENS), min_size=1, max_size=8).map("".join)
values = st.recursive(
    st.none() | st.integers() | st.floats(allow_nan=False) | st.text('a:[]"{\\好', max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("a:]"), inner, max_size=3),
)


def outcome(reader, *args):
    try:
        return repr(reader(*args))
    except Unreadable as error:
        return f"refused: {error}"


@given((texts | values.map(lambda value: json.dumps(value, ensure_ascii=False))).filter(str.strip))
@example('{"a":1,"a":2}')
@example('{"a":":","a":2}')
@example('["]",' * 40 + "1" + "]" * 40)
@example("[" * 33 + "]" * 33)
def test_parsing(text):
    assert outcome(parse, text.encode(), 10_000) == outcome(Document(text.rstrip()).parse)


@pytest.mark.parametrize(
    "action",
    [
        {"type": "build", "pieces": [{"kind": "supply", "at": "a1", "color": "red"}]},
        {"type": "build", "pieces": [{"kind": "supply", "at": "a1\n", "color": "red"}]},
        {"type": "build", "pieces": [{"kind": "supply", "at": "a1", "AT": "b1", "color": "red"}]},
        {"type": "build", "pieces": [{"kind": "pipe", "at": "a1", "sides": ["E"]}]},
        {"type": "time-up", "timer": "t", "Builds": [{"seat": 0, "pieces": []}]},
        {"type": "Grab", "machine": 3.0},
        {"type": "grab", "machine": True},
    ],
)
def test_reading(action):
    assert outcome(read_mostly_clean, action, Action) == outcome(read, action, Action)


def test_an_infinite_number_is_not_taken_for_null():
    assert outcome(read_mostly_clean, parse(b"1e999", 10), int | None).startswith("refused")
