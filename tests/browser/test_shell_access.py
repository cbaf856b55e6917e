"""The pages around the games, by keyboard, to a screen reader, and on small screens."""

import re

from playwright.sync_api import expect

from tests.support.access import Keyboard, Listener, audit
from tests.support.clients import Seat, ok, open_table

LONG_NAME = "Wolfeschlegelsteinhausenberger"


def test_a_host_runs_a_table_by_keyboard_and_hears_what_happens(server, person):
    page = person().page
    keys, listener = Keyboard(page), Listener(page)
    page.goto(f"{server.url}dilbert")
    keys.use("Play with friends")
    assert keys.focused() == "Your name"
    keys.press("Escape")
    assert keys.focused() == "Play with friends"
    keys.press("Enter")
    keys.type("Mei")
    keys.press("Enter")
    expect(page.locator(".lobby h1")).to_be_focused()

    guest = Seat(server, page.url.rpartition("/")[2]).invite(LONG_NAME)
    listener.hears(f"At the table: Mei, {LONG_NAME}.")
    keys.use("Add a bot")
    expect(page.locator("[data-bot=easy]")).to_be_visible()
    audit(page)
    keys.use(re.compile("^easy", re.IGNORECASE))
    assert keys.focused() == "Add a bot"
    listener.hears("Bot A")
    audit(page)
    keys.use("Start with 3 players")
    listener.hears("The game has started.")

    ok(guest.send("POST", "/chat", {"text": "An old line"}))
    listener.hears("Unread messages: 1")
    keys.use("Chat", key="Shift+Tab")
    expect(page.get_by_role("log")).to_contain_text("An old line")
    ok(guest.send("POST", "/chat", {"text": "A new line"}))
    listener.hears("A new line")
    assert not any("An old line" in line for line in listener.heard)
    audit(page)
    keys.press("Escape")

    keys.use("Table", most=1)
    keys.use("Pause")
    listener.hears("Paused")
    audit(page)
    keys.use("The seat of Mei", key="Shift+Tab")
    keys.use("Leave the seat")
    audit(page)
    keys.use("Cancel")
    assert keys.focused() == "Leave the seat"
    keys.press("Escape", "Escape")
    assert keys.focused() == "Table"
    audit(page)


def test_a_visitor_hears_a_refusal_and_a_lost_connection(server, person):
    host = open_table(server, game="dilbert")
    for _ in range(5):
        ok(host.send("POST", "/seats", {"bot": "easy"}))
    visitor = person()
    page = visitor.page
    page.route_web_socket("**/live", lambda socket: socket.close())
    listener = Listener(page)
    page.goto(f"{server.url}t/{host.table}")
    visitor.field("Your name").fill(" ")
    visitor.press("Take over")
    listener.hears("A name is 1 to 32 characters that can be seen.")
    audit(page)
    ok(host.send("POST", "/start"))
    visitor.sees("Round 1")
    visitor.context.set_offline(True)
    listener.hears("Offline.")
    audit(page)
    visitor.context.set_offline(False)
    listener.hears("Back online.")


def test_the_pages_without_a_game_pass_an_audit(server, person):
    reader = person()
    page = reader.page
    host = open_table(server, game="dilbert")
    reader.sit(host).sees("Invite friends")
    for path, shown in {
        "": "Your games",
        "record": "Choose a record",
        "learn/dilbert": "You are Dilbert",
        "t/nowhere": "There is no such table",
        f"t/{host.table}/screen": "Scan to join",
        "rules/dilbert": "The content",
    }.items():
        page.goto(server.url + path)
        reader.sees(shown)
        # One list of cards stands for all, which would take long to check.
        for title in page.locator("summary").filter(has_text=re.compile("People|Tokens")).all():
            title.click()
        audit(page)
    expect(page).to_have_title("Rules · Dilbert: The Board Game · dayjob")

    page.goto(f"{server.url}docs")
    reader.press(page.get_by_text("Answer a prompt."))
    reader.press("Try it out")
    audit(page)
