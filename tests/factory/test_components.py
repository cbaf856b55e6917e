import hashlib
import json
from importlib.resources import files

from dayjob.factory.components import FUNNER
from dayjob.factory.faults import MESSAGES


def test_the_box_holds_48_machines_and_six_floors_round_a_pillar():
    assert sorted(FUNNER.machines) == list(range(1, 49))
    assert list(FUNNER.floors) == ["A1", "A2", "A3", "A4", "A5", "A6"]
    assert all(len(cells) == 41 and "e4" not in cells for cells in FUNNER.floors.values())


def test_each_machine_has_its_printed_name_and_a_chinese_one_of_its_own():
    for machine in FUNNER.machines.values():
        assert MESSAGES.say("en", f"machine-{machine.id}") == machine.name
    assert len({MESSAGES.say("zh-Hant", f"machine-{number}") for number in FUNNER.machines}) == 48


def test_released_components_never_change_since_records_name_them():
    data = files("dayjob.factory") / "data"
    machines = json.loads((data / "machines.json").read_text())[:48]
    floors = [sorted(FUNNER.floors[f"A{number}"]) for number in range(1, 7)]
    digest = hashlib.sha256(json.dumps([machines, floors], sort_keys=True).encode()).hexdigest()
    assert digest[:16] == "147691dd897ffea6"
