"""What Factory Fun's rounds do differently."""

import pytest

from dayjob.core.errors import Refusal, Unreadable
from dayjob.factory.game import FACTORY_FUN as GAME
from dayjob.factory.rules.actions import Grab, Reveal
from tests.factory.test_flows import Table, build
from tests.support.floors import pieces
from tests.support.fun_cases import BUBBLE, CHAINED, FREEZER, SEAL, SHIFTED

# Gift Wrapper: revenue 13, cost 3.
WRAPPER = "g6 14/0, g5 blue, g7 red, i6 black/W"


def table_for(players, **options):
    return Table(players, GAME, floor="classic-A", **options)


def nobody_grabs(table, *machines):
    return table.turn_up(*machines).grab(*[None] * len(machines))


def test_solo_has_ten_rounds_from_2_with_free_abandoning_and_5_a_dot():
    table = table_for(1)
    for machine, floor, money in [(52, BUBBLE, 2 + 2 - 2), (41, CHAINED, 2 + 3 - 1)]:
        table.do(None, Reveal((machine,)))
        table.do(0, build(floor))
        assert table.money == [money]
    while table.draw():
        table.abandon(0)
    assert len(table.state.players[0].ledger) == 10
    assert GAME.result(table.state).scores == (4 + 15,)


def test_it_seats_one_to_five_each_on_a_classic_floor():
    seating = GAME.seating(GAME.read_options({}), None)
    assert (seating.fewest, seating.most) == (1, 5)
    floors = [player.floor for player in Table(5, GAME).state.players]
    assert floors == [f"classic-{letter}" for letter in "ABCDE"]


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"edition": "2021"}, "options.edition: .*classic"),
        ({"floor": "A1"}, "options.floor: .*classic-A"),
        ({"deal": list(range(1, 9))}, "a deal is 10 different machines"),
    ],
)
def test_the_options_of_the_other_game_are_refused(options, error):
    with pytest.raises(Unreadable, match=error):
        GAME.read_options(options)


def test_no_round_has_tokens():
    table = nobody_grabs(table_for(3), 1, 2, 3).turn_up(29, 14, 4).grab(29, 14)
    assert [GAME.view(table.state, seat).position.money for seat in table.seats] == [2, 2, 2]
    for seat, floor in enumerate([SEAL, WRAPPER, FREEZER]):
        table.do(seat, build(floor))
    assert table.money == [2 + 6 - 2, 2 + 13 - 3, 2 + 7 - 2]


def test_abandoning_costs_5_down_to_1_and_the_last_machine_nothing():
    table = table_for(2).turn_up(14, 29).grab(14)
    table.do(0, build(WRAPPER))
    table.do(1, build(SEAL))
    for machines, penalty, money in [
        ((1, 2), 5, 7),
        ((3, 4), 5, 2),
        ((5, 6), 1, 1),
        ((7, 8), 0, 1),
    ]:
        table.turn_up(*machines).grab(machines[0])
        assert [GAME.view(table.state, n).abandon_gain for n in table.seats] == [-penalty, 0]
        table.abandon(0, 1)
        assert table.money == [money, 6]


def test_when_nobody_takes_a_machine_the_round_just_ends():
    table = nobody_grabs(table_for(3), 1, 2, 3)
    assert (table.draw(), table.tasks, table.money) == ([], ["ready"] * 3, [2] * 3)
    assert (table.state.round, table.state.deck & {1, 2, 3}) == (2, set())


def test_two_leftovers_leave_the_game_but_one_goes_even_to_a_player_who_passed():
    table = table_for(3).turn_up(1, 2, 3).grab(1, None, None)
    assert (table.draw(), table.tasks) == ([], ["build", None, None])
    table.abandon(0)
    table.turn_up(4, 5, 6).grab(None, 4, 5)
    assert table.state.players[0].hand.machine == 6
    assert not table.state.deck & {2, 3}


def test_with_no_speed_five_players_have_ten_turns_each_and_abandon_for_free():
    table, taken = table_for(5, mode="turns"), set()
    for turn in range(50):
        table.draw()
        taken.add(machine := table.state.offered[0])
        table.do(turn % 5, Grab(machine))
        table.draw()
        table.abandon(turn % 5)
    assert (len(taken), GAME.result(table.state).scores) == (50, (2,) * 5)


def test_a_move_is_paid_once_and_may_not_leave_less_than_1():
    table = table_for(1)
    table.do(None, Reveal((29,)))
    table.do(0, build(SEAL))
    table.do(None, Reveal((35,)))
    retro = "b5 35/0, a5 orange"
    with pytest.raises(Refusal, match="funds"):
        table.do(0, build(f"{SHIFTED}, {retro}, d5 W-E, e5 output/W"))
    table.do(0, build(f"{SHIFTED}, {retro}, d5 output/W"))
    assert table.money == [6 + 1 - 6]
    table.do(None, Reveal((4,)))
    table.do(0, build(f"{SHIFTED}, {retro}, d5 output/W, {FREEZER}"))
    assert table.money == [1 + 7 - 2]


def test_a_draft_with_the_other_games_pieces_is_abandoned_when_time_runs_out():
    table = table_for(3, build_seconds=60).turn_up(29, 4, 52).grab(29, 4)
    drafts = [SEAL, "g2 4/5", "b2 52/0, a2 green, d2 output/NW"]
    table.run_out({seat: {"pieces": pieces(draft)} for seat, draft in enumerate(drafts)})
    assert table.money == [6, 1, 2]
