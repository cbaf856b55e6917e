"""What one person sees of Dilbert against three bots, at 390 by 720 and the usual speed.

python -m benchmarks.dilbert_stage [GAMES]

The games run side by side in real time, in each language by turns, and take up to seven minutes.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from tests.support.browsers import PHONE, Person, launch
from tests.support.clients import ok
from tests.support.servers import Server

LEAST_SEEN_MS = 1500
LONGEST_WAIT_MS = 20_000
THINKING_MS = 2000
PLAYER = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
SCREEN = {**PHONE, "viewport": {"width": 390, "height": 720}}


def begin(browser: Any, server: Server, number: int) -> Person:
    player = Person(browser, SCREEN, locale=("en-GB", "zh-TW")[number % 2])
    player.page.goto(f"{server.url}dilbert")
    player.press(player.page.locator("[data-game=dilbert] .primary").first)
    player.page.wait_for_selector("[data-task]")
    player.page.evaluate(PLAYER, THINKING_MS)
    return player


def outcome(player: Person, server: Server) -> dict[str, Any]:
    notes = player.page.wait_for_function(
        "() => window.notes", timeout=0, polling=1000
    ).json_value()
    (seat,) = player.seats(server)
    events: list[dict[str, Any]] = []
    while page := ok(seat.send("GET", f"/events?after={len(events)}")):
        events += page
    mine = [event for event in events if 0 in (event.get("who"), event.get("other"))]
    seen = [(notes["longestSeen"].get(str(event["number"]), 0), event) for event in mine]
    return {**notes, "seen": seen}


def main(games: int) -> bool:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(folder, "--quiet"), launch(playwright)
        try:
            players = [begin(browser, server, number) for number in range(games)]
            outcomes = [outcome(player, server) for player in players]
        finally:
            server.stop()
    seen, waits, from_tap = (
        [each for game in outcomes for each in game[key]]
        for key in ("seen", "waits", "waitsFromTap")
    )
    questions, needless, rolls = (
        sum(game[key] for game in outcomes) for key in ("questions", "needless", "rolls")
    )
    missed = [(ms, event) for ms, event in seen if ms < LEAST_SEEN_MS]
    for ms, event in missed:
        print(f"seen for {ms:.0f} ms: {event}")
    print(f"{len(seen) - len(missed)} of {len(seen)} events that touch the player seen for 1.5 s")
    print(f"{questions} questions, {needless} with no choice; {rolls} taps to roll")
    print(f"median of {len(waits)} waits between turns: {median(waits) / 1000:.1f} s")
    print(f"the same from the turn's last tap: {median(from_tap) / 1000:.1f} s")
    return not missed and not needless and median(waits) <= LONGEST_WAIT_MS


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 4))
