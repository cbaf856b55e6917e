"""Factory Fun's lessons, hints, review, board and daily deal."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_coach import take
from tests.support.browsers import PHONE
from tests.support.clients import finish, ok, started
from tests.support.floors import pieces, position

GAME = "factory-fun"
SOLVE = f"**/{GAME}/solve"
# Superseal stands across the middle of this floor, so Cherry Pitter fits only if it moves.
TIGHT = [f"{letter}{row}" for row in "123" for letter in "abcd"]
IN_THE_WAY = "a2 green, b2 29/0, d2 black/W"
MOVED = "a1 green, b1 29/0, d1 black/W, a3 blue, b2 orange, b3 15/0, d3 output/W"


@pytest.fixture
def player(person):
    return person(PHONE, game=GAME)


@pytest.fixture
def seat(server):
    """In round 2, with Superseal in the way."""
    (made,) = started(server, game=GAME, floor=TIGHT, deal=[29, 15, *range(1, 9)])
    ok(made.act({"type": "build", "pieces": pieces(IN_THE_WAY)}))
    return made


def move_up(player):
    """Carries Superseal by the seam between its squares."""
    (left, y), (right, _), (_, top) = map(player.point, ["b2", "c2", "b1"])
    player.drag(((left + right) / 2, y), ((left + right) / 2, top))


def test_the_first_game_ends_with_moving_a_machine(server, player):
    player.open_game(server.url)
    expect(player.link("Puzzles")).to_have_count(0)
    player.press(player.link("Learn to play"))
    player.tap("c3", "c3", "c2", "c5")
    player.sees("The machine pays 6")
    player.press("Build")
    player.drag("b3>b2", "b2", "b1")
    player.press("Build")
    player.tool("eraser")
    player.tap("d3")
    player.drag("c3>d3", "d3", "d4")
    player.sees("pays 5 at the end")
    player.press("Build")

    move_up(player)
    player.sees("Moving it costs 2")
    player.drag("a2", "a1")
    player.drag("d2", "d1")
    player.tap("b2")
    expect(player.page.locator("[data-bill=gain]")).to_have_text("+3")
    player.press("Build")
    player.press("Play solo")
    player.sees("Round 1/10")


def test_hints_show_the_machine_that_must_move(player, seat):
    page = player.sit(seat).page
    take(player, "gain")
    player.sees("With no machine moved, there is no legal build.")
    take(player, "place")
    player.sees("The best build moves Superseal.")
    expect(page.locator("[data-move^='b2 machine 29 0 >']")).to_have_count(1)
    places = [each.get_attribute("data-place") for each in page.locator("[data-place]").all()]
    player.press("Put them there")
    assert len(places) == 2 and set(places) <= set(player.pieces())
    take(player, "build")
    player.sees_verdict("legal")
    assert set(places) < set(player.pieces())


def test_finishing_the_pipes_leaves_the_machines_as_the_player_has_them(player, seat):
    player.sit(seat).sees_verdict("faulty")
    player.tap("b3")
    take(player, "pipes")
    player.sees("No legal build has the machines as they stand")

    player.tool("reset")
    move_up(player)
    player.tap("b3")
    take(player, "pipes")
    player.sees("The best with the machines as they stand: +3.")
    player.sees_verdict("legal")
    assert {"b1 machine 29 0", "b3 machine 15 0"} < set(player.pieces())


def test_the_review_answers_without_moves_first_and_claims_no_proof_by_that(player, seat):
    ok(seat.act({"type": "build", "pieces": pieces(MOVED)}))
    finish([seat])
    page, held = player.page, []
    player.sit(seat).sees("Round 10:")

    def hold_moves(route):
        question = route.request.post_data_json
        held.append(route) if question["pieces"] and "moves" not in question else route.continue_()

    page.route(SOLVE, hold_moves)
    player.press("Review the game")
    player.sees("Still trying to move machines in 9 rounds")
    bars = page.locator(".loss-chart button")
    assert bars.last.bounding_box()["x"] + bars.last.bounding_box()["width"] <= 390
    player.press(bars.nth(1))
    player.sees("Beats the best found. A better build may exist.")
    player.sees("With no machine moved, there is no legal build.")
    own = page.locator("[data-side=own] [data-move]")
    expect(own).to_have_attribute("data-move", "b2 machine 29 0 > b1 machine 29 0")

    player.waits_until(lambda: held)
    page.route(SOLVE, lambda route: route.continue_())
    held[0].continue_()
    player.sees("The best build moves Superseal.")
    expect(page.locator("[data-side=best] [data-move]")).to_have_count(1)
    expect(player.text("Still trying")).to_have_count(0)


def test_the_board_solves_with_a_move_and_each_file_finds_its_game(server, player):
    page = player.page

    def open_file(content):
        player.press("File")
        file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(content).encode()}
        page.locator("input[type=file]").set_input_files(file)

    page.goto(f"{server.url}factory-funner/board")
    open_file(position(15, IN_THE_WAY, IN_THE_WAY, game=GAME, floor=TIGHT))
    page.wait_for_url(f"**/{GAME}/board#*")
    player.press("Solve")
    player.sees("That is proven. The best build moves Superseal.")
    player.press("Take this build")
    player.sees_verdict("legal")
    built = player.pieces()
    page.goto("about:blank")
    page.go_back()
    player.sees_verdict("legal")
    assert player.pieces() == built

    player.press(page.locator("[data-step=floor]"))
    page.locator("[data-spare=e1]").tap(force=True)
    player.sees("13 squares")
    page.locator("[data-cell=c2]").tap(force=True)
    player.sees("A piece stands there")

    # Files from before there were two games name none.
    open_file(position(23, "d3 23/0, e2 green, e3 blue, c3 output/E", floor="A4"))
    page.wait_for_url("**/factory-funner/board#*")
    player.sees_verdict("legal")


def test_the_daily_is_played_sent_on_and_counts_for_its_own_ladder(server, player):
    page = player.page
    player.open_game(server.url)
    player.press(player.link("Daily deal"))
    player.sees("The same 10 machines")
    page.get_by_label("Your name").fill("Mei")
    player.press("Play today's deal")
    finish([player.seats(server)[0]])
    expect(page.locator(".leaderboard .is-shown")).to_contain_text("Mei")
    player.sees("You stay on Classic.")
    assert page.evaluate("localStorage['dayjob/factory-ladder']") is None

    player.press("Send this deal to a friend")
    page.goto(page.get_by_label("The link to this deal").input_value())
    player.press(player.link("It is today's daily deal"))
    expect(player.link("You scored 2")).to_be_visible()
    page.goto(f"{server.url}factory-funner/daily")
    expect(player.button("Play today's deal")).to_be_visible()
