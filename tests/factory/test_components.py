import hashlib
import json
from importlib.resources import files

import pytest

from dayjob.factory.box.components import FUN, FUNNER, data_of
from dayjob.factory.box.pieces import Machine
from dayjob.factory.checker.faults import MESSAGES


def test_the_box_holds_48_machines_and_six_floors_round_a_pillar():
    assert sorted(FUNNER.machines) == list(range(1, 49))
    assert list(FUNNER.floors) == [f"{side}{number}" for side in "AB" for number in range(1, 7)]
    a_sides = list(FUNNER.floors.values())[:6]
    assert all(len(cells) == 41 and "e4" not in cells for cells in a_sides)


def test_our_b_floors_never_change_since_records_and_links_name_them():
    floors = [sorted(FUNNER.floors[f"B{number}"]) for number in range(1, 7)]
    assert hashlib.sha256(json.dumps(floors).encode()).hexdigest().startswith("4f7391ee99a56d0d")


def test_the_box_of_fun_holds_55_machines_and_ten_floors_of_77():
    assert sorted(FUN.machines) == list(range(1, 56))
    assert list(FUN.floors) == [f"{kind}-{x}" for kind in ("classic", "expert") for x in "ABCDE"]
    assert {len(cells) for cells in FUN.floors.values()} == {77}
    assert len(set(FUN.floors.values())) == 10


@pytest.mark.parametrize("box", [FUNNER, FUN], ids=["funner", "fun"])
def test_each_port_has_an_outer_side_of_its_own_and_a_colour_of_its_game(box):
    for blueprint in box.machines.values():
        machine, ports = Machine("d4", blueprint.id, 0), blueprint.inputs + blueprint.outputs
        openings = {box.opening(machine, port) for port in ports}
        assert len(openings) == len(ports)
        assert not {box.grid.across(edge).at for edge in openings} & set(box.covered(machine))
        assert all(port.colors <= {*box.colors, "black"} for port in ports)


@pytest.mark.parametrize("box", [FUNNER, FUN], ids=["funner", "fun"])
def test_each_machine_has_its_printed_name_and_a_chinese_one_of_its_own(box):
    keys = {f"machine-{box.machine_key(id)}": each.name for id, each in box.machines.items()}
    assert {key: MESSAGES.say("en", key) for key in keys} == keys
    assert len({MESSAGES.say("zh-Hant", key) for key in keys}) == len(box.machines)


def test_released_components_never_change_since_records_name_them():
    data = files("dayjob.factory") / "data" / "factory-funner"
    machines = json.loads((data / "machines.json").read_text())[:48]
    floors = [sorted(FUNNER.floors[f"A{number}"]) for number in range(1, 7)]
    digest = hashlib.sha256(json.dumps([machines, floors], sort_keys=True).encode()).hexdigest()
    assert digest[:16] == "147691dd897ffea6"


def test_the_released_components_of_fun_never_change_either():
    """But for the names, which no record holds, and of which some are only our own."""
    machines = [{**machine, "name": ""} for machine in data_of("factory-fun", "machines")[:55]]
    floors = {name: sorted(cells) for name, cells in list(FUN.floors.items())[:10]}
    digest = hashlib.sha256(json.dumps([machines, floors], sort_keys=True).encode()).hexdigest()
    assert digest[:16] == "25762f98b3235ed8"
