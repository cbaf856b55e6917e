"""Factory Fun's lessons, hints, review, board and daily deal."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_coach import take
from tests.support.browsers import PHONE
from tests.support.clients import finish, ok, started
from tests.support.floors import pieces, position

GAME = "factory-fun"
# Superseal stands across the middle of this floor, so Cherry Pitter fits only if it moves.
TIGHT = [f"{letter}{row}" for row in "123" for letter in "abcd"]
IN_THE_WAY = "a2 green, b2 29/0, d2 black/W"
MOVED = "a1 green, b1 29/0, d1 black/W, a3 blue, b2 orange, b3 15/0, d3 output/W"


@pytest.fixture
def player(person):
    return person(PHONE, game=GAME)


@pytest.fixture
def pupil(person):
    return person(PHONE, game=GAME, advice=True)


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


def test_hints_show_the_machine_that_must_move(pupil, seat):
    page = pupil.sit(seat).page
    take(pupil, "gain")
    pupil.sees("With no machine moved, there is no legal build.")
    take(pupil, "place")
    pupil.sees("It moves Superseal.")
    expect(page.locator("[data-move^='b2 machine 29 0 >']")).to_have_count(1)
    places = [each.get_attribute("data-place") for each in page.locator("[data-place]").all()]
    pupil.press("Put them there")
    assert len(places) == 2 and set(places) <= set(pupil.pieces())
    take(pupil, "build")
    pupil.sees_verdict("legal")
    assert set(places) < set(pupil.pieces())


def test_finishing_the_pipes_leaves_the_machines_as_the_player_has_them(pupil, seat):
    pupil.sit(seat).sees_verdict("faulty")
    pupil.tap("b3")
    take(pupil, "pipes")
    pupil.sees("No way was found to connect the machines as they stand")

    pupil.tool("reset")
    move_up(pupil)
    pupil.tap("b3")
    take(pupil, "pipes")
    pupil.sees("Connected, for +3.")
    pupil.sees_verdict("legal")
    assert {"b1 machine 29 0", "b3 machine 15 0"} < set(pupil.pieces())


def test_the_review_shows_the_moves_of_both_builds(pupil, seat):
    ok(seat.act({"type": "build", "pieces": pieces(MOVED)}))
    finish([seat])
    page = pupil.sit(seat).page
    pupil.press("Review the game")
    bars = page.locator(".course button")
    pupil.press(bars.nth(1))
    assert bars.last.bounding_box()["x"] + bars.last.bounding_box()["width"] <= 390
    pupil.sees("With no machine moved, there is no legal build.")
    own = page.locator("[data-side=own] [data-move]")
    expect(own).to_have_attribute("data-move", "b2 machine 29 0 > b1 machine 29 0")
    expect(page.locator("[data-side=best] [data-move]")).to_have_count(1)


def test_the_board_solves_with_a_move_and_each_file_finds_its_game(server, pupil):
    page = pupil.page

    def open_file(content):
        pupil.press("File")
        file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(content).encode()}
        page.locator("input[type=file]").set_input_files(file)

    page.goto(f"{server.url}factory-funner/board")
    open_file(position(15, IN_THE_WAY, IN_THE_WAY, game=GAME, floor=TIGHT))
    page.wait_for_url(f"**/{GAME}/board#*")
    pupil.press("Solve")
    pupil.sees("now. It moves Superseal.")
    pupil.press("For this round")
    pupil.sees("That is proven. It moves Superseal.")
    pupil.press("Take this build")
    pupil.sees_verdict("legal")
    built = pupil.pieces()
    page.goto("about:blank")
    page.go_back()
    pupil.sees_verdict("legal")
    assert pupil.pieces() == built

    pupil.press(page.locator("[data-step=floor]"))
    page.locator("[data-spare=e1]").tap(force=True)
    pupil.sees("13 squares")
    page.locator("[data-cell=c2]").tap(force=True)
    pupil.sees("A piece stands there")

    # Files from before there were two games name none.
    open_file(position(23, "d3 23/0, e2 green, e3 blue, c3 output/E", floor="A4"))
    page.wait_for_url("**/factory-funner/board#*")
    pupil.sees_verdict("legal")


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
