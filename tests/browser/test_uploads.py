"""The browser hands a file over as it is, so it is forgiven what it is on the command line."""

import json
from pathlib import Path

from tests.support import fun_cases
from tests.support.clients import open_table
from tests.support.saved import untidiest

FROZEN = Path(__file__).parent.parent / "frozen"


def test_untidy_utf16_files_open_wherever_one_can_be_uploaded(server, person):
    player = person(game="factory-fun")
    page = player.page

    def upload(content):
        file = {"name": "saved.json", "mimeType": "application/json", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)

    # It names no game, and is not of the one that is open.
    position = dict(fun_cases.LEGAL["two machines swapped"][0])
    del position["game"]
    page.goto(f"{server.url}factory-funner/board")
    player.press("File")
    upload(untidiest(position))
    page.wait_for_url("**/factory-fun/board#*")
    player.sees_verdict("legal")

    record = json.loads((FROZEN / "dilbert-six.json").read_bytes())
    record["seats"][0] |= {"name": "Zoë 小美", "bot": None}
    page.goto(f"{server.url}record")
    upload(b"")
    player.sees("it is empty")
    upload(untidiest(position))
    player.sees("this is a position, not a record")
    upload(untidiest(record))
    player.sees("Zoë 小美")

    player.sit(open_table(server, game="dilbert"))
    player.press(page.get_by_text("Content pack: Head Office"))
    upload(untidiest({**record["pack"], "name": "我們的 Box"}))
    player.sees("Content pack: 我們的 Box")
