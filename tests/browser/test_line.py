"""In LINE's own browser, which hands over any link that has `openExternalBrowser=1`."""

from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.clients import started

LINE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Mobile/15E148 Safari Line/14.21.0"


def test_a_link_from_an_address_bar_asks_for_the_phones_browser(server, person):
    page = person(PHONE, user_agent=LINE).page
    page.goto(f"{server.url}rules/dilbert?a=b#c", wait_until="commit")
    expect(page).to_have_url(f"{server.url}rules/dilbert?a=b&openExternalBrowser=1#c")


def test_a_seat_that_is_taken_there_stays_and_is_offered_a_way_out(server, person):
    (seat,) = started(server)
    player = person(PHONE, user_agent=LINE)
    address = f"{server.url}t/{seat.table}"
    player.page.goto(f"{address}?openExternalBrowser=1#seat={seat.token}")
    player.sees("Round 1/8")
    player.page.reload()
    player.sees("Your seat is in LINE's own browser.")
    assert player.page.url == address
    player.press("Private link")
    assert player.page.get_by_label("Private link").input_value().endswith(f"#seat={seat.token}")
