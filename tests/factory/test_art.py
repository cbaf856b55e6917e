"""The art files, which the browser and Python both draw from."""

import pytest

from dayjob.factory.box.components import BOXES
from dayjob.factory.drawing.geometry import towards
from dayjob.factory.drawing.kit import MEASURES, kit_of, paint
from dayjob.factory.drawing.svg import machine_sheet
from scripts.draw_covers import covers

each_game = pytest.mark.parametrize("game", BOXES)


def lightness(color):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(color[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


@each_game
def test_each_machine_is_drawn_with_an_emblem_of_its_own(game):
    box = BOXES[game]
    looks = kit_of(box.grid).machines
    assert len({look.figure for look in looks.values()}) == len(box.machines)
    for id, look in looks.items():
        assert look.figure in "".join(machine_sheet(box, id, "", "en").layers)


@each_game
def test_an_emblem_is_large_and_stands_out_from_its_body(game):
    for id, look in kit_of(BOXES[game].grid).machines.items():
        assert look.size >= 40, id
        assert lightness(paint("cream")) / lightness(paint("body", look.paint)) > 4, id


@each_game
def test_no_port_hides_an_emblem(game):
    box = BOXES[game]
    kit = kit_of(box.grid)
    reach = 50 - MEASURES["port_inset"] * kit.port_scale
    for id, machine in box.machines.items():
        look = kit.machines[id]
        for port in machine.inputs + machine.outputs:
            gap = abs(100 * port.cell + reach * towards(box.grid, port.side) - complex(*look.at))
            assert gap - MEASURES["badge"] * kit.port_scale > 0.45 * look.size, id


def test_the_covers_are_what_is_drawn_today():
    stale = [file.name for file, drawn in covers().items() if file.read_text("utf-8") != drawn]
    assert stale == [], "run: python -m scripts.draw_covers"
