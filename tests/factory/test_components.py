import hashlib
import json
from importlib.resources import files

from dayjob.factory.components import FUNNER
from dayjob.factory.faults import MESSAGES


def test_the_box_holds_48_machines_and_six_floors_round_a_pillar():
    assert sorted(FUNNER.machines) == list(range(1, 49))
    assert list(FUNNER.floors) == [f"{side}{number}" for side in "AB" for number in range(1, 7)]
    a_sides = list(FUNNER.floors.values())[:6]
    assert all(len(cells) == 41 and "e4" not in cells for cells in a_sides)


def test_our_b_floors_never_change_since_records_and_links_name_them():
    floors = [sorted(FUNNER.floors[f"B{number}"]) for number in range(1, 7)]
    assert hashlib.sha256(json.dumps(floors).encode()).hexdigest().startswith("4f7391ee99a56d0d")


def test_each_machine_has_its_printed_name_and_a_chinese_one_of_its_own():
    for machine in FUNNER.machines.values():
        assert MESSAGES.say("en", f"machine-{machine.id}") == machine.name
    assert len({MESSAGES.say("zh-Hant", f"machine-{number}") for number in FUNNER.machines}) == 48


def test_released_components_never_change_since_records_name_them():
    data = files("dayjob.factory") / "data" / "factory-funner"
    machines = json.loads((data / "machines.json").read_text())[:48]
    floors = [sorted(FUNNER.floors[f"A{number}"]) for number in range(1, 7)]
    digest = hashlib.sha256(json.dumps([machines, floors], sort_keys=True).encode()).hexdigest()
    assert digest[:16] == "147691dd897ffea6"
