"""Both factory games from the front page to the ending, by keys alone, and as they are heard."""

import re

from playwright.sync_api import expect

from tests.support.access import Listener
from tests.support.key_builder import KeyBuilder
from tests.support.solo_game import SCORE

# The builds of `solo_game`. None abandons.
FUNNER_ROUNDS = [
    "b5 Enter c5 Enter b6 Enter b4 Enter",
    "c4 Enter Shift+R c3 2 c4 d b4 b5 Enter d4 6",
    "b7 Enter r c7 Enter",
    "e5 Enter d d5 d6 c7 b7 Enter e5 d e6 d6 c6 b6 Enter f4 Enter",
    "e3 Enter d d4 c4 Enter e3 d d3 c3 Enter e3 d e2 f2 f3 f4 e5 Enter e3 d f3 g3 Enter Enter",
    "d2 Enter r r d d3 Enter c2 Enter e1 Enter",
    None,
    "f1 Enter d e2 e1 d2 Enter f1 d e1 d1 c2 Enter g1 Enter",
]


def arrive(server, player):
    player.open_game(server.url)
    player.field("Floor").wait_for()
    keys, listener = KeyBuilder(player), Listener(player.page)
    keys.press("Tab")
    return keys, listener


def test_factory_funner_is_played_solo(server, person):
    player = person()
    keys, listener = arrive(server, player)
    keys.use("Play solo")
    listener.hears("Round 1 of 8. You have Meltdown. Revenue 7. Takes 2 green, 1 blue.")
    for number, script in enumerate(FUNNER_ROUNDS, start=1):
        keys.waits_for_floor(f".editor [data-round='{number}']")
        if script is None:
            keys.abandon()
            continue
        keys.do(script)
        if number == 4:
            slip_and_mend(player, keys, listener)
        keys.build()

    expect(player.page.get_by_role("heading", name=f"You scored {SCORE}")).to_be_focused()
    branch = "d3. Pipe. red. right, joined to e3. left, joined to c3. upper left, joined to d2."
    expect(player.page.get_by_role("img", name=branch)).to_be_attached()
    listener.hears("Built Shredder: +14. Score 34. Round 6 of 8. You have Vinylnator.")


def slip_and_mend(player, keys, listener):
    listener.hears("Everything is connected. Gain +4.")
    built = player.pieces()
    assert keys.go("e5") == (
        "e5. Exploser, new. red input of 1, facing left, chained to d5."
        " blue input of 1, facing lower right, joined to e6."
        " blue output of 3, facing upper right, joined to f4."
    )
    # Enter chooses between the pipes of a crossing.
    keys.do("d6 Enter Enter")
    listener.hears("Selected: Pipe on d6. blue.")
    keys.do("Shift+Delete")
    listener.hears(re.compile("Removed: Pipes on (.6, ){2}.6. 1 to fix."))
    assert keys.go("e6").startswith("e6. Empty. An open blue end at the upper left.")

    keys.do("3")
    listener.hears(re.compile("yellow supply on e6.* This network mixes (blue|yellow) and"))
    keys.do("f4 f")
    assert "Fault: This network mixes" in keys.spoken_cell()
    keys.do("Control+z Control+z f5 d g5 g4")
    listener.hears("Drawing a pipe.")
    keys.press("Escape")
    listener.hears("Nothing changed.")
    assert player.pieces() == built


def test_factory_fun_is_played_against_a_bot(server, person):
    player = person(game="factory-fun")
    page = player.page
    keys, listener = arrive(server, player)
    keys.use(re.compile("^Against bots"), most=20)
    page.get_by_role("button", name="random").wait_for()
    keys.tab_to("Mode")
    keys.press("ArrowDown", "Tab", "ArrowUp")
    keys.use(re.compile("(?i)^random"))

    listener.hears("On offer: Demux-Splitter 2, Maximixer, Pack-O-Matic.")
    keys.use("Maximixer Revenue 9. Takes 2 red, 2 green. Makes 1 blue.")
    keys.waits_for_floor()
    keys.do("c5 Enter b5 Enter c6 Enter e5 Enter")
    keys.build()

    listener.hears("Bot A: Built Pack-O-Matic: +3. Score 5.")
    grab(keys, "1")
    listener.hears("You have Demux-Splitter 2.")
    # Maximixer moves up, and its supplies follow.
    keys.do("c5 m c3 Enter")
    listener.hears("Maximixer on c3, d3.")
    keys.do("b5 m b3 Enter c6 m c4 Enter e5 Delete")
    keys.do("f5 Enter f6 Enter g4 Enter")
    keys.do("c4 d d4 d5 e5 f5 Enter e3 6")
    expect(page.locator(".bill dd")).to_have_text(["+5", "−8", "−2", "0", "−5"])
    keys.build()

    for number in range(3, 11):
        page.locator(f"[data-round='{number}']").wait_for()
        grab(keys, "Enter")
        keys.abandon()
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page.locator(".standings button", has_text="Player")).to_have_text("Player 3")


def grab(keys, key):
    keys.page.locator("[data-offer]:focus").wait_for()
    keys.press(key)
    keys.waits_for_floor()
