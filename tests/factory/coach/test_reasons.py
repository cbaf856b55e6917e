"""Each reason, on a pair of builds made for it, and on pairs where it must not appear."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from dayjob.factory.bots.planner import Future, Option, bit_set, planning
from dayjob.factory.checker.position import read_attempt
from dayjob.factory.checker.verdict import check
from dayjob.factory.coach.reasons import causes, counts, reasons_against, wastes
from dayjob.factory.coach.survey import Survey
from dayjob.factory.coach.wording import words
from tests.support.floors import position


def block(letters, rows):
    return [f"{letter}{row}" for letter in letters for row in rows]


# A hall with a blind alley, a3 and b3; and two halls with a passage between them.
ALLEY = {"machine": 6, "floor": [*block("cdefg", "12345"), "a3", "b3"]}
PASSAGE = {"machine": 6, "floor": [*block("abcghi", "234"), "d3", "e3", "f3"]}
CRAMPED = {"machine": 6, "floor": [*block("bcd", "234"), "e2", "e3", "a3", "a4"]}
IN_THE_HALL = "e3 6/0, d3 red, f3 output/W"
SUPPLY_IN_THE_ALLEY = "b3 6/0, a3 red, c3 output/W"
OUTPUT_IN_THE_ALLEY = "b3 6/3, c3 red, a3 output/E"
AT_THE_SIDE = "b2 6/0, a2 red, c2 output/W"
ACROSS = "c3 6/0, b3 red, d3 output/W"
ALONG_THE_WALL = "c2 6/0, b2 red, d2 output/W"

FIRST, SECOND = "c2 6/0, d2 output/W", "e5 40/0, f4 blue, d5 output/E"
ONE_OUTPUT = {"machine": 15, "floor": [*block("bcdefg", "1234567")], "before": f"b2 red, {FIRST}"}
TWO_OUTPUTS = {**ONE_OUTPUT, "before": f"b2 red, {FIRST}, {SECOND}"}
CHAINED = "b2 red, c2 6/0, d2 15/0, e1 output/SW"
APART = f"b2 red, {FIRST}, f6 15/0, e6 yellow, g5 output/SW"
NEEDING_NO_RED = [3, 4, 5, 9, 12, 15, 18, 19, 23]


@contextmanager
def surveys(terms, builds, unseen=None, rounds=5):
    terms = dict(terms)
    machine = terms.pop("machine")
    attempts = [read_attempt(position(machine, build, **terms)) for build in builds]
    asked = attempts[0][0]
    others = set(range(1, 49)) - {machine, 6, 40}
    future = Future(rounds, bit_set(unseen or others))
    with planning(asked.edition_data, asked.floor, "compiled") as planner:
        made = []
        for _, build in attempts:
            verdict = check(asked, build)
            assert verdict.faults == []
            factory = planner.factory(build, 10)
            option = Option(factory, verdict.gain, planner.staying(factory, future).promise)
            made.append(Survey(planner, asked, option, future))
        yield made


def found(terms, *builds, **more):
    with surveys(terms, builds, **more) as pair:
        return {each.code: each for kind in (causes, counts, wastes) for each in kind(*pair)}


# The worse build comes first.
MADE_FOR = {
    "supply-shut-in": (ALLEY, SUPPLY_IN_THE_ALLEY, IN_THE_HALL),
    "output-shut-in": (ALLEY, OUTPUT_IN_THE_ALLEY, IN_THE_HALL),
    "floor-cut": (PASSAGE, IN_THE_HALL, AT_THE_SIDE),
    "last-reservoir": (TWO_OUTPUTS, f"{APART}, {SECOND}", f"{CHAINED}, {SECOND}"),
    "fewer-fit": (CRAMPED, ACROSS, ALONG_THE_WALL),
    "fewer-chains": (ALLEY, OUTPUT_IN_THE_ALLEY, IN_THE_HALL),
    "poorer-fits": (CRAMPED, ACROSS, ALONG_THE_WALL),
    "chain-missed": (ONE_OUTPUT, APART, CHAINED),
    "more-pieces": (ALLEY, "e3 6/0, d3 E-W, c3 red, f3 W-E, g3 output/W", IN_THE_HALL),
}


@pytest.mark.parametrize(
    ("code", "args", "cells"),
    [
        ("supply-shut-in", {"color": "red"}, "a3"),
        ("output-shut-in", {"color": "yellow"}, "a3"),
        ("floor-cut", {}, " ".join(block("ghi", "234"))),
        ("last-reservoir", {}, "g5"),
        ("chain-missed", {}, "c2 d2"),
        ("more-pieces", {"more": 2}, "c3 d3 f3 g3"),
    ],
)
def test_a_reason_names_its_cells(code, args, cells):
    reason = found(*MADE_FOR[code])[code]
    assert (reason.args, reason.cells) == (args, tuple(cells.split()))


@pytest.mark.parametrize("code", ["fewer-fit", "fewer-chains", "poorer-fits"])
def test_a_count_marks_empty_cells_of_the_better_floor(code):
    terms, *builds = MADE_FOR[code]
    reason = found(terms, *builds)[code]
    assert float(reason.args["here"]) < float(reason.args["there"]) and reason.on == "advice"
    taken = {piece.split()[0] for piece in builds[1].split(", ")}
    assert reason.cells and set(reason.cells) <= set(terms["floor"]) - taken


@pytest.mark.parametrize("code", MADE_FOR)
def test_it_is_no_reason_against_the_better_build_or_an_equal_one(code):
    terms, worse, better = MADE_FOR[code]
    assert code not in found(terms, better, worse)
    assert found(terms, worse, worse) == {}


@pytest.mark.parametrize(
    ("code", "case", "more"),
    [
        ("supply-shut-in", MADE_FOR["supply-shut-in"], {"unseen": NEEDING_NO_RED}),
        ("supply-shut-in", (ALLEY, "c3 6/0, b3 red, d3 output/W", IN_THE_HALL), {}),
        ("output-shut-in", MADE_FOR["output-shut-in"], {"unseen": [3, 5, 14, 17]}),
        ("floor-cut", (ALLEY, "c3 6/0, b3 red, d3 output/W", IN_THE_HALL), {}),
        ("last-reservoir", MADE_FOR["chain-missed"], {}),
        ("fewer-fit", MADE_FOR["fewer-fit"], {"unseen": [1, 2]}),
        ("more-pieces", (ALLEY, "e3 6/0, d3 E-W, c3 red, f3 output/W", IN_THE_HALL), {}),
    ],
    ids=[
        "no machine needs that supply",
        "a pipe gets past the machine",
        "no machine takes that output",
        "only a corner is cut off",
        "one reservoir is left",
        "too few machines to count",
        "one piece more",
    ],
)
def test_it_is_not_given_where_it_is_small_or_untrue(code, case, more):
    assert code not in found(*case, **more)


def test_room_is_no_reason_in_the_last_round_or_where_it_costs_little():
    terms, *builds = MADE_FOR["supply-shut-in"]
    with surveys(terms, builds, rounds=0) as pair:
        assert reasons_against(*pair) == ()
    with surveys(terms, builds) as (choice, advised):
        choice.option = replace(choice.option, promise=advised.option.promise - 99)
        assert reasons_against(choice, advised) == ()
        choice.option = replace(choice.option, promise=advised.option.promise - 100)
        assert reasons_against(choice, advised)[0].code == "supply-shut-in"


@pytest.mark.parametrize(
    ("gain", "loss", "sentence"),
    [
        (4, 0.9, "+4 now, and no choice looks much better."),
        (6, 3.6, "+6 now, but costs about 6 later."),
        (1, 3.2, "+1 now, which is 3 less than the advice."),
        (-1, 7, "−1 now, 5 less than the advice, and costs about 2 more later."),
        (0, 1.4, "0 now, 4 less than the advice, and wins back only about 3 later."),
    ],
)
def test_a_sentence_adds_up_to_the_loss(gain, loss, sentence):
    assert words(Option(None, gain, 0), Option(None, 4, 0), loss, ())["en"] == sentence


@pytest.mark.parametrize("code", MADE_FOR)
def test_each_reason_is_said_in_both_languages(code):
    reasons = [found(*MADE_FOR[code])[code]]
    said = words(Option(None, 4, 0), Option(None, 4, 0), 6, reasons)
    assert said["en"].startswith("+4 now, but costs about 6 later: ")
    assert said["zh-Hant"].startswith("這一輪 +4，但之後大約會少賺 6：")
    assert not any(letter.isascii() and letter.isalpha() for letter in said["zh-Hant"])
