"""After each solo round, the player learns what the best build was, and can look at it."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import BUSY, PHONE
from tests.support.clients import started
from tests.support.solo_game import SCORE, draw_round, play_round

SOLVE = "**/factory-funner/solve"


def start(player, server):
    player.sit(*started(server)).sees_verdict("faulty")
    return player.page.locator(".hindsight")


def look(player):
    player.press(player.page.locator(".hindsight button"))


def sees_bill(player, side, *amounts):
    expect(player.page.locator(f"[data-side={side}] .floor")).to_be_visible()
    expect(player.page.locator(f"[data-side={side}] [data-bill]")).to_have_text(list(amounts))


def switch_to(player, title):
    if player.by_touch:
        player.press(player.page.locator("dialog").get_by_role("button", name=title))


def test_each_round_is_compared_once_it_is_over(server, person):
    player = person(PHONE)
    page, asked = player.page, []
    page.on("request", lambda r: r.url.endswith("/solve") and asked.append(r.post_data_json))
    note = start(player, server)
    floor_box = page.locator(".stage-floor").bounding_box()
    draw_round(player, 1)
    player.sees_verdict("legal")
    assert asked == []
    player.press("Build")
    expect(note).to_have_text("Round 1: you made +4 ★ The best possible!")
    assert page.locator(".stage-floor").bounding_box() == floor_box
    assert note.get_by_role("button").bounding_box()["height"] >= 44

    for number in 2, 3, 4:
        play_round(player, number)
    expect(note).to_have_text("Round 4: you made +4 The best was +5")
    built = player.pieces()
    page.reload()
    draw_round(player, 5)
    draft = player.pieces()
    look(player)
    sees_bill(player, "best", "+8", "−9", "+6", "+5")
    assert page.locator("[data-side=best] [data-new]").count() > 0
    switch_to(player, "Your build")
    sees_bill(player, "own", "+8", "−7", "+3", "+4")
    assert player.pieces("[data-side=own]") == built
    player.press(page.locator("[data-side=own] .floor"))
    page.keyboard.press("Control+z")
    player.press("Close")
    assert player.pieces() == draft
    in_hand = int(page.locator("[data-machine]").get_attribute("data-machine"))
    assert in_hand not in {position["machine"] for position in asked}

    player.press("Build")
    play_round(player, 6)
    play_round(player, 7)
    expect(note).to_have_text("Round 7: abandoned The best was +10")
    seventh = asked[-1]
    look(player)
    switch_to(player, "Abandoned")
    sees_bill(player, "own", "0", "0", "0", "0")
    player.press("Close")

    play_round(player, 8)
    player.sees(f"You scored {SCORE}")
    page.reload()
    expect(note).to_have_text("Round 8: you made +9 The best was +12")
    look(player)
    sees_bill(player, "best", "+8", "−2", "+6", "+12")
    player.press("Close")
    player.press("Previous round")
    expect(note).to_have_text("Round 7: abandoned The best was +10")
    assert {"game": "factory-funner", **asked[-1]} == seventh


def test_the_keyboard_opens_and_closes_it(server, person):
    player = person()
    opener = start(player, server).get_by_role("button")
    play_round(player, 1)
    for closing_key in "Escape", "Enter":
        opener.press("Enter")
        expect(player.button("Close")).to_be_focused()
        player.page.keyboard.press(closing_key)
        expect(player.page.locator("dialog")).to_have_count(0)
        expect(opener).to_be_focused()


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"proven": False}, "abandoned Best found: +4"),
        ({"gain": -2}, "right to abandon It fitted only at a loss"),
        ({"build": None, "gain": None}, "right to abandon No room or no money for it"),
        ({"build": None, "gain": None, "proven": False}, "abandoned The search found no fit"),
    ],
)
def test_it_claims_only_what_is_proven(server, person, changes, words):
    player = person(PHONE)
    player.page.route(SOLVE, lambda route: route.fulfill(json=answer(server, route) | changes))
    note = start(player, server)
    player.press("Abandon")
    player.press("Abandon")
    expect(note).to_have_text(f"Round 1: {words}")
    expect(note.get_by_role("button")).to_have_count(0 if "build" in changes else 1)
    is_cut_off = "all => all.some(line => line.scrollWidth > line.clientWidth)"
    assert not note.locator("span > *").evaluate_all(is_cut_off)


def answer(server, route):
    question = route.request.post_data_json
    return server.http.post("api/games/factory-funner/solve", json=question).json()


def test_a_slow_or_busy_solver_holds_nothing_up(server, person):
    player, held = person(), []
    page = player.page
    page.route(SOLVE, lambda route: held.append(route))
    note = start(player, server)
    with page.expect_request(SOLVE):
        play_round(player, 1)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/solve")):
        play_round(player, 2)
    draw_round(player, 3)
    player.sees_verdict("legal")

    player.waits_until(lambda: len(held) == 2)
    held[1].fulfill(**BUSY)
    player.waits_until(lambda: len(held) == 3)
    expect(note).to_be_empty()
    expect(page.locator(".notice")).to_be_hidden()
    held[2].continue_()
    expect(note).to_contain_text("Round 2: you made +6")
