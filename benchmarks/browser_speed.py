"""The first load (target: 150 kB) and the time from an edit to its verdict (target: 50 ms).

python -m benchmarks.browser_speed
"""

import sys
import tempfile
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import sync_playwright

from tests.support.browsers import LAPTOP, Person, launch
from tests.support.servers import Server
from tests.support.solo_game import draw_round, play_round

TARGET_KB = 150
TARGET_MS = 50
EDITS = 200

TRANSFERRED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"

# From the key's own timestamp to the first frame that holds the new verdict.
STOPWATCH = """() => {
    const editor = document.querySelector(".editor");
    window.times = [];
    let pressed;
    addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
    new MutationObserver(() => {
        if (editor.dataset.verdict === "waiting") return;
        requestAnimationFrame(() => times.push(performance.now() - pressed));
    }).observe(editor, { attributeFilter: ["data-verdict"] });
}"""


def measure(player: Any, url: str) -> tuple[float, list[float]]:
    page = player.page
    page.goto(url, wait_until="networkidle")
    kilobytes = page.evaluate(TRANSFERRED) / 1000
    player.open_game(url)
    player.press("Play solo")
    for number in range(1, 8):
        play_round(player, number)
    draw_round(player, 8)
    player.tap("f1")
    player.sees_verdict("faulty")
    page.locator(".flowing [data-motion]").first.wait_for(state="attached")
    page.evaluate(STOPWATCH)
    for edit in range(1, EDITS + 1):
        page.keyboard.press("r")
        # Asking the page at once would take its time from the edit.
        page.wait_for_timeout(150)
        page.wait_for_function(f"() => times.length >= {edit}")
    return kilobytes, page.evaluate("times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(folder, seed="18")
        try:
            player = Person(launch(playwright), LAPTOP, reduced_motion="no-preference")
            size, times = measure(player, server.url)
        finally:
            server.stop()
    slow = quantiles(times, n=20)[-1]
    print(f"first load {size:.0f} kB; verdict after {median(times):.0f} ms (95%: {slow:.0f} ms)")
    sys.exit(size > TARGET_KB or slow > TARGET_MS)
