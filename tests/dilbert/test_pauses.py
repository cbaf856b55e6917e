"""The pause for out-of-turn answers, the turn clock, and manual cards."""

import pytest

from dayjob.core.errors import Refusal
from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.pack.checks import read_pack
from dayjob.dilbert.rules.actions import Adjust, Decline, OutOfTime, Play, Run, SetOrders
from tests.support.office import Office, steady_pack


def holding(*cards, **options):
    """Seats 1, 2 and 3 hold one memo each."""
    return Office(**options).set(hand=[(), *((card,) for card in cards)])


def clocks(office):
    return [(timer.seconds, timer.seats) for timer in DILBERT.timers(office.state)]


@pytest.mark.parametrize("answer", ["out-of-office", "forwarded", "garbageman"])
def test_a_pause_looks_the_same_whoever_holds_an_answer(answer):
    def seen_by_others(office):
        views = [office.view(seat) for seat in (None, 0, 2, 3)]
        prompts = [DILBERT.prompt(office.state, seat) for seat in (0, 2, 3)]
        return views, prompts, office.awaited, DILBERT.timers(office.state)

    armed, unarmed = (
        holding(card, "dentist", "dentist").announce("just-some-feedback", target=1)
        for card in (answer, "dentist")
    )
    assert (armed.actions(1), unarmed.actions(1)) == ((Decline(), Play(answer)), (Decline(),))
    for seat in (2, 1, 3):
        assert seen_by_others(armed) == seen_by_others(unarmed)
        armed.do(seat, Decline())
        unarmed.do(seat, Decline())
    assert seen_by_others(armed) == seen_by_others(unarmed)


def test_a_pause_closes_by_its_timer_which_a_pass_does_not_restart():
    office = holding("out-of-office", "dentist", "dentist").announce("long-lunch")
    (timer,) = DILBERT.timers(office.state)
    assert (timer.seconds, timer.seats, office.happiness[0]) == (6, (1, 2, 3), 0)
    assert DILBERT.timers(office.do(2, Decline()).state)[0].id == timer.id
    assert (office.run_out().happiness[0], office.task) == (2, "move")
    assert office.hand(1) == ["out-of-office"]
    office.announce("long-lunch")
    with pytest.raises(Refusal):
        office.do(None, OutOfTime(timer.id))


def test_a_table_chooses_how_long_a_pause_lasts():
    assert clocks(holding("dentist", answer_seconds=20).announce("long-lunch")) == [(20, (1,))]


def test_standing_orders_say_when_a_player_is_asked():
    def asked(card, **choices):
        office = holding("out-of-office", "out-of-office", "out-of-office")
        office.do(1, SetOrders("never")).do(2, SetOrders("mine"))
        return office.announce(card, **choices).awaited

    assert asked("long-lunch") == asked("just-some-feedback", target=1) == [3]
    assert asked("just-some-feedback", target=2) == asked("reply-all") == [2, 3]


def test_before_a_review_those_who_chose_mine_are_asked_if_they_are_on_a_project():
    office = Office().project(0, [1])
    for seat, orders in enumerate(["always", "mine", "mine", "never"]):
        office.give(seat, "dentist").do(seat, SetOrders(orders))
    assert office.until_review().awaited == [0, 1]


def test_there_is_no_pause_if_nobody_wants_one():
    office = holding("out-of-office").do(1, SetOrders("never")).announce("long-lunch")
    assert (office.task, office.happiness[0], clocks(office)) == ("move", 2, [])
    assert DILBERT.aside(office.state, 1).actions == (SetOrders("always"), SetOrders("mine"))


def test_only_its_target_can_send_a_memo_back():
    office = holding("forwarded", "forwarded").announce("just-some-feedback", target=1)
    assert (office.plays(1), office.plays(2)) == ([Play("forwarded")], [])


def test_the_turn_clock_stays_put_declines_to_sign_and_goes_on():
    office = Office(turn_seconds=30).set(place=["boss-office"])
    assert clocks(office) == [(30, (0,))]
    assert office.run_out().task == "sign"
    assert office.run_out().roll(4).facts()["signed"] == [()] * 4
    assert (office.each("place")[0], clocks(office)) == ("boss-office", [(30, (1,))])


def test_the_turn_clock_ends_a_run_discards_and_answers_no():
    office = Office(turn_seconds=30).give(1, *["dentist"] * 5).do(0, Run()).roll(3)
    assert office.run_out().roll(2).task == "discard"
    assert len(office.run_out().no_answers().hand(1)) == 5
    office.set(hand={1: ()}).play("dress-code")
    assert clocks(office) == [(30, (0,)), (30, (2,)), (30, (3,))]
    assert (office.run_out().run_out().run_out().task, office.happiness) == ("move", [0] * 4)


def test_changing_orders_does_not_restart_the_turn_clock():
    office = Office(turn_seconds=30)
    before = DILBERT.timers(office.state)
    assert DILBERT.timers(office.do(0, SetOrders("never")).state) == before


def with_a_manual_memo():
    pack = steady_pack()
    pack["memos"].append({"id": "coup", "name": "Coup", "text": "Tallest gains 2.", "manual": True})
    return Office(book=read_pack(pack))


def test_a_manual_card_is_carried_out_by_logged_adjustments():
    office = with_a_manual_memo().play("coup")
    assert (office.task, office.awaited, office.pending.source) == ("adjust", [0], "coup")
    before = office.facts()
    office.do(0, Adjust("happiness", 2, 1)).do(0, Adjust("happiness", 2, 1))
    office.do(0, Adjust("send", 1, room="heck")).do(0, Adjust("assign", 3, project=1))
    office.do(0, Adjust("boss", amount=-1)).do(0, Decline())
    expected = {"happiness": {2: 2}, "place": {1: "heck"}, "team": {1: [3]}, "boss": 26}
    assert (office.changes_since(before), office.task) == (expected, "move")
    assert [(each.who, each.source) for each in office.events("adjust")] == [(0, "coup")] * 5
    assert [(e.who, e.amount, e.source) for e in office.events("happiness")] == [(2, 1, "coup")] * 2


def test_only_its_player_adjusts_by_single_steps_and_not_in_a_restroom():
    office = with_a_manual_memo().set(place={1: "womens-room"}).play("coup")
    for seat, target, amount in [(2, 2, 1), (0, 0, 9), (0, 1, -1)]:
        with pytest.raises(Refusal):
            office.do(seat, Adjust("happiness", target, amount))


def test_every_listed_adjustment_is_legal():
    office = with_a_manual_memo().project(0, [0, 1], ["boss"]).give(1, "dentist").play("coup")
    for action in office.actions(0):
        assert DILBERT.apply(office.state, 0, action) != office.state
