"""The rules of a round, in each mode, on chosen machines."""

import msgspec
import pytest

from dayjob.core.chance import Chance
from dayjob.core.errors import Conflict, Refusal
from dayjob.core.game import draw_all
from dayjob.core.reading import read
from dayjob.factory.game import FACTORY_FUNNER as GAME
from dayjob.factory.rules.actions import Abandon, Build, Deal, Grab, Pass, Ready, Reveal, TakeBack
from tests.support.floors import pieces

# Each is a whole first build: Compressor (revenue 3), Time Machine (7), Uberlight (8).
BUILDS = {
    6: "d2 6/0, c2 red, e2 output/W",
    41: "c5 41/0, c4 green, c6 black/NW",
    44: "d2 44/0, d1 yellow, c2 green, d3 output/NW",
}


def build(text):
    return read({"pieces": pieces(text)}, Build)


class Table:
    def __init__(self, players, game=GAME, **given):
        self.game = game
        options = self.game.read_options({"countdown_seconds": 0, **given})
        self.seats = range(players)
        self.state = self.game.setup(
            options,
            None,
            self.game.cast(self.game.seating(options, None), [None] * players, Chance("")),
        )

    def do(self, seat, action):
        self.state = self.game.apply(self.state, seat, action)

    def draw(self):
        self.state, drawn = draw_all(self.game, self.state, Chance(""))
        return drawn

    def run_out(self, drafts=None):
        self.do(None, self.game.expire(self.state, self.game.timers(self.state)[0], drafts or {}))

    def turn_up(self, *machines):
        for seat in self.seats:
            self.do(seat, Ready())
        self.do(None, Reveal(machines))
        return self

    def skip_a_round(self):
        """Nobody grabs, so all are dealt a machine, and abandon it for nothing."""
        self.turn_up(*range(20, 20 + len(self.seats)))
        for seat in self.seats:
            self.do(seat, Pass())
        self.draw()
        self.abandon(*self.seats)
        return self

    def grab(self, *machines):
        for seat, machine in enumerate(machines):
            self.do(seat, Grab(machine) if machine else Pass())
        return self

    def abandon(self, *seats):
        for seat in seats:
            self.do(seat, Abandon())

    def build(self, *seats):
        for seat in seats:
            self.do(seat, build(BUILDS[self.state.players[seat].hand.machine]))

    @property
    def money(self):
        return [player.money for player in self.state.players]

    @property
    def tasks(self):
        return [
            prompt.kind if (prompt := self.game.prompt(self.state, n)) else None for n in self.seats
        ]


def test_the_classic_worked_example():
    table = Table(1)
    table.do(None, Reveal((44,)))
    table.build(0)
    assert table.money == [6]
    table.do(None, Reveal((48,)))
    table.do(0, build("d2 44/0, d1 yellow, c2 green, d3 48/3, c3 E-NW, e3 black/W"))
    assert table.money == [16]
    while table.draw():
        table.abandon(0)
    assert len(table.state.players[0].ledger) == 8
    assert GAME.result(table.state).scores == (19,)


@pytest.mark.parametrize(("edition", "money"), [("classic", 1), ("2021", 10)])
@pytest.mark.parametrize("mode", ["speed", "turns"])
def test_solo_has_eight_builds_and_free_abandoning(edition, money, mode):
    table, seen = Table(1, edition=edition, mode=mode), set()
    while table.draw():
        assert GAME.prompt(table.state, 0).actions == (Abandon(),)
        seen.add(GAME.view(table.state, 0).position.machine)
        table.abandon(0)
    assert (len(seen), GAME.result(table.state).scores) == (8, (money,))


def test_an_illegal_build_is_refused_with_its_faults():
    table = Table(1)
    table.do(None, Reveal((6,)))
    with pytest.raises(Refusal, match="color at c2, d2") as refused:
        table.do(0, build("d2 6/0, c2 blue, e2 output/W"))
    assert [fault.code for fault in refused.value.details["faults"]] == ["color"]


def test_each_seat_has_a_floor_of_its_own_unless_one_is_shared():
    assert GAME.cast(GAME.seating(GAME.read_options({}), None), [None, "A1", None], Chance("")) == [
        "A2",
        "A1",
        "A3",
    ]
    assert [player.floor for player in Table(2, floor=" a5").state.players] == ["A5", "A5"]


def test_machines_turn_up_only_after_all_are_ready_and_the_countdown():
    table = Table(2, countdown_seconds=3)
    table.do(0, Ready())
    assert (table.tasks, table.draw()) == ([None, "ready"], [])
    table.do(1, Ready())
    assert (table.tasks, table.draw(), GAME.timers(table.state)[0].seconds) == ([None, None], [], 3)
    table.run_out()
    (reveal,) = table.draw()
    assert GAME.prompt(table.state, 1).actions == (*map(Grab, reveal.machines), Pass())


def test_a_taken_machine_leaves_a_gap_and_the_prompt_as_it_was():
    table = Table(3).turn_up(6, 41, 44)
    before = GAME.prompt(table.state, 1).id
    table.grab(41)
    assert (table.state.offer, GAME.prompt(table.state, 1).id) == ((6, None, 44), before)
    with pytest.raises(Conflict):
        table.do(1, Grab(41))
    with pytest.raises(Refusal):
        table.do(0, Grab(6))


def test_round_one_has_no_tokens_and_the_last_machine_is_free_to_abandon():
    table = Table(3, edition="2021").turn_up(6, 41, 44).grab(6, 41)
    assert table.tasks == ["build"] * 3
    table.build(0)
    table.abandon(1, 2)
    assert table.money == [11, 8, 10]


def test_from_round_two_the_first_pays_and_the_last_gains():
    table = Table(3, edition="2021").skip_a_round().turn_up(6, 41, 44).grab(6, 41)
    assert [GAME.view(table.state, n).position.money for n in table.seats] == [9, 10, 11]
    table.build(0, 1, 2)
    assert table.money == [10, 15, 16]


def test_abandoning_keeps_the_first_token_and_forfeits_the_last():
    table = Table(3, edition="2021").skip_a_round().turn_up(6, 41, 44).grab(6, 41)
    table.abandon(0, 1, 2)
    assert table.money == [7, 8, 10]


def test_two_players_use_no_first_token():
    table = Table(2, edition="2021").skip_a_round().turn_up(6, 41).grab(6)
    table.build(0, 1)
    assert table.money == [11, 16]


def test_classic_penalties_stop_at_nothing_and_the_token_counts_towards_funds():
    table = Table(3).skip_a_round().turn_up(6, 41, 44).grab(6, 41)
    with pytest.raises(Refusal, match="funds"):
        table.do(0, build("d2 6/0, c2 red, e2 W-E, f2 W-E, g2 output/W"))
    table.abandon(0, 1, 2)
    assert table.money == [0, 0, 1]
    table.turn_up(1, 2, 3).grab(1, 2)
    assert GAME.view(table.state, 0).position.money == -1


def test_the_last_machine_goes_even_to_one_who_passed():
    table = Table(3).turn_up(6, 41, 44).grab(None, 6, 41)
    assert table.state.players[0].hand.machine == 44


def test_in_classic_two_leftovers_leave_the_game():
    table = Table(3).turn_up(6, 41, 44).grab(41, None, None)
    assert (table.draw(), table.tasks) == ([], ["build", None, None])
    table.build(0)
    assert (table.money, table.tasks) == ([6, 1, 1], ["ready"] * 3)
    assert not {6, 44} & table.state.deck


def test_in_2021_leftovers_are_dealt_and_free_to_abandon():
    table = Table(3, edition="2021").skip_a_round().turn_up(6, 41, 44).grab(41, None, None)
    with pytest.raises(Refusal):
        table.do(None, Deal((41, 44)))
    table.do(None, Deal((44, 6)))
    table.build(0, 1)
    table.abandon(2)
    assert table.money == [14, 15, 10]


def test_a_build_is_secret_and_can_be_taken_back_until_the_last_hands_in():
    def handed_in(action):
        table = Table(2).turn_up(6, 41).grab(6)
        table.do(0, action)
        return table

    built, gave_up = handed_in(build(BUILDS[6])), handed_in(Abandon())
    for seat in (1, None):
        views = [msgspec.json.encode(GAME.view(each.state, seat)) for each in (built, gave_up)]
        assert views[0] == views[1]
    assert GAME.aside(built.state, 0).actions == (TakeBack(),)
    built.do(0, TakeBack())
    assert built.tasks == ["build", "build"]
    built.abandon(0, 1)
    assert built.state.players[0].pieces == ()
    with pytest.raises(Refusal):
        built.do(0, TakeBack())


def test_clocks_are_off_unless_asked_for():
    table = Table(2)
    assert not GAME.timers(table.state)
    assert not GAME.timers(table.turn_up(6, 41).state)
    assert not GAME.timers(table.grab(6).state)


def test_when_time_runs_out_a_legal_draft_is_built_and_anything_else_abandoned():
    table = Table(4, edition="2021", grab_seconds=5, build_seconds=60).turn_up(6, 41, 44, 1)
    table.grab(6, 41, 44)
    drafts = [BUILDS[6], "c5 41/0", "d2 99/0"]
    table.run_out({**{n: {"pieces": pieces(d)} for n, d in enumerate(drafts)}, 3: "nonsense"})
    assert table.money == [11, 8, 8, 10]


def test_a_timed_game_cannot_be_stalled_in_any_phase():
    for mode in ("speed", "turns"):
        table = Table(3, mode=mode, grab_seconds=5, build_seconds=60)
        while table.draw() or not GAME.result(table.state):
            table.run_out()
        assert GAME.result(table.state).winners == (0, 1, 2)


def test_in_turns_the_next_picks_while_the_last_builds():
    table = Table(2, mode="turns")
    table.do(None, Reveal((6, 41, 44)))
    assert table.tasks == ["grab", None]
    with pytest.raises(Refusal):
        table.do(1, Grab(6))
    table.do(0, Grab(41))
    table.do(None, Reveal((1,)))
    assert (table.state.offer, table.tasks) == ((6, 1, 44), ["build", "grab"])
    table.do(1, Grab(6))
    table.draw()
    table.abandon(1)
    assert (table.money, table.tasks) == ([1, 1], ["build", None])
    table.build(0)
    assert (table.money, table.tasks) == ([6, 1], ["grab", None])


def test_in_turns_an_empty_deck_is_remade_from_abandoned_machines():
    table, revealed = Table(6, mode="turns"), []
    for turn in range(48):
        revealed += [machine for reveal in table.draw() for machine in reveal.machines]
        assert len(table.state.offered) == 3
        table.do(turn % 6, Grab(table.state.offered[0]))
        revealed += [machine for reveal in table.draw() for machine in reveal.machines]
        table.abandon(turn % 6)
    assert (len(revealed), len(set(revealed[:48]))) == (50, 48)
    assert GAME.result(table.state).scores == (1,) * 6
