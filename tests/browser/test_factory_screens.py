"""Each kind of factory screen passes the audit. Those that the games share are seen in one."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.access import Listener, audit
from tests.support.browsers import PHONE
from tests.support.clients import finish, started
from tests.support.key_builder import KeyBuilder

FUN = "factory-fun"


def test_a_race_of_five_with_its_ending_and_review(server, person):
    own, *rivals = seats = started(server, 5, game=FUN, countdown_seconds=0, hints=True)
    player = person(game=FUN, advice=True).sit(own)
    page = player.page
    keys, listener = KeyBuilder(player), Listener(page)
    for rival in rivals:
        rival.answer()
    player.sees("The machines turn up when everyone is ready.")
    audit(page)
    keys.use("Ready", most=20)
    listener.hears("On offer: Superpruttel, Pack-O-Matic, Mix-Mach,")
    rivals[0].answer()
    listener.hears("Guest 1 gets Superpruttel.")
    audit(page)
    keys.press("3")
    listener.hears("You have Mix-Mach. Revenue 6. Takes 1 orange, 3 blue. Makes 3 green.")
    for rival in rivals[1:]:
        rival.answer(unless="build")

    keys.waits_for_floor()
    keys.do("Enter b")
    keys.use("Hint", key="Shift+Tab")
    keys.use(re.compile("^1. What should I aim for"))
    listener.hears("Aim for")
    audit(page)
    keys.use(re.compile("^2. Where"))
    listener.hears(re.compile(r"marked place.* Mix-Mach on \w\d, \w\d. orange input of 1, facing"))
    audit(page)
    own.answer()
    listener.hears("You abandoned this machine.")
    keys.sees_focus()
    audit(page)

    finish(seats)
    page.locator(".standings").wait_for()
    audit(page)
    keys.use("Review the game")
    page.locator(".judgement").wait_for()
    audit(page)
    page.set_viewport_size(PHONE["viewport"])
    widths = page.locator(".course button").evaluate_all("all => all.map(b => b.offsetWidth)")
    assert len(widths) == 10 and min(widths) >= 44


def test_the_lesson_is_heard_in_chinese_and_zooms_at_200_percent(server, person):
    player = person({"viewport": {"width": 640, "height": 400}}, locale="zh-TW")
    page = player.page
    listener = Listener(page)
    page.goto(f"{server.url}learn/factory-funner")
    keys = KeyBuilder(player)
    listener.hears(re.compile(r"用鍵盤：以方向鍵移到 \w\d，再按 Enter。"))
    keys.tab_to("你的工廠圖板")
    keys.press("Enter")
    listener.hears(re.compile(r"\w\d 的時光機。 綠色輸入 1 點，朝左上，對著 \w\d，還沒接上。"))
    keys.press("q")
    assert keys.spoken_cell().endswith("空格。 右下方有還沒接上的綠色開口。 建議：綠色供應槽。")
    audit(page)

    cursor = page.locator(".cursor")
    whole = cursor.bounding_box()["width"]
    keys.press("z", "s", "s")
    assert cursor.bounding_box()["width"] > 1.5 * whole
    keys.press("?")
    expect(page.locator("dialog")).to_contain_text("跳到下一個問題")
    audit(page)


@pytest.mark.parametrize(
    ("path", "ready"),
    [
        (f"rules/{FUN}", "[data-fault]"),
        (f"{FUN}/daily", "form"),
        ("factory-funner/ladder", ".rungs"),
        ("factory-funner/puzzles#5763c5", "[data-verdict=faulty]"),
    ],
)
def test_a_page(server, person, path, ready):
    page = person().page
    page.goto(server.url + path)
    page.locator(ready).first.wait_for(state="attached")
    audit(page)


def test_the_analysis_board_by_keys(server, person):
    player = person(game=FUN, advice=True)
    page = player.page
    listener = Listener(page)
    page.goto(f"{server.url}{FUN}/board")
    page.locator(".board-shape").wait_for()
    keys = KeyBuilder(player)
    keys.tab_to("Your floor")
    keys.do("e3 Enter")
    assert keys.spoken_cell() == "e3. Not part of the floor."
    audit(page)
    keys.use("Next: set up the pieces")
    keys.use("Put down a machine")
    keys.tab_to("Search by name or revenue")
    keys.type("juice")
    keys.use(re.compile("^Juice Squeezer"))
    keys.waits_for_floor()
    keys.do("c2 Enter b2 Enter e2 Enter")
    listener.hears("Everything is connected.")
    audit(page)
    keys.press("b", "Enter", "Enter")
    keys.use(re.compile("^Finalizer"))
    keys.waits_for_floor()
    keys.press("b", "Enter")
    listener.hears("The advice ")
    audit(page)
    keys.use("For this round")
    listener.hears("That is proven.")
    audit(page)
    keys.use("Take this build")
    listener.hears(re.compile("Finalizer on .* Everything is connected. Gain"))


@pytest.mark.parametrize("game", ["factory-funner", FUN])
def test_in_grey_each_colour_has_its_own_shape_and_shade(server, person, game):
    page = person().page
    page.goto(f"{server.url}learn/{game}")
    page.locator(".tray").wait_for()
    supplies = page.locator(".tray .tank:has(.full)").evaluate_all(
        """all => all.map((tank) => [
          tank.querySelector(".product").getAttribute("d"),
          getComputedStyle(tank.querySelector(".full")).fill.match(/\\d+/g).map(Number),
        ])"""
    )
    assert len({shape for shape, _ in supplies}) == 4
    shades = sorted(0.2126 * r + 0.7152 * g + 0.0722 * b for _, (r, g, b) in supplies)
    assert min(lighter - darker for darker, lighter in pairwise(shades)) > 20
