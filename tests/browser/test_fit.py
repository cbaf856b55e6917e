"""Each screen fits a phone, and the big screen a TV. One page is resized, in both languages."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.access import CLIPPING, SETTLE, SWITCH_LANGUAGE
from tests.support.browsers import PHONE
from tests.support.clients import advance, finish, ok, open_table, started

FIT = (Path(__file__).parents[1] / "support/fit.js").read_text(encoding="utf-8")
# Each with the least height of the editor's floor.
PHONES = {(360, 560): 230, (390, 720): 310, (844, 330): 310}
EDITOR = [".stage-floor", ".tray", "[data-tool=zoom]", ".faults li", ".bill", ".buttons .primary"]


def misfits(page, *wanted):
    found = []
    for (width, height), least in PHONES.items():
        page.set_viewport_size({"width": width, "height": height})
        for _ in "en", "zh-Hant":
            page.evaluate(f"{SWITCH_LANGUAGE}; {SETTLE}")
            problems = page.evaluate(FIT, wanted) + page.evaluate(CLIPPING)
            floor = page.evaluate("document.querySelector('.editor .stage-floor')?.offsetHeight")
            if floor is not None and floor < least:
                problems.append(f"the floor is {floor} px high")
            found += [f"{width} by {height}: {problem}" for problem in problems]
    return list(dict.fromkeys(found))


def test_a_race_of_six_fits_a_phone_and_ends_on_the_big_screen(server, person):
    seats = started(server, 6, hints=True, build_seconds=600)
    player = person(PHONE).sit(seats[0])
    page = player.page
    advance(seats, "grab")
    page.locator("[data-offer]").first.wait_for()
    assert misfits(page, ".stage-floor", ".offer", ".buttons") == []

    advance(seats, "build")
    player.sees_verdict("faulty")
    assert misfits(page, *EDITOR, ".rivals") == []
    names = page.locator(".rivals bdi")
    assert names.evaluate_all("all => all.filter(n => n.scrollWidth > n.clientWidth)") == []

    page.goto("about:blank")  # It need not draw each move.
    finish(seats)
    player.sit(seats[0])
    page.locator(".standings").wait_for()
    assert misfits(page, ".ending h1", ".stage-floor") == []
    page.set_viewport_size({"width": 390, "height": 720})
    review, again = player.button("Review the game"), page.locator(".ending .primary")
    assert review.bounding_box()["y"] == again.bounding_box()["y"]
    player.press(page.locator(".ledger button").nth(6))
    player.sees("Save picture of round 7")
    assert page.evaluate(FIT, [".stage-floor", ".ledger .is-shown"]) == []

    page = person({"viewport": {"width": 1920, "height": 1080}}).page
    page.goto(f"{server.url}t/{seats[0].table}/screen")
    expect(page.locator(".winners")).to_contain_text("Game over")
    assert page.evaluate(FIT, [".winners", ".ranking", ".boards"]) + page.evaluate(CLIPPING) == []
    smallest = page.locator(".player-board small").first
    assert smallest.evaluate("text => parseFloat(getComputedStyle(text).fontSize)") >= 24


@pytest.mark.parametrize("game", ["factory-funner", "factory-fun"])
def test_a_solo_game_fits_a_phone(server, person, game):
    (seat,) = started(server, game=game)
    player = person(PHONE).sit(seat)
    player.sees_verdict("faulty")
    assert misfits(player.page, *EDITOR) == []


def test_dilberts_table_fits_a_phone(server, person):
    host = open_table(server, game="dilbert")
    for number in range(5):
        host.invite(f"Guest {number}")
    ok(host.send("POST", "/start"))
    page = person(PHONE).sit(host).page
    page.locator(".room-name").first.wait_for()
    assert misfits(page, ".plan", ".scores", ".page-now", ".tabs") == []
