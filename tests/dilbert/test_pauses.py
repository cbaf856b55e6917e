"""The pause for out-of-turn answers, the turn clock, and manual cards."""

import pytest

from dayjob.core.errors import Refusal
from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.pack.checks import read_pack
from dayjob.dilbert.rules.actions import Adjust, Decline, Move, OutOfTime, Play, Run, SetOrders
from tests.support.office import Office, steady_pack


def holding(*cards, **options):
    """Seats 1, 2 and 3 hold one memo each."""
    return Office(**options).set(hand=[(), *((card,) for card in cards)])


def clocks(office):
    return [(timer.seconds, timer.seats) for timer in office.game.timers(office.state)]


@pytest.mark.parametrize("answer", ["out-of-office", "forwarded", "garbageman"])
def test_a_pause_looks_the_same_whoever_holds_an_answer(answer):
    def seen_by_others(office):
        views = [office.view(seat) for seat in (None, 0, 2, 3)]
        prompts = [DILBERT.prompt(office.state, seat) for seat in (0, 2, 3)]
        return views, prompts, DILBERT.secret_wait(office.state)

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


def test_no_view_says_who_else_is_still_awaited_or_what_their_orders_are():
    office = holding("out-of-office", "dentist", "dentist").announce("long-lunch")
    before = [office.view(seat) for seat in (None, 0, 3)]
    office.do(2, Decline()).do(1, SetOrders("mine")).do(1, SetOrders("play", "out-of-office"))
    assert [office.view(seat) for seat in (None, 0, 3)] == before
    assert [view.pending.seats for view in before] == [[], [], [3]]
    assert [each.orders for each in office.view(1).employees] == [None, "mine", None, None]


def test_only_someone_with_an_answer_is_left_to_decide_and_has_no_clock():
    office = holding("out-of-office", "dentist", "forwarded").announce("long-lunch")
    assert [office.standing(seat) for seat in (1, 2, 3)] == [None, Decline(), Decline()]
    assert clocks(office) == []


def test_a_host_may_set_a_clock_which_anothers_pass_does_not_restart():
    office = holding("out-of-office", "dentist", answer_seconds=20).announce("long-lunch")
    assert clocks(office) == [(20, (1,)), (20, (2,))]
    timer = DILBERT.timers(office.state)[0]
    assert DILBERT.timers(office.do(2, Decline()).state) == [timer]
    assert (office.run_out().happiness[0], office.hand(1)) == (2, ["out-of-office"])
    office.announce("long-lunch")
    with pytest.raises(Refusal):
        office.do(None, OutOfTime(timer.id))


def test_in_version_1_a_pause_has_one_clock_and_orders_spare_a_seat_from_it():
    office = holding("out-of-office", "dentist", "dentist", rules=1).do(3, SetOrders("never"))
    assert clocks(office.announce("long-lunch")) == [(6, (1, 2))]
    assert office.game.secret_wait(office.state).seconds == 6
    assert (office.view().pending.seats, office.each("orders")[3]) == ([1, 2], "never")
    with pytest.raises(Refusal, match="no orders for single cards"):
        office.do(1, SetOrders("never", "out-of-office"))


ASKED, PASSED, PLAYED = None, Decline(), Play("out-of-office")


@pytest.mark.parametrize(
    ("card", "choices", "always", "mine", "never", "play"),
    [
        ("long-lunch", {}, ASKED, PASSED, PASSED, PASSED),
        ("just-some-feedback", {"target": 2}, ASKED, PASSED, PASSED, PASSED),
        ("just-some-feedback", {"target": 1}, ASKED, ASKED, PASSED, PLAYED),
        ("mandatory-training", {"target": 1}, ASKED, ASKED, PASSED, PLAYED),
        ("reply-all", {}, ASKED, ASKED, PASSED, PLAYED),
        ("any-update", {"project": 0}, ASKED, ASKED, PASSED, PLAYED),
        ("pizza-instead-of-overtime", {"project": 0}, ASKED, ASKED, PASSED, PASSED),
    ],
)
def test_orders_for_a_card_say_what_the_table_does(card, choices, always, mine, never, play):
    def standing(ask):
        office = holding("out-of-office").project(0, [1]).do(1, SetOrders(ask, "out-of-office"))
        return office.announce(card, **choices).standing(1)

    assert list(map(standing, ["always", "mine", "never", "play"])) == [always, mine, never, play]


def test_each_card_has_its_own_orders_until_there_are_new_ones_for_all():
    office = holding("out-of-office").give(1, "forwarded").do(1, SetOrders("never"))
    office.do(1, SetOrders("play", "forwarded")).announce("just-some-feedback", target=1)
    assert [held.orders for held in office.view(1).hand] == ["never", "play"]
    assert office.standing(1) == Play("forwarded")
    assert office.do(1, SetOrders("never")).standing(1) == Decline()


@pytest.mark.parametrize(
    "orders", [SetOrders("play"), SetOrders("never", "dentist"), SetOrders("never", "forwarded")]
)
def test_orders_for_a_card_need_an_answer_in_the_hand(orders):
    with pytest.raises(Refusal):
        holding("dentist").do(1, orders)


def test_a_clock_that_runs_out_keeps_to_the_orders():
    office = holding("out-of-office", answer_seconds=1).do(1, SetOrders("play", "out-of-office"))
    assert office.announce("just-some-feedback", target=1).run_out().happiness[1] == 0


def test_nobody_is_asked_for_an_excuse_before_a_review_that_costs_them_nothing():
    office = Office().project(0, [1]).give(1, "ninety-percent-done").give(2, "ninety-percent-done")
    office.until_review()
    assert [office.standing(seat) for seat in (1, 2)] == [None, Decline()]


def test_a_move_with_no_choice_is_made_by_the_table():
    office = Office().set(motivation=[2], is_down=[True])
    assert office.standing(0) == Move(())
    assert office.set(motivation=[3]).standing(0) is None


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
