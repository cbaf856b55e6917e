"""The daily deal, deal links, the ladder and games against bots, on plain http."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browsers import BUSY, MADE_UP_HOST, PAR, PHONE
from tests.support.clients import Seat, finish, ok, started
from tests.support.dailies import DAILY, machines_of, open_daily, plant_scores


def root(server):
    return f"http://{MADE_UP_HOST}:{server.port}/"


def link(player, name):
    return player.link(name)


def abandon(player, number):
    player.page.locator(f".editor [data-round='{number}']").wait_for()
    player.press("Abandon")
    player.press("Abandon")


def test_one_try_at_the_daily_from_the_games_page_to_the_board(own_server, person):
    server, player = own_server(daily_par=True), person()
    page = player.page
    rival = open_daily(server, "<b>Bo</b>")
    ok(rival.act(rival.legal_build()))
    finish([rival])
    yesterday = date.fromisoformat(rival.look()["daily"]) - timedelta(days=1)
    plant_scores(server, yesterday.isoformat(), {"Early bird": 47})

    player.open_game(root(server))
    player.press(link(player, "Daily deal"))
    player.sees("<b>Bo</b>")
    page.get_by_label("Your name").fill("Mei")
    player.press("Play today's deal")
    abandon(player, 1)
    page.locator(".editor [data-round='2']").wait_for()

    page.goto(f"{root(server)}factory-funner/daily")
    player.press(link(player, "Go on with round 2"))
    (seat,) = player.seats(server)
    for _ in range(2, 8):
        seat.answer()
    abandon(player, 8)
    own = page.locator(".leaderboard .is-shown")
    expect(own).to_contain_text("Mei")
    expect(player.text("bot scores")).to_be_visible()
    behind = ok(server.http.get(DAILY))["par"]["score"] - 1
    expect(own.locator("td").last).to_have_text(f"−{behind}")
    assert machines_of(seat) == machines_of(rival)

    player.press("Send this deal to a friend")
    page.goto(page.get_by_label("The link to this deal").input_value())
    player.press(link(player, "It is today's daily deal"))
    expect(link(player, "You scored 1")).to_be_visible()
    expect(player.button("Play today's deal")).to_have_count(0)
    player.sees("2 players have finished")
    assert page.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")
    player.press("The day before")
    player.sees("Early bird")
    expect(player.button("Play today's deal")).to_have_count(0)


def test_a_link_gives_a_friend_the_same_deal_and_the_score_to_beat(server, person):
    (seat,) = started(server, floor="A3", edition="2021")
    finish([seat])
    sender, friend = person(), person(PHONE)
    sender.sit(seat, root(server)).press("Send this deal to a friend")
    sender.press("Copy")
    sender.sees("Copied.")
    sent = sender.page.get_by_label("The link to this deal").input_value()

    friend.page.goto(sent[:-2])
    friend.sees("incomplete or damaged")
    friend.page.goto(sent)
    friend.sees("Your friend scored 10. Can you beat it?")
    friend.press("Play this deal")
    again = friend.seats(server)[0]
    options = again.look()["options"]
    assert (options["floor"], options["edition"]) == ("A3", "2021")
    assert options["deal"] == machines_of(seat)
    finish([again])
    friend.sees("Your friend scored 10: a tie.")
    friend.sees("A known deal does not count")
    friend.press("Play another deal")
    friend.sees("Round 1/8")
    options = friend.seats(server)[0].look()["options"]
    assert (options["floor"], options["edition"], options["deal"]) == ("A3", "2021", None)


def test_a_full_queue_says_so_and_then_the_lines_can_be_stepped_through(own_server, person):
    server = own_server(daily_par=True)
    seat = open_daily(server)
    finish([seat])
    player = person(PHONE, par=True)
    page = player.page
    page.route(PAR, lambda route: route.fulfill(**BUSY))
    player.sit(seat, root(server)).sees("The server is busy")
    with page.expect_response(lambda r: r.url.endswith("/par") and r.ok) as asked:
        page.unroute(PAR)
    par = asked.value.json()
    assert asked.value.request.post_data_json["deal"] == machines_of(seat)
    for name in ("hard", "best"):
        expect(page.locator(f"[data-par={name}]")).to_have_text(str(par[name]["score"]))

    player.press(page.locator("[data-par=best]"))
    for _ in range(7):
        player.press("Next round")
    expect(page.locator("dialog output")).to_contain_text(str(par["best"]["score"]))
    builds = [each["build"] for each in par["best"]["rounds"] if each["build"]]
    assert len(player.pieces("dialog")) == len(builds[-1])
    player.press("You 1")
    expect(page.locator("dialog [data-piece]")).to_have_count(0)
    page.keyboard.press("Escape")

    # The leaderboard works out the same score by itself.
    sentence = f"The hard bot scores {par['hard']['score']} on this deal."
    board = page.locator(".leaderboard")
    expect(board).to_contain_text(sentence)
    player.press(link(player, "Leaderboard"))
    expect(link(player, "You scored 1")).to_be_visible()
    expect(board).to_contain_text(sentence)


@pytest.mark.parametrize(("label", "mode"), [("Race", "speed"), ("No speed", "turns")])
def test_a_game_against_bots_starts_from_the_games_page(server, person, label, mode):
    player = person(PHONE)
    page = player.page
    player.open_game(root(server))
    player.field("Floor").select_option(label="B6")
    player.press(player.link("Against bots"))
    page.get_by_label("Mode").select_option(label=label)
    page.get_by_label("Bots", exact=True).select_option(label="3")
    expect(page.locator("[data-bot=hard]").get_by_label("Strength 5 of 5")).to_be_visible()
    player.press(page.locator("[data-bot=random]"))
    expect(page.locator(".rivals > button")).to_have_count(3)
    table = Seat(server, page.url.rpartition("/")[2]).look()
    assert [seat.get("bot") for seat in table["seats"]] == [None, *["random"] * 3]
    assert (table["options"]["floor"], table["options"]["mode"]) == ("B6", mode)


def test_leaving_the_ending_hangs_up_on_the_search(server, person):
    (seat,) = started(server)
    finish([seat])
    player = person(par=True)
    page = player.page
    page.route(PAR, lambda route: None)
    with page.expect_request(PAR):
        player.sit(seat, root(server)).sees("Working it out")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/par")):
        player.press(link(player, "dayjob"))


def test_the_ladder_moves_once_for_ones_own_game_on_ones_rung(server, person, tmp_path):
    player = person()
    page = player.page
    page.goto(root(server))
    page.evaluate("""localStorage["dayjob/factory-ladder"] = '{"rung": "B2", "highest": "B2"}'""")
    (early,) = started(server, floor="B1")
    finish([early])
    player.sit(early, root(server)).sees("Not for the ladder: your rung was B2")

    player.press(link(player, "Solo ladder"))
    player.press("Play floor B2")
    finish([player.seats(server)[0]])
    player.sees("Down the ladder to B1")
    page.reload()
    player.sees("Down the ladder to B1")
    player.press("Play floor B1")
    player.sees("Round 1/8")
    assert player.seats(server)[0].look()["options"]["floor"] == "B1"

    # Neither that earlier game on B1 nor its record counts now.
    player.sit(early, root(server)).sees("Not for the ladder")
    (saved := tmp_path / "record.json").write_text(early.send("GET", "/record").text)
    page.goto(f"{root(server)}record")
    page.get_by_label("Replay a record").set_input_files(saved)
    player.sees("Send this deal to a friend")
    page.goto(f"{root(server)}factory-funner/ladder")
    expect(page.locator(".rungs [aria-current] b")).to_have_text("B1")
