import json

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.clients import started

DEAL = [43, 16, 4, 27, 41, 29, 1, 2, 3, 5]

# The gestures of each round that is built, and its gain. The last four machines are abandoned.
ROUNDS = [
    (["tap c2 b2 e2"], 3),
    # Minimega brings the second orange supply.
    (["tap c6 c5 c7 e6"], 2),
    (["drag machine g6", "drag g6>f6 f6 e6 d6", "tap h7"], 9),
    # Megabrowner goes by the blue supply, and Juice Squeezer is moved and turned to be fed by it.
    (["tap c4 c4 c4", "tap c2", "drag c2 b3", "tool left", "drag e2 d1 b1"], 12),
    (["tap d5 f5"], 2),
    (["tap g2", "drag g2>f2 f2 f3 f4", "tap f4 i2"], 2),
]


def sit_down(server, player):
    (seat,) = started(server, game="factory-fun", floor="classic-A", deal=DEAL)
    return player.sit(seat)


def draw_round(player, number):
    player.page.locator(f".editor [data-round='{number}']").wait_for()
    for gesture in ROUNDS[number - 1][0]:
        verb, *places = gesture.split()
        getattr(player, verb)(*places)


def play_rounds(player, *numbers):
    for number in numbers:
        draw_round(player, number)
        expect(player.page.locator("[data-bill=gain]")).to_have_text(f"+{ROUNDS[number - 1][1]}")
        player.press("Build")


def test_a_whole_game_on_a_phone_with_a_machine_moved(server, person):
    player = sit_down(server, person(PHONE))
    page = player.page
    play_rounds(player, 1, 2, 3)
    draw_round(player.allow_motion(), 4)
    player.sees_verdict("legal")
    expect(page.locator(".bill dd")).to_have_text(["+5", "−1", "−2", "+10", "+12"])
    expect(page.locator("[data-ghost='c2 machine 43 0']")).to_be_visible()
    expect(page.locator(".price")).to_have_text(["−2", "−1"])

    draft = player.pieces()
    page.reload()
    player.sees_verdict("legal")
    assert player.pieces() == draft
    player.press("Build")
    expect(page.locator("[data-money]")).to_have_text("13")
    player.reduce_motion()
    play_rounds(player, 5, 6)
    for number in range(7, 11):
        page.locator(f".editor [data-round='{number}']").wait_for()
        player.press("Abandon")
        player.press("Abandon")

    score = 2 + sum(gain for _, gain in ROUNDS)
    expect(page.get_by_role("heading", name=f"You scored {score}")).to_be_visible()
    expect(page.locator(".ledger tbody tr")).to_have_count(10)
    with page.expect_download() as saved:
        player.press("Save record")
    log = json.loads(saved.value.path().read_text())["log"]
    builds = [each["action"]["pieces"] for each in log if "pieces" in each.get("action", {})]
    places = [(p["at"], p["turn"]) for build in builds for p in build if p.get("id") == 43]
    assert places == [("c2", 0)] * 3 + [("b3", 3)] * 3


@pytest.fixture
def builder(server, player):
    """In round 2, with Juice Squeezer on c2 and d2."""
    play_rounds(sit_down(server, player), 1)
    player.page.locator(".editor [data-round='2']").wait_for()
    return player


def test_an_earlier_machine_moves_by_taps_or_keys_and_goes_back(builder):
    page, before = builder.page, builder.pieces()
    builder.tap("d2")
    builder.press("Move")
    builder.tap("i7")
    assert "h7 machine 43 0" in builder.pieces()
    expect(page.locator("[data-bill=moves]")).to_have_text("−2")

    page.locator(".editor .floor").focus()
    page.keyboard.press("m")
    for key in ["ArrowLeft"] * 10 + ["Enter"]:
        page.keyboard.press(key)
    assert "a5 machine 43 0" in builder.pieces()

    builder.press("Put back")
    assert builder.pieces() == before
    expect(page.locator("[data-bill=moves]")).to_have_text("0")


def test_a_narrow_phone_zooms_in_until_a_square_fits_a_finger(server, person):
    player = sit_down(server, person({**PHONE, "viewport": {"width": 320, "height": 640}}))
    square = player.page.locator(".editor [data-cell=c2]")
    player.tap("c2")
    player.tool("zoom")
    assert square.bounding_box()["width"] >= 44
    player.tap("b2", "e2")
    player.sees_verdict("legal")

    drawn = player.pieces()
    player.pinch("d3", 160, 40)
    assert square.bounding_box()["width"] < 44
    where = player.point("e6")
    player.pinch("e6", 60, 120)
    assert square.bounding_box()["width"] >= 44
    assert player.point("e6") == pytest.approx(where, abs=3)
    assert player.pieces() == drawn
