"""What Factory Fun's builds do differently."""

from collections import Counter
from random import Random

import pytest

from dayjob.core.errors import Unreadable
from dayjob.factory.bots.plumber import plumb
from dayjob.factory.bots.random_bot import random_bot
from dayjob.factory.box.components import FUN
from dayjob.factory.box.pieces import Machine, Supply
from dayjob.factory.checker.placement_rules import overstocked
from dayjob.factory.checker.position import read_position
from dayjob.factory.checker.verdict import check
from dayjob.factory.rules.actions import Build
from dayjob.factory.rules.view import View
from tests.support.floors import judge, position
from tests.support.fun_cases import ILLEGAL, LEGAL, SEAL, fun


@pytest.mark.parametrize(("given", "cost", "bonus", "gain"), LEGAL.values(), ids=LEGAL)
def test_a_legal_build_has_its_sum(given, cost, bonus, gain):
    verdict = judge(given)
    assert (verdict.faults, verdict.cost, verdict.bonus, verdict.gain) == ([], cost, bonus, gain)


@pytest.mark.parametrize(("given", "expected"), ILLEGAL.values(), ids=ILLEGAL)
def test_a_fault_names_its_cells_and_is_explained_in_both_languages(given, expected):
    faults = judge(given).faults
    found = [(fault.reason.removeprefix("fault-"), " ".join(fault.cells)) for fault in faults]
    assert found == list(expected.items())
    assert all(f.message("en").endswith(".") and f.message("zh-Hant")[-1] == "。" for f in faults)


def test_the_verdict_names_the_machines_that_moved():
    assert judge(LEGAL["two machines swapped"][0]).moved == (41, 43)
    assert judge(LEGAL["machines put back"][0]).moved == ()


def test_a_fault_names_the_machine_of_this_game():
    assert judge(ILLEGAL["a removal"][0]).faults[0].message().startswith("Superseal ")


def in_stock(machines, **supplies):
    pieces = [Machine("a1", machine, 0) for machine in machines]
    pieces += [Supply("a1", color) for color in Counter(supplies).elements()]
    return not list(overstocked(FUN, pieces))


@pytest.mark.parametrize(
    ("machine", "bonus"), [(22, "red"), (19, "orange"), (11, "green"), (33, "blue")]
)
def test_a_bonus_supply_is_one_more_of_its_own_colour(machine, bonus):
    assert [color for color in FUN.colors if in_stock([machine], **{color: 2})] == [bonus]
    assert not in_stock([machine], **{bonus: 3})


def test_the_supply_of_any_colour_adds_to_the_others_once():
    assert all(in_stock([16], **{color: 2}) for color in FUN.colors)
    assert in_stock([16, 22], red=3) and in_stock([16, 22], red=2, blue=2)
    assert not in_stock([16, 22], red=4) and not in_stock([16, 22], red=3, blue=2)


UNREADABLE = [
    (fun(29, "a2 yellow"), r"build\[0\]\.color: .*orange"),
    (fun(29, "a2 W-SE"), r"build\[0\]\.sides\[1\]: "),
    (fun(29, "a2 output/NW"), r"build\[0\]\.inlet: "),
    (fun(29, "", "a2 black/NE"), r"pieces\[0\]\.inlet: "),
    (fun(29, "a2 29/4"), r"build\[0\]\.turn: there is no turn 4; they run from 0 to 3"),
    (fun(56, ""), "machine: there is no machine 56; they run from 1 to 55"),
    (fun(29, SEAL, floor="A1"), "floor: .*classic-A"),
    (fun(29, SEAL, edition="2021"), "edition: .*classic"),
    (position(6, "c2 orange"), r"build\[0\]\.color: .*yellow"),
    (position(6, "c2 W-N"), r"build\[0\]\.sides\[1\]: "),
    (position(6, "c2 output/S"), r"build\[0\]\.inlet: "),
    (position(49, ""), "machine: there is no machine 49"),
    (position(6, "", floor="classic-A"), "floor: .*A1"),
]


@pytest.mark.parametrize(("given", "error"), UNREADABLE)
def test_what_belongs_to_the_other_game_cannot_be_read(given, error):
    with pytest.raises(Unreadable, match=error):
        judge(given)


def test_the_plumber_goes_round_a_second_square():
    """Superseal stands on c3 and c2, and the short way from d2 to its supply is across c2."""
    before = "c3 29/3, c1 black/S, c4 N-W, b4 E-N, b3 S-N, b2 green"
    floor = [*(f"{x}{y}" for x in "bcdefg" for y in "012"), "b3", "c3", "b4", "c4"]
    start = read_position(fun(52, "", before, floor=floor))
    build = plumb(start, Machine("e2", 52, 0))
    added = [piece.at for piece in build[len(start.pieces) + 1 :]]
    assert check(start, build).legal and " ".join(added) == "d2 d1 d0 c0 b0 b1 g2"


def test_the_random_bot_spends_its_tries_on_places_that_fit():
    """Among many lone squares, only two ways to put the machine down leave room for its ports."""
    lone = [f"{x}{y}" for x in "acegikmoqsuw" for y in range(3, 19, 2)]
    start = read_position(fun(29, "", floor=["a1", "b1", "c1", "d1", "z1", *lone]))
    view = View("classic", 1, 10, "build", (), (), "factory-fun", 0, start)
    for seed in range(5):
        action = random_bot(None, view, None, Random(seed))
        assert isinstance(action, Build) and check(start, action.pieces).gain == 4
