"""Which of a player's own floors can be played on."""

import pytest

import dayjob
from dayjob.core.errors import Unreadable
from dayjob.factory.box.components import BOXES
from dayjob.factory.services.own_floors import check_floor


def block(letters, rows):
    return [f"{letter}{row}" for letter in letters for row in range(1, rows + 1)]


def reasons(game, cells, name=None, language="en"):
    return [each[language] for each in check_floor(game, {"cells": cells, "name": name}).findings]


@pytest.mark.parametrize("game", BOXES)
def test_our_floors_pass_and_so_does_the_largest_that_the_solver_takes(game):
    for cells in [*BOXES[game].floors.values(), block("abcdefghi", 10)]:
        assert reasons(game, sorted(cells), "B1") == []


@pytest.mark.parametrize("game", BOXES)
@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ([*block("abcdefghi", 10), "j1"], ["It has 91 cells"]),
        ([*block("abcde", 5), "h1", "h2"], ["It is in 2 separate parts, the smallest of size 2"]),
        (["a1", "b1"], ["No machine can be built"]),
        (["a1", "c1", "e1"], ["No machine can be built", "It is in 3 separate parts"]),
    ],
)
def test_a_floor_that_cannot_be_played_is_refused_with_each_reason(game, cells, said):
    found = reasons(game, cells)
    assert [each[: len(start)] for each, start in zip(found, said, strict=True)] == said
    assert all("圖板" in each for each in reasons(game, cells, language="zh-Hant"))
    with pytest.raises(Unreadable, match=said[0]):
        dayjob.Game(game, players=1, own_floors=[{"name": "Mine", "cells": cells}])
    # Plain cells are taken as they are.
    assert dayjob.Game(game, players=1, floor=cells).roles == ("custom",)


def test_squares_that_touch_at_a_corner_are_apart_but_hexes_are_not():
    cells = [*block("bcdef", 5), "a6"]
    assert (len(reasons("factory-fun", cells)), reasons("factory-funner", cells)) == (1, [])


@pytest.mark.parametrize("name", ["", " ", "x" * 33, "a\u202eb", "\u200b", "a\0"])
def test_a_name_is_short_and_can_be_seen(name):
    assert reasons("factory-funner", block("abcde", 5), name) == [
        "A floor's name is 1 to 32 characters that can be seen."
    ]


def test_two_floors_cannot_have_one_name():
    floors = [{"name": name, "cells": block("abcde", 5)} for name in ("Box", " box")]
    with pytest.raises(Unreadable, match=r"own_floors\[1\]: Two floors are named"):
        dayjob.Game("factory-funner", players=2, own_floors=floors)


@pytest.mark.parametrize("game", BOXES)
def test_a_name_changes_nothing_of_a_seeded_game(game):
    cells = block("abcdef", 6)
    own = {"floor": "own:b1", "own_floors": [{"name": "B1", "cells": cells}]}
    named, plain = (
        dayjob.simulate(game, ["greedy"], seed=3, **options).to_dict()
        for options in (own, {"floor": cells})
    )
    assert (named["log"], named["seats"][0]["role"]) == (plain["log"], "own:B1")
    assert named["result"]["scores"][0] > 10 and "own_floors" not in plain["options"]
