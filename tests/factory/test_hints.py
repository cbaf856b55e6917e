"""Hints in the log and the result, and the positions that a review starts from."""

import json

import msgspec
import pytest

from dayjob.core.errors import Refusal
from dayjob.core.record import read_record
from dayjob.core.simulation import simulate
from dayjob.factory.checker.verdict import check
from dayjob.factory.game import FACTORY_FUNNER as GAME
from dayjob.factory.rules.actions import Abandon, Grab, Hint, TakeBack
from dayjob.factory.rules.building import abandon_gain
from dayjob.factory.services.story import tell
from tests.factory.test_flows import Table


def building(players, **options):
    """A table at which seat 0 builds."""
    table = Table(players, **options)
    if players > 1 and options.get("mode") != "turns":
        return table.turn_up(6, 41).grab(6)
    table.draw()
    if players > 1:
        table.do(0, Grab(table.state.offered[0]))
        table.draw()
    return table


def offered(table, seat=0):
    aside = GAME.aside(table.state, seat)
    return [hint.step for hint in aside.actions] if aside else []


def finish(table):
    while not (result := GAME.result(table.state)):
        seat = GAME.awaited(table.state)[0]
        table.do(seat, GAME.prompt(table.state, seat).actions[0])
        table.draw()
    return json.loads(msgspec.json.encode(result))


@pytest.mark.parametrize(
    ("players", "options", "are_on"),
    [
        (1, {}, True),
        (1, {"hints": False}, False),
        (2, {}, False),
        (2, {"hints": None, "mode": "turns"}, False),
        (2, {"hints": True}, True),
        (2, {"hints": True, "mode": "turns"}, True),
    ],
)
def test_hints_are_on_for_solo_and_otherwise_chosen(players, options, are_on):
    table = building(players, **options)
    if are_on:
        table.do(0, Hint("pipes"))
        assert finish(table)["hinted"] == [0]
    else:
        assert offered(table) == []
        with pytest.raises(Refusal):
            table.do(0, Hint("pipes"))
        assert finish(table).keys() == {"scores", "winners"}


def test_steps_come_in_order_once_a_round_and_leave_the_prompt_alone():
    table = building(1, build_seconds=60)
    asked = GAME.prompt(table.state, 0), GAME.timers(table.state)
    with pytest.raises(Refusal):
        table.do(0, Hint("build"))
    for step in "gain", "place", "build":
        assert offered(table) == [step, "pipes"]
        table.do(0, Hint(step))
        with pytest.raises(Refusal):
            table.do(0, Hint(step))
    table.do(0, Hint("pipes"))
    assert offered(table) == []
    assert (GAME.prompt(table.state, 0), GAME.timers(table.state)) == asked
    assert GAME.view(table.state, 0).hints == ("gain", "place", "build", "pipes")
    table.abandon(0)
    table.draw()
    assert offered(table) == ["gain", "pipes"]


def test_only_a_builder_takes_hints_and_taking_a_build_back_keeps_them():
    table = building(2, hints=True)
    table.do(0, Hint("gain"))
    assert [GAME.view(table.state, seat).hints for seat in (1, None)] == [(), ()]
    table.do(0, Abandon())
    for seat in 0, None:
        with pytest.raises(Refusal):
            table.do(seat, Hint("place"))
    table.do(0, TakeBack())
    assert offered(table) == ["place", "pipes"]
    assert offered(building(2, hints=True, mode="turns"), seat=1) == []


@pytest.mark.parametrize(("edition", "gains"), [("2021", [-2, -2, -1]), ("classic", [0, -1, -1])])
def test_abandoning_is_priced_from_the_money_of_the_position(edition, gains):
    """The First token, no token, and the Last. In classic, penalties stop at no money."""
    table = Table(3, edition=edition).skip_a_round().turn_up(6, 41, 44).grab(6, 41)
    assert [abandon_gain(table.state, seat) for seat in table.seats] == gains


@pytest.mark.parametrize(("players", "mode"), [(1, "speed"), (4, "speed"), (3, "turns")])
def test_the_story_gives_positions_that_add_up_to_the_accounts(players, mode):
    record, _ = simulate(GAME, {"mode": mode}, ["random"] * players, seed=3)
    story = tell(GAME, read_record(json.loads(msgspec.json.encode(record))))
    for told in story.seats:
        money = told.starting_money
        assert len(told.rounds) == 8
        for chapter in told.rounds:
            line, task = chapter.line, chapter.task
            assert (task and task.position.machine) == line.machine
            if task:
                assert task.position.money == money + task.token
                verdict = check(task.position, chapter.pieces)
                assert verdict.legal == line.built
                change = verdict.revenue - verdict.cost if line.built else task.abandon_gain
                assert line.money == task.position.money + change
            money = line.money
