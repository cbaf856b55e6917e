"""A tap means what the finger saw. Here a new control stays new until the test lets time pass."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import LAPTOP, PHONE
from tests.support.clients import advance, ok, open_table, started
from tests.support.servers import eventually
from tests.support.solo_game import draw_round, play_round

HOUR_MS = 3_600_000
# Here a dialog's buttons lie over the floor.
TABLET = {**LAPTOP, "has_touch": True}


def let_time_pass(player):
    player.page.evaluate(
        "document.querySelectorAll('[data-fresh]').forEach(each => delete each.dataset.fresh)"
    )


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_when_seen(player, control):
    expect(control).to_be_enabled()
    let_time_pass(player)
    player.page.touchscreen.tap(*(point := middle(control)))
    return point


def count_clicks(player):
    player.page.evaluate(
        """window.clicks = 0;
        addEventListener("click", ({ target }) => { clicks += !!target.closest("button") })"""
    )
    return lambda: player.page.evaluate("clicks")


def test_a_second_tap_on_build_does_not_take_the_build_back(server, person):
    seats = started(server, 2)
    advance(seats, "build")
    ok(seats[0].keep_draft(seats[0].legal_build()))
    player = person(PHONE, settling_ms=HOUR_MS).sit(seats[0])
    tap_when_seen(player, player.button("Build"))
    expect(take_back := player.button("Take it back")).to_be_enabled()
    clicks = count_clicks(player)
    player.page.touchscreen.tap(*middle(take_back))
    assert clicks() == 0
    tap_when_seen(player, take_back)
    player.sees_verdict("legal")


def test_a_second_tap_does_not_fall_through_a_dialog_that_has_closed(server, person):
    (seat,) = started(server)
    player = person(TABLET, settling_ms=HOUR_MS).sit(seat)
    tap_when_seen(player, player.button("Abandon"))
    point = tap_when_seen(player, player.button("Cancel"))
    expect(player.page.locator("dialog")).to_have_count(0)
    assert player.page.locator("button:not([data-fresh])").count() == 0
    player.page.touchscreen.tap(*point)
    assert player.pieces() == []
    player.press(player.page.locator("h1"))
    player.page.touchscreen.tap(*point)
    assert len(player.pieces()) == 1


def test_no_button_of_a_new_question_takes_a_tap_in_dilbert(server, person):
    seats = started(server, 3, game="dilbert")
    player = person(PHONE, settling_ms=HOUR_MS)
    player.sit(seats[0])
    kinds = set()
    while len(kinds) < 2:
        kind = eventually(lambda: [seat.answer() for seat in seats[1:]] and seats[0].hurry())
        kinds.add(kind)
        expect(player.page.locator(".desk")).to_have_attribute("data-task", kind)
        expect(player.page.locator(".page-now button").first).to_be_visible()
        expect(player.page.locator(".page-now button:not([data-fresh])")).to_have_count(0)
        let_time_pass(player)
        seats[0].answer()


def test_a_press_that_outlasts_its_button_does_nothing(server, person):
    host = open_table(server)
    player = person(settling_ms=1).sit(host)
    player.button("Start alone").hover()
    player.page.mouse.down()
    host.invite("Ann")
    player.button("Start with 2 players").hover()
    clicks = count_clicks(player)
    player.page.mouse.up()
    assert clicks() == 0


def test_a_seats_menu_stays_with_its_player(server, person):
    host = open_table(server)
    second, _, _ = (host.invite(name) for name in ("Second", "Third", "Fourth"))
    player = person().sit(host)
    player.press("The seat of Third")
    ok(second.send("DELETE", "/seats/1"))
    expect(player.page.locator(".seats li")).to_have_count(3)
    player.press("Free the seat")
    expect(player.page.locator(".seats bdi")).to_have_text(["Mei", "Fourth"])


@pytest.mark.parametrize("players", [4, 6])
def test_every_machine_on_offer_is_in_view_on_a_phone_held_sideways(server, person, players):
    seats = started(server, players, grab_seconds=600)
    advance(seats, "grab")
    player = person({**PHONE, "viewport": {"width": 844, "height": 330}}).sit(seats[0])
    expect(player.page.locator("[data-offer]")).to_have_count(players)
    for control in [*player.page.locator("[data-offer]").all(), player.button("Pass")]:
        expect(control).to_be_in_viewport(ratio=0.99)


def test_a_built_machine_that_is_dragged_by_its_middle_says_that_it_stays(server, person):
    (seat,) = started(server)
    player = person(PHONE).sit(seat)
    play_round(player, 1)
    draw_round(player, 2)
    before = player.pieces()
    player.drag("b5", "b6", "b7")
    player.sees("Built machines stay where they are")
    assert player.pieces() == before
