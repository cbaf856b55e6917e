"""The front page: the games that wait for me, and then one way into each game."""

import re

from playwright.sync_api import expect

from tests.support.access import audit
from tests.support.browsers import PHONE
from tests.support.clients import ok, started

SMALL_LAPTOP = {"viewport": {"width": 1366, "height": 650}}


def test_each_game_has_one_way_in_on_the_first_screen(server, person):
    player = person(SMALL_LAPTOP)
    page = player.page
    page.goto(server.url)
    ways = page.locator(".game-card .primary")
    expect(ways).to_have_text(["Learn to play"] * 3)
    for way in ways.all():
        expect(way).to_be_in_viewport(ratio=1)
    audit(page)

    player.press(player.link("Friends and more"))
    player.field("Floor").select_option(label="A3")
    audit(page)
    player.press("Play solo")
    player.sees("Round 1/8")
    page.goto(server.url)
    expect(ways).to_have_text(["Play solo", "Learn to play", "Learn to play"])
    with page.expect_request("**/api/tables") as opened:
        player.press("Play solo")
    assert opened.value.post_data_json["options"] == {"floor": "A3"}


def test_games_that_wait_come_first_and_finished_ones_are_kept(server, person):
    player = person(PHONE)
    page = player.page
    (mine,), (waiting, _) = started(server, floor="B2"), started(server, 2)
    waiting.answer()
    over = [started(server)[0] for _ in range(5)]
    for seat in over:
        ok(seat.send("POST", "/give-up"))
    page.goto(server.url)
    held = {seat.table: [seat.token] for seat in [*over, waiting]}
    page.evaluate("held => localStorage['dayjob/tables'] = JSON.stringify(held)", held)
    player.sit(mine).sees("Round 1/8")
    player.sit(waiting).sees("Round 1/8")

    page.goto(server.url)
    rows = page.locator(".my-game")
    expect(rows).to_have_count(2 + 4)
    expect(rows.first).to_be_in_viewport(ratio=1)
    expect(rows.first).to_contain_text(re.compile(r"[A-Z][a-z]{2} \d+ · B2\s*Your move"))
    player.press("Show earlier games")
    expect(rows).to_have_count(2 + 5)
