"""The environment's draft and the browser each repeat a little of the checker, for speed.

One table holds all three together: web/tests/layouts.test.ts reads it too.
"""

import json

import pytest

from dayjob.envs._factory.actions import Actions
from dayjob.envs._factory.board import Board
from dayjob.envs._factory.draft import Draft
from dayjob.factory.box.pieces import Machine, OutputReservoir, Supply
from dayjob.factory.checker.networks import trace
from dayjob.factory.checker.placement_rules import overstocked
from dayjob.factory.checker.position import read_position
from tests.support.floors import DATA, position

CASES = json.loads((DATA / "layouts.json").read_text("utf-8"))
FLOORS = {"factory-funner": "A1", "factory-fun": "classic-A"}
FREE_CELL = "g6"

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])


def position_of(case):
    game = case["game"]
    return read_position(
        position(case["machine"], "", case["pieces"], game=game, floor=FLOORS[game])
    )


def spares(components):
    supplies = {color: Supply(FREE_CELL, color) for color in components.colors}
    return {**supplies, "output": OutputReservoir(FREE_CELL, "W")}


def checked(case):
    given = position_of(case)
    components = given.edition_data.components
    networks = trace(components, given.pieces)
    held = [*given.pieces, Machine("", given.machine, 0)]
    return {
        "networks": sorted(
            " ".join(sorted(part.openings[0].at for part in each.parts))
            + f": {' '.join(sorted(each.colors))}"
            for each in networks
        ),
        "has_open_end": any(each.open_ends for each in networks),
        "in_stock": [
            name
            for name, spare in spares(components).items()
            if not any(overstocked(components, [*held, spare]))
        ],
    }


@each_case
def test_the_checker(case):
    assert {**case, **checked(case)} == case


@each_case
def test_the_environments_draft(case):
    given = position_of(case)
    components = given.edition_data.components
    actions = Actions(given.edition_data, Board(components, None))
    draft = Draft(actions, given)
    mask = draft.mask()
    offered = [name for name, each in spares(components).items() if mask[actions.laying(each, [])]]
    assert (bool(draft.open_ends), offered) == (case["has_open_end"], case["in_stock"])
