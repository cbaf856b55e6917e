from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.solo_game import put_machine


def fall_short_in_the_first(player, server):
    page = player.page
    page.goto(f"{server.url}factory-funner/puzzles")
    player.press(page.get_by_role("link", name="Start with the first"))
    player.sees("This machine fits for +6. Find it.")

    player.tap("machine")
    put_machine(player, "e2", 3)
    player.tap("green", "f1")
    player.drag("e2>e1", "e1", "f1")


def test_a_puzzle_says_when_a_build_falls_short_and_stays_solved(server, person):
    player = person(PHONE)
    page = player.page
    fall_short_in_the_first(player, server)
    page.reload()
    player.sees("Legal, but only +5. Find +6.")
    expect(page.locator(".puzzle-task")).not_to_contain_text("✓")
    player.press("Show answer")
    player.press("Cancel")

    player.drag("f1", "e1")
    player.sees("Solved!")
    player.press("Show answer")
    player.sees("An answer for +6")
    player.press("Close")
    player.press(page.get_by_role("link", name="All puzzles"))
    player.sees("1 of 15 solved")
    player.press(page.get_by_role("link", name="Next unsolved puzzle"))
    player.sees("Easy 2")


def test_a_puzzle_whose_answer_was_seen_does_not_count_as_solved(server, person):
    player = person(PHONE)
    page = player.page
    fall_short_in_the_first(player, server)
    player.sees("Legal, but only +5.")
    player.press("Show answer")
    player.sees("will not count as solved")
    player.press("Show answer")
    expect(page.locator("[data-side=best] [data-bill=gain]")).to_have_text("+6")
    expect(page.locator(".puzzle-task")).to_contain_text("answer seen")
    page.reload()
    player.sees("Legal, but only +5.")

    player.drag("f1", "e1")
    player.sees("Yes, that is the answer")
    player.press(page.get_by_role("link", name="All puzzles"))
    expect(page.locator("[data-grade=easy]")).to_contain_text("0 of 15 solved")
    expect(page.get_by_role("link", name="Easy 1: answer seen")).to_be_visible()
    player.press(page.get_by_role("link", name="Next unsolved puzzle"))
    player.sees("Easy 2")
