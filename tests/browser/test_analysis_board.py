import json

import pytest
from playwright.sync_api import expect

from tests.support.browsers import MADE_UP_HOST, PHONE
from tests.support.floors import judge, position

BOARD = "factory-funner/board"
# Meltdown, with its two supplies and its reservoir; Boilnado is to be added.
LINK = f"{BOARD}#1.A1.9.3.d3M230e2S2e3S3c3R0...classic"
BEFORE = ["c3 output E", "d3 machine 23 0", "e2 supply green", "e3 supply blue"]


def pick(player, opener, machine):
    player.press(opener)
    player.press(player.page.locator(f"[data-pick='{machine}']"))


def test_a_floor_is_set_up_solved_and_carried_on(server, pupil):
    player, page = pupil, pupil.page
    player.open_game(server.url)
    player.press(player.link("Analysis board"))
    page.get_by_label("Money").fill("9")
    player.press(page.locator("[data-cell=a7]"))
    player.sees("40 hexes")
    player.press("Next: set up the pieces")

    pick(player, "Put down a machine", 1)
    player.tap("f5")
    pick(player, "Put down a machine", 23)
    player.tap("d3", "e2", "e3", "c3")
    player.sees_verdict("faulty")
    player.tap("f5")
    player.press("Remove")
    player.sees_verdict("legal")
    page.reload()
    player.sees_verdict("legal")
    assert player.pieces() == BEFORE
    expect(page.locator("[data-tool=undo]")).to_be_enabled()

    player.press("Next: build")
    pick(player, "Choose the machine to add", 3)
    player.press("Solve")
    player.sees("The advice gains")
    page.get_by_label("Rounds after this one").select_option("0")
    player.sees("The advice gains +5 now.")
    player.press("For this round")
    player.sees("The highest gain is +5. That is proven.")
    player.press("Take this build")
    player.sees_verdict("legal")
    built, cost = player.pieces(), page.locator("[data-bill=cost]").inner_text()
    player.press("Carry on")
    player.sees(f"Own · money {9 + 4 - int(cost[1:])}")
    player.sees("2 machines")
    player.press("Choose the machine to add")
    expect(page.locator("[data-pick='3']")).to_be_disabled()

    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    page.go_back()
    player.sees_verdict("legal")
    player.sees("Own · money 9")
    assert player.pieces() == built


def test_a_link_is_copied_on_plain_http_and_opens_on_a_phone(server, person):
    owner, friend = person(), person(PHONE)
    owner.page.goto(f"http://{MADE_UP_HOST}:{server.port}/{LINK}")
    owner.sees_verdict("faulty")
    assert owner.pieces() == BEFORE
    owner.tap("f5")
    owner.press("Share")
    owner.press("Copy")
    owner.sees("Copied.")
    link = owner.page.get_by_label("Link", exact=True)
    friend.page.goto(link.input_value())
    friend.sees_verdict("faulty")
    assert friend.pieces() == owner.pieces() != BEFORE
    for control in friend.page.locator("button:visible, a, [data-cell]").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= 390 and box["y"] + box["height"] <= 844

    owner.page.get_by_label("Include my build").uncheck()
    shared = LINK.replace("#", "?openExternalBrowser=1#")
    expect(link).to_have_value(f"http://{MADE_UP_HOST}:{server.port}/{shared}")
    friend.page.goto(link.input_value()[:-9])
    friend.sees("It may have been cut short")


def test_a_file_is_opened_and_saved_and_a_bad_one_changes_nothing(server, person):
    owner = person()
    given = position(23, "d3 23/0, e2 green, e3 blue, c3 output/E", floor="A4")

    def open_file(content):
        with owner.page.expect_file_chooser() as chooser:
            owner.press("Open a position")
        chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": content})

    owner.page.goto(f"{server.url}{BOARD}")
    owner.press("File")
    open_file(json.dumps(given, indent=1).upper().replace("\n", "\r\n").encode("utf-16"))
    owner.sees_verdict("legal")
    owner.press("File")
    open_file(json.dumps({**given, "machine": 99}).encode())
    owner.sees("there is no machine 99")
    with owner.page.expect_download() as download:
        owner.press("Save this position")
    saved = json.loads(download.value.path().read_text())
    assert saved == {**given, "game": "factory-funner", "edition": "classic"}
    assert judge(saved).legal


@pytest.mark.parametrize("query", ["advise", "solve"])
def test_a_full_queue_says_so_and_closing_the_search_hangs_up(server, person, query):
    owner, waiting = person(advice=query == "advise"), []
    busy = {"error": {"code": "busy", "message": ""}}
    owner.page.route(f"**/{query}", lambda route: route.fulfill(status=429, json=busy))
    owner.page.goto(f"{server.url}{LINK}")
    owner.press("Solve")
    if query == "solve":
        owner.press("For this round")
    owner.sees("The solver's queue is full")

    owner.page.route(f"**/{query}", lambda route: waiting.append(route))
    with owner.page.expect_request(f"**/{query}"):
        owner.press("Try again")
    with owner.page.expect_event("requestfailed") as failed:
        owner.press("Cancel")
    assert failed.value.url.endswith(query) and "ABORTED" in failed.value.failure
