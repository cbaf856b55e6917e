import pytest

from dayjob.factory.checker.report import report
from tests.support.floors import EXAMPLES, judge, position

# Compressor: 3 red in at W, 2 yellow out at E, revenue 3.
PRESS = "d2 6/0, c2 red, e2 output/W"
# Time Machine: 1 green in at NW, black out at SE, revenue 7.
CLOCK = "c5 41/0, c4 green, c6 black/NW"
TWO_BLACKS = "d5 41/0, c5 41/0, d4 green, c4 E-SE, c6 NW-E, d6 NW-W-E, e6 black/W"


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["name"])
def test_example_gets_its_verdict(example):
    verdict = judge(example)
    found = {"faults": sorted({fault.code for fault in verdict.faults})}
    found |= {key: getattr(verdict, key) for key in example["expect"].keys() - found.keys()}
    assert found == example["expect"]


FAULTS = {
    "on the pillar": (position(6, "d4 6/0, c4 red, e4 output/W"), [("off-floor", "e4")]),
    "past the last letter": (position(6, f"{PRESS}, j1 W-E"), [("off-floor", "j1")]),
    "in row 0": (position(6, f"{PRESS}, d0 W-E"), [("off-floor", "d0")]),
    "two reservoirs on a hex": (position(6, f"{PRESS}, e2 black/E"), [("overlap", "e2")]),
    "two pipes on a side": (position(6, f"{PRESS}, g2 W-E, g2 W-SE"), [("overlap", "g2")]),
    "the same pipe twice": (position(6, f"{PRESS}, g2 W-E, g2 E-W"), [("overlap", "g2")]),
    "a second red supply": (
        position(27, f"{PRESS}, g3 27/0, g4 red, h2 output/SW", PRESS),
        [("stock", "c2 g4")],
    ),
    "four output reservoirs": (
        position(
            6,
            "d2 6/0, c2 red, e2 W-NW-NE-E-SE, "
            "e1 output/SE, f1 output/SW, f2 output/W, e3 output/NW",
        ),
        [("stock", "e1 e3 f1 f2")],
    ),
    "a spare arm": (position(6, "d2 6/0, c2 red, e2 W-E-SE, f2 output/W"), [("open-end", "e2")]),
    "an arm into the wall": (
        position(6, "e1 6/0, d1 red, f1 W-E-NE, g1 output/W"),
        [("open-end", "f1")],
    ),
    "the wrong supply": (position(6, "d2 6/0, c2 blue, e2 output/W"), [("color", "c2 d2")]),
    "yellow in a black reservoir": (
        position(6, "d2 6/0, c2 red, e2 black/W"),
        [("color", "d2 e2")],
    ),
    "black in an output reservoir": (
        position(41, "c5 41/0, c4 green, c6 output/NW"),
        [("color", "c5 c6")],
    ),
    "a spare supply": (position(6, f"{PRESS}, g5 blue"), [("idle", "g5")]),
    "a supply beside a used one": (position(6, f"{PRESS}, c3 blue"), [("idle", "c3")]),
    "a ring of pipe": (position(6, f"{PRESS}, b6 E-SE, c6 W-SW, b7 NW-NE"), [("idle", "b6 b7 c6")]),
    "a supply on an output": (
        position(6, "d2 6/0, c2 red, e2 yellow, f2 output/W"),
        [("supply-mix", "d2 e2")],
    ),
    "two dots for three": (
        position(34, "d2 6/0, c2 red, e2 34/0, e3 output/NW", PRESS),
        [("shortage", "d2 e2")],
    ),
    "two outputs nose to nose": (
        position(40, "d2 6/0, c2 red, e2 40/0, f1 blue", PRESS),
        [("no-outlet", "d2 e2")],
    ),
    "two blacks in one reservoir": (position(41, TWO_BLACKS, CLOCK), [("shared-black", "c5 d5")]),
    "a machine that feeds itself": (
        position(27, "d2 27/0, e1 SW-SE, e2 NW-SW, d3 NE-NW"),
        [("loop", "d2")],
    ),
    "no new machine": (position(41, PRESS, PRESS), [("wrong-machine", "")]),
    "an old machine gone": (position(41, CLOCK, PRESS), [("machine-moved", "d2")]),
    "an old machine shifted": (
        position(41, f"{CLOCK}, e2 6/0, d2 red, f2 output/W", PRESS),
        [("machine-moved", "d2 e2")],
    ),
    "one short": (
        position(6, "d2 6/0, c2 red, e2 W-E, f2 output/W", money=-1),
        [("funds", "c2 e2 f2")],
    ),
}


@pytest.mark.parametrize(("given", "expected"), FAULTS.values(), ids=FAULTS)
def test_fault_names_its_cells_and_is_explained_in_both_languages(given, expected):
    verdict = judge(given)
    assert [(fault.code, " ".join(fault.cells)) for fault in verdict.faults] == expected
    english, chinese = (report(verdict, language).faults[0] for language in ("en", "zh-Hant"))
    assert english.message.endswith(".") and chinese.message.endswith("。")


@pytest.mark.parametrize("name", ["two blacks in one reservoir", "one short"])
def test_2021_allows(name):
    assert judge({**FAULTS[name][0], "edition": "2021"}).legal


def test_2021_forbids_idle_pieces_too():
    assert not judge({**FAULTS["a spare supply"][0], "edition": "2021"}).legal


def test_the_floor_before_is_priced_but_not_judged():
    verdict = judge(position(6, PRESS, "c2 red, c2 W-E, z9 blue, e2 output/E"))
    assert (verdict.legal, verdict.cost) == (True, 1)


def test_an_open_port_is_the_root_of_what_follows_from_it():
    faults = judge(position(6, "d2 6/0")).faults
    assert [(fault.code, fault.follows) for fault in faults] == [
        ("open-end", False),
        ("open-end", False),
        ("shortage", True),
        ("no-outlet", True),
    ]
