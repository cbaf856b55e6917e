"""A floor from a player's own box: drawn, kept, sent, and brought to a seat."""

from playwright.sync_api import expect

from tests.support.access import audit
from tests.support.browsers import PHONE
from tests.support.clients import open_table

NAME = "<i>My B1</i>"


def test_a_floor_is_drawn_kept_sent_and_played_on(server, person):
    owner, friend = person(PHONE), person(PHONE)
    page = owner.page

    def tap(*cells):
        for cell in cells:
            spot = page.locator(f".stage-floor :is([data-cell={cell}], [data-spare={cell}])")
            box = spot.first.bounding_box()
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    page.goto(f"{server.url}factory-funner/floors")
    owner.press(owner.link("Draw a floor"))
    tap("a6", "b6", "b7")
    owner.press("Keep this floor")
    owner.sees("It is in 2 separate parts")
    owner.press("Close")
    tap("a7")
    owner.press("Keep this floor")
    owner.field("The floor's name").fill(NAME)
    owner.press("Keep")
    owner.press(owner.link("My floors"))
    owner.sees(NAME)
    audit(page)
    owner.press("Share")
    link = owner.field("The link to this floor").input_value()
    link = server.url + link[link.index("factory-funner") :]

    friend.page.goto(link[:-9])
    friend.sees("This link is incomplete or damaged")
    friend.page.goto(link)
    friend.press("Keep")
    friend.sees(f"It is kept as “{NAME}”")
    friend.press("Play on it")
    (solo,) = friend.seats(server)
    assert len(solo.look()["view"]["position"]["floor"]) == 37

    host = open_table(server)
    friend.sit(host.invite("Bo"))
    friend.field("Floor: Bo").select_option(label=f"“{NAME}”")
    expect(owner.sit(host).field("Floor: Bo")).to_have_value(f"own:{NAME}")
