"""After each solo round, the player learns what the choice cost, and can look at why."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_coach import advised
from tests.support.browsers import BUSY, PHONE
from tests.support.clients import started
from tests.support.solo_game import SCORE, draw_round, play_round

ADVISE = "**/factory-funner/advise"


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
    player = person(PHONE, advice=True)
    page, asked = player.page, []
    page.on("request", lambda r: r.url.endswith("/advise") and asked.append(r.post_data_json))
    note = start(player, server)
    floor_box = page.locator(".stage-floor").bounding_box()
    draw_round(player, 1)
    player.sees_verdict("legal")
    assert asked == []
    player.press("Build")
    expect(note).to_contain_text("Round 1: you made +4")
    assert page.locator(".stage-floor").bounding_box() == floor_box
    assert note.get_by_role("button").bounding_box()["height"] >= 44

    for number in 2, 3, 4:
        play_round(player, number)
    expect(note).to_contain_text("Round 4: you made +4")
    built = player.pieces()
    page.reload()
    draw_round(player, 5)
    draft = player.pieces()
    look(player)
    switch_to(player, "Advice")
    gain = f"{advised(server, asked[-1])['gain']:+}"
    expect(page.locator("[data-side=best] [data-bill=gain]")).to_have_text(gain)
    player.sees("The highest gain this round is +5, proven.")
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
    expect(note).to_have_text(re.compile(r"Round 7: abandoned Costs about \d+ in the end"))
    seventh = note.text_content()
    look(player)
    switch_to(player, "Abandoned")
    sees_bill(player, "own", "0", "0", "0", "0")
    player.press("Close")

    play_round(player, 8)
    player.sees(f"You scored {SCORE}")
    expect(note).to_have_text("Round 8: you made +9 3 more was possible")
    look(player)
    switch_to(player, "Advice")
    sees_bill(player, "best", "+8", "−2", "+6", "+12")
    player.press("Close")
    # The story asks just what the note asked, so its answer is there already.
    count = len(asked)
    player.press("Previous round")
    expect(note).to_have_text(seventh)
    assert len(asked) == count


def test_the_keyboard_opens_and_closes_it(server, person):
    player = person(advice=True)
    opener = start(player, server).get_by_role("button")
    play_round(player, 1)
    for closing_key in "Escape", "Enter":
        opener.press("Enter")
        expect(player.button("Close")).to_be_focused()
        player.page.keyboard.press(closing_key)
        expect(player.page.locator("dialog")).to_have_count(0)
        expect(opener).to_be_focused()


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ({"loss": 0.9}, "abandoned ★ Right to abandon"),
        ({"loss": 0.9, "build": [], "gain": 4}, "you made +4 ★ A good choice"),
        ({"loss": 11.6}, "abandoned Costs about 12 in the end"),
    ],
)
def test_only_a_notable_loss_is_named(server, person, own, words):
    def answer(route):
        advice = advised(server, route.request.post_data_json)
        route.fulfill(json=advice | {"own": advice["own"] | own})

    player = person(PHONE, advice=True)
    player.page.route(ADVISE, answer)
    note = start(player, server)
    player.press("Abandon")
    player.press("Abandon")
    expect(note).to_have_text(f"Round 1: {words}")
    is_cut_off = "all => all.some(line => line.scrollWidth > line.clientWidth)"
    assert not note.locator("span > *").evaluate_all(is_cut_off)


def test_it_claims_only_what_is_proven(server, person):
    player, answers = person(advice=True), []
    player.page.route("**/solve", lambda route: route.fulfill(json=answers[-1]))
    start(player, server)
    play_round(player, 1)
    for proven, gain, words in [
        (False, 4, "The highest gain found this round is +4."),
        (True, None, "No legal build exists."),
        (False, None, "The search found no build in time, but one may exist."),
    ]:
        answers.append({"proven": proven, "gain": gain})
        look(player)
        expect(player.page.locator(".highest-gain")).to_have_text(words)
        player.sees("What comes later is an estimate.")
        player.press("Close")


def test_a_slow_or_busy_solver_holds_nothing_up(server, person):
    player, held = person(advice=True), []
    page = player.page
    page.route(ADVISE, lambda route: held.append(route))
    note = start(player, server)
    with page.expect_request(ADVISE):
        play_round(player, 1)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/advise")):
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
