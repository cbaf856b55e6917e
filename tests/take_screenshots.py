"""Retakes the README's screenshot and the picture that previews a link.

python -m tests.take_screenshots
"""

import tempfile

from playwright.sync_api import sync_playwright

from tests.support.browsers import LAPTOP, Person, launch
from tests.support.servers import Server
from tests.support.solo_game import draw_round, play_round

PREVIEW = {"viewport": {"width": 1200, "height": 674}}
BELOW_THE_TOP_BAR = {"x": 0, "y": 44, "width": 1200, "height": 630}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(folder, seed="18"), launch(playwright)
        try:
            visitor = Person(browser, PREVIEW, reduced_motion="reduce")
            visitor.page.goto(server.url, wait_until="networkidle")
            visitor.page.screenshot(path="web/src/shell/preview.png", clip=BELOW_THE_TOP_BAR)
            player = Person(browser, LAPTOP, reduced_motion="reduce")
            player.open_game(server.url)
            player.press("Play solo")
            for number in range(1, 8):
                play_round(player, number)
            draw_round(player, 8)
            player.sees_verdict("legal")
            player.page.screenshot(path="docs/images/building.png")
        finally:
            server.stop()
