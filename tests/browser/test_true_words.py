"""The page says only what is so."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browsers import MADE_UP_HOST, PHONE
from tests.support.clients import Seat, advance, finish, ok, started
from tests.support.solo_game import draw_round
from tests.support.stepped_clock import START

BOARD = "factory-funner/board"


def root(server):
    return f"http://{MADE_UP_HOST}:{server.port}/"


def deal_link(player):
    player.press("Send this deal to a friend")
    return player.page.get_by_label("The link to this deal").input_value()


def test_a_late_verdict_is_no_fault(server, person):
    (seat,) = started(server)
    player = person().sit(seat)
    player.sees_verdict("faulty")
    player.page.route("**/inspect", lambda route: route.abort())
    draw_round(player, 1)
    player.tap("g1")
    player.sees("Checking the build")
    assert player.text("not allowed").count() == 0


def test_a_board_that_is_shared_without_a_machine_opens_without_one(server, person):
    owner, friend = person(), person(PHONE)
    owner.page.goto(root(server) + BOARD)
    owner.press("Share")
    friend.page.goto(owner.field("Link").input_value() + "。")
    expect(friend.button("Choose the machine to add")).to_be_visible()


@pytest.mark.parametrize(("pieces", "is_faulty"), [("e2S2e3S3c3R0", False), ("e2S2e3S3", True)])
def test_solving_says_when_it_mends_the_set_up_too(server, person, pieces, is_faulty):
    player = person()
    player.page.goto(f"{server.url}{BOARD}#1.A1.9.3.d3M230{pieces}...classic")
    player.press("Solve")
    player.press("For this round")
    player.sees("That is proven.")
    expect(player.text("The set-up itself has faults")).to_have_count(int(is_faulty))


def test_a_deal_link_knows_its_sender_and_a_reply_is_compared(server, person):
    (seat,) = started(server)
    finish([seat])
    sender, friend = person().sit(seat, root(server)), person(PHONE)
    sent = deal_link(sender)
    sender.page.goto(sent)
    sender.sees("The deal that you sent")
    assert sender.text("Your friend").count() == 0

    friend.page.goto(sent + ").")
    friend.press("Play this deal")
    draw_round(friend, 1)
    friend.press("Build")
    friend.sees("Round 2/8")
    finish(friend.seats(server))
    sender.page.goto(deal_link(friend))
    sender.sees("you trail by 4")


def test_a_daily_link_leads_to_the_daily_only_on_its_own_server(server, own_server, person):
    other = own_server(seed="another")
    opened = ok(other.http.post("api/daily/factory-funner", json={"name": "Mei"}))
    finish([seat := Seat(other, opened["table"], opened["token"])])
    sender, friend = person().sit(seat, root(other)), person()
    assert sender.link("Leaderboard").get_attribute("href").endswith(f"?day={opened['day']}")
    friend.page.goto(deal_link(sender).replace(root(other), root(server)))
    expect(friend.button("Play this deal")).to_be_visible()


def test_the_day_of_a_leaderboard_is_in_its_address(server, person):
    day = START.date() - timedelta(days=3)
    player = person()
    player.page.goto(f"{server.url}factory-funner/daily?day={day}")
    player.sees("This day is over.")
    player.press("The day before")
    expect(player.page).to_have_url(re.compile(f"day={day - timedelta(days=1)}$"))


def test_a_page_from_before_an_upgrade_loads_itself_anew(server, person):
    player = person()
    player.open_game(server.url)
    player.page.route("**/PuzzlesPage-*.js", lambda route: route.fulfill(status=404), times=1)
    player.press(player.link("Puzzles"))
    expect(player.page.get_by_role("heading", name="Puzzles")).to_be_visible()


def test_no_text_is_offered_to_the_browsers_translator(server, person):
    (seat,) = started(server, build_seconds=600)
    clock = person().sit(seat).page.get_by_role("timer")
    assert clock.evaluate("clock => clock.translate") is False


def test_a_clock_that_ran_out_and_a_closed_tab_are_named(server, person):
    (late,) = started(server, build_seconds=600)
    player = person().sit(late)
    player.sees("Round 1/8")
    server.step(600)
    player.sees(re.compile("Time ran out. Abandoned|out of time"))

    seats = started(server, 2)
    advance(seats, "build")
    rival = person().sit(seats[1])
    rival.sees_verdict("faulty")
    expect(player.sit(seats[0]).page.locator(".rivals")).to_contain_text("building")
    rival.page.close()
    expect(player.page.locator(".rivals")).to_contain_text("away")


def test_hints_need_nothing_that_an_older_iphone_lacks(server, person):
    (seat,) = started(server)
    player = person(PHONE, advice=True)
    player.page.add_init_script("delete AbortSignal.any; delete AbortSignal.timeout")
    draw_round(player.sit(seat), 1)
    player.press("Build")
    expect(player.page.locator("[data-appraisal]")).to_be_visible()


def test_the_result_says_who_played(server, person):
    host, absent = started(server, 2)
    ok(absent.send("PATCH", "/seats/1", {"bot": "greedy"}))
    finish([host])
    player = person(PHONE).sit(host)
    player.sees("Guest 1 (bot) wins")
    player.sees(re.compile(r"A bot made (\d+) of the \1 moves of Guest 1"))
    player.sees("Round 1: A bot stands in for Guest 1.")
