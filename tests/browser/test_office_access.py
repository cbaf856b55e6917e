"""Dilbert by keyboard alone, as a screen reader tells it, and on small screens."""

import re

from playwright.sync_api import expect

from tests.support.access import Keyboard, Listener, audit
from tests.support.clients import Seat, ok, open_table
from tests.support.office import own_pack
from tests.support.servers import eventually

BACK = "Shift+Tab"
PLACE = re.compile(r"\. \d+ steps?|Here: .*you")
MOST_KEYS_A_DECISION = 12


def next_task(page, own, guest):
    """Wait for a decision, and give its kind; or else for the end. The guest does the least."""
    script = """document.querySelector(".chart")
        ? "end" : document.querySelector(".desk")?.dataset.task"""

    def look():
        guest.answer()
        own.hurry()
        return page.evaluate(script)

    return eventually(look)


def is_on_the_plan(page):
    return page.evaluate("'place' in document.activeElement.dataset")


def play_a_memo(keys):
    keys.tab_to("Memos", most=6)
    keys.press("Tab", "Enter")
    while keys.page.locator("dialog").count():
        keys.press("Tab")
        if keys.focused() == "Close":
            keys.press("Tab")
        keys.press("Enter")


def walk(keys):
    """Go to the next lit room."""
    if not is_on_the_plan(keys.page):
        keys.tab_to(PLACE, most=8, key=BACK)
    keys.press("PageDown")
    assert PLACE.search(keys.focused())
    keys.press("Enter", "Enter")


def test_a_game_is_finished_by_keyboard_alone(server, person):
    mei = person()
    page = mei.page
    keys, listener = Keyboard(page), Listener(page)
    page.goto(f"{server.url}dilbert")
    keys.use("Play with friends")
    keys.type("Mei")
    keys.press("Enter")
    expect(page.locator(".lobby h1")).to_be_focused()
    guest = Seat(server, page.url.rpartition("/")[2]).invite("Ann")
    keys.use("Add a bot")
    expect(page.locator("[data-bot=easy]")).to_be_visible()
    keys.use(re.compile("^easy", re.IGNORECASE))
    listener.hears("At the table: Mei, Ann, Bot A.")
    keys.use("Start with 3 players", most=15)
    listener.hears("Your turn. You draw “")
    # Or the bot's answer could end a pause between two of our keys.
    keys.use("Speed and sound", most=20)
    keys.tab_to("With any answer card")
    keys.press("End", "Escape")
    keys.tab_to("Your move", most=20, key=BACK)

    made, (own,) = [], mei.seats(server)
    while (task := next_task(page, own, guest)) != "end":
        keys.sees_focus()
        before = keys.presses
        if task == "move" and "memo" not in made:
            play_a_memo(keys)
            task = "memo"
        elif task == "move":
            walk(keys)
        else:
            # Beside a recap, the hand is in its own pane.
            pane = "Memos" if page.locator(".opening").count() else "Your move"
            is_ahead = pane == "Memos" or is_on_the_plan(page)
            keys.tab_to(pane, most=8, key="Tab" if is_ahead else BACK)
            keys.press("Tab", "Enter")
            if task == "discard":
                keys.use("Discard it", most=2)
        assert keys.presses - before <= MOST_KEYS_A_DECISION
        made.append(task)
    assert {"memo", "move", "sign"} <= set(made)

    assert re.fullmatch(r"\w+ \((Mei|Ann|easy bot)\) wins", keys.focused())
    listener.hears(keys.focused())
    expect(page.get_by_role("rowheader", name="(easy bot)")).to_be_visible()
    told = " ".join(listener.heard)
    for news in ("'s turn", " goes to ", "You play “", ", a roll of ", "The Boss moves 3 down"):
        assert news in told
    audit(page)
    keys.use("Previous turn")
    listener.hears(re.compile("^[A-Z][a-z]+'s turn"))


def table_with_every_decision(server):
    """Its one memo asks a question, puts someone on a project, and overfills the hand."""
    pack = own_pack()
    effects = [
        {"do": "ask", "who": "you", "question": "are you sitting comfortably?"},
        {"do": "assign", "who": "target"},
        *[{"do": "draw"}] * 3,
    ]
    for room in pack["rooms"]:
        room.pop("table", None)
    pack["memos"] = [
        {"id": "all", "name": "Everything", "effects": effects, "copies": 10},
        *(
            {"id": f"no-{n}", "name": "Never", "when": "any-memo", "effects": [{"do": "cancel"}]}
            for n in range(10)
        ),
    ]
    host = open_table(server, game="dilbert", turn_seconds=600)
    guests = [host.invite(name) for name in ("Ann", "Wolfeschlegelsteinhausenberger")]
    ok(host.send("PATCH", "", {"pack": pack}))
    ok(host.send("POST", "/start"))
    return host, guests


def test_every_decision_is_announced_and_fits_small_screens(server, person):
    host, guests = table_with_every_decision(server)
    page = person().sit(host).page
    keys, listener = Keyboard(page), Listener(page)

    def guests_pass_until(kind):
        def is_asked():
            for guest in guests:
                if guest.hurry() == "answer":
                    guest.answer()
            return host.hurry() == kind

        eventually(is_asked)
        expect(page.locator(".desk")).to_have_attribute("data-task", kind)

    guests_pass_until("move")
    keys.use(re.compile("^Everything"), most=14)
    keys.press("Tab")
    audit(page)
    keys.press("Enter")
    assert keys.focused() == "On whom?"
    audit(page)
    keys.press("Tab", "Tab", "Enter")

    guests_pass_until("ask")
    listener.hears("Everything, on your honour: are you sitting comfortably?")
    audit(page)
    keys.use("Yes")
    guests_pass_until("discard")
    listener.hears("You may hold five memos")
    audit(page)
    keys.tab_to("Your move", key=BACK)
    keys.press("Tab", "Enter")
    keys.use("Discard it", most=2)

    guests_pass_until("move")
    keys.tab_to(PLACE, key=BACK)
    assert keys.focused().startswith("Engineering. Here: you, ")
    keys.press("ArrowLeft")
    assert keys.focused() == "Hallway c5. 2 steps"
    keys.press("ArrowUp", "ArrowUp", "ArrowRight", "Home")
    keys.tab_to(re.compile(r"\d steps?\. Your project needs its signature"), key="PageDown")
    keys.press("Enter")
    listener.hears(
        re.compile(r"^Legal 4 steps. Press again to confirm. Signature: Legal. \w+ project")
    )
    audit(page)
    keys.press("Enter")
    guests_pass_until("sign")
    listener.hears("Which project gets the signature of Legal?")
    audit(page)
    keys.use("Sign nothing")

    # The first guest is in the restroom, where no memo can be played.
    guests[0].asked("move")
    guests[0].answer()
    actions = guests[1].asked("move")["prompt"]["actions"]
    ok(guests[1].act(next(action for action in actions if action["type"] == "play")))
    listener.hears("plays “Everything”")
    listener.hears("You can answer this.")
    audit(page)
    keys.use(re.compile("^Play “Never”"), most=9)
    listener.hears("You stop “Everything”")

    for name in ("People", "Log"):
        keys.use(name, most=20, key=BACK if name == "People" else "Tab")
        audit(page)
        keys.press("Escape")
    keys.tab_to(PLACE, most=20, key=BACK)
    keys.press("PageDown", "Enter")
    audit(page)
