"""Hints while building, and the review afterwards."""

import json

from playwright.sync_api import expect

from tests.support.browsers import BUSY, PHONE
from tests.support.clients import advance, finish, ok, started
from tests.support.solo_game import put_machine

SOLVE = "**/factory-funner/solve"


def take(player, step):
    if not player.page.locator("dialog").count():
        player.press("Hint")
    player.press(player.page.locator(f"[data-hint={step}]"))


def solved(server, position):
    return ok(server.http.post("api/games/factory-funner/solve", json=position))


def record_of(seats):
    return ok(seats[0].send("GET", "/record"))


def test_hints_come_in_steps_and_the_result_says_so(server, player):
    (seat,) = started(server)
    page = player.sit(seat).page
    player.press("Hint")
    expect(page.locator("[data-hint=place]")).to_be_disabled()
    expect(page.locator("[data-hint=pipes]")).to_be_disabled()
    take(player, "gain")
    player.sees("The best build gains +4.")
    expect(page.locator("[data-place]")).to_have_count(0)
    take(player, "place")
    place = page.locator("[data-place]").get_attribute("data-place")
    player.press("Put it there")
    assert player.pieces() == [place]
    player.tool("undo")

    page.reload()
    expect(page.locator("[data-place]")).to_have_attribute("data-place", place)
    put_machine(player, "b5", 1)
    own = player.pieces()
    take(player, "build")
    player.sees("This is the best build: +4.")
    assert place in player.pieces()
    player.tool("undo")
    assert player.pieces() == own
    player.tool("redo")
    player.press("Build")
    page.locator("[data-round='2']").wait_for()
    expect(page.locator("[data-place]")).to_have_count(0)

    assert finish([seat])["hinted"] == [0]
    player.sees("Played with hints")
    expect(page.locator(".ledger .hinted")).to_have_count(1)
    log = [entry["action"] for entry in ok(seat.send("GET", "/record"))["log"]]
    assert [each["step"] for each in log if each["type"] == "hint"] == ["gain", "place", "build"]


def test_finishing_the_pipes_keeps_what_costs_nothing_extra(server, person):
    (seat,) = started(server)
    player = person().sit(seat)
    player.sees_verdict("faulty")
    put_machine(player, "d1", 0)
    take(player, "pipes")
    player.sees("No legal build has the machine there")
    player.tool("reset")
    put_machine(player, "b5", 1)
    (machine,) = player.pieces()
    player.tap("c5")
    drawn = player.pieces()
    take(player, "pipes")
    player.sees("The best from this spot: +4. Nothing you drew was removed.")
    player.sees_verdict("legal")
    assert set(drawn) < set(player.pieces())
    take(player, "pipes")
    player.sees("Yours is already the best from this spot")

    player.tool("undo")
    player.drag("b5>b6", "b6", "b7", "c7")
    take(player, "pipes")
    player.sees("The best from this spot: +4. It replaced 2 of your pieces")
    assert machine in player.pieces()
    assert seat.look()["view"]["hints"] == ["pipes"]


def test_a_hint_that_never_came_is_cancelled_and_marks_nobody(server, person):
    (seat,) = started(server)
    player, held = person(PHONE).sit(seat), []
    page = player.page
    page.route(SOLVE, lambda route: held.append(route) or len(held) > 1 or route.fulfill(**BUSY))
    take(player, "gain")
    player.sees("queue for analysis is full")
    player.waits_until(lambda: len(held) == 2)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/solve")):
        player.press("Close")
    assert "hinted" not in finish([seat])


def test_the_review_shows_what_each_round_cost(server, person):
    player = person(PHONE)
    seats = started(server, 2, edition="2021", hints=True)
    advance(seats, "build")
    position = seats[0].look()["view"]["position"]
    best = solved(server, position)
    ok(seats[0].act({"type": "build", "pieces": best["build"]}))
    hints = seats[1].look()["aside"]
    ok(seats[1].act(hints["actions"][0], prompt=hints["id"]))
    finish(seats)
    page = player.sit(seats[0]).page
    player.sees("Used hints: Guest 1")
    player.press("Review the game")
    player.sees("cost the most")
    player.sees("★ The best possible.")

    story = ok(server.http.post("api/games/factory-funner/story", json=record_of(seats)))
    second = solved(server, story["seats"][0]["rounds"][1]["task"]["position"])["gain"]
    bar = page.locator(".loss-chart button").nth(1)
    assert bar.bounding_box()["width"] >= 44
    assert page.locator("[data-side=best] .floor").bounding_box()["x"] >= 8
    player.press(bar)
    # Grabbed and abandoned, so the penalty is lost too.
    player.sees(f"This cost {second + 2}: the best was +{second}.")
    expect(page.locator("[data-side=own] [data-bill=gain]")).to_have_text("−2")
    expect(page.locator("[data-side=best] [data-bill=gain]")).to_have_text(f"+{second}")
    link = page.get_by_role("link", name="Try again from here").get_attribute("href")
    assert link.startswith("factory-funner/board#") and link.endswith(".2021")

    page.get_by_label("Player").select_option(label="Guest 1")
    player.sees("The Last token's 1 is left out")
    expect(page.locator("[data-side=own] [data-bill=gain]")).to_have_text("−1")
    player.press("Back to the result")
    expect(player.button("Review the game")).to_be_focused()


def test_trying_again_opens_the_board_on_that_rounds_position(server, person):
    (seat,) = started(server, floor="B4", edition="2021")
    ok(seat.act(seat.legal_build()))
    position = seat.look()["view"]["position"]
    player = person().sit(seat)
    player.page.locator(".editor [data-round='2']").wait_for()
    before, machine = player.pieces(), player.page.locator(".machine-card h2").inner_text()
    best = solved(server, position)
    ok(seat.act({"type": "build", "pieces": best["build"]}))
    finish([seat])

    player.press("Review the game")
    player.press(player.page.locator(".loss-chart button").nth(1))
    with player.context.expect_page() as opened:
        player.press(player.page.get_by_role("link", name="Try again from here"))
    page = player.page = opened.value
    page.on("pageerror", lambda error: player.errors.append(str(error)))
    expect(page.locator(".machine-card h2")).to_have_text(machine)
    player.sees(f"B4 · money {position['money']}")
    assert before and player.pieces() == before
    with page.expect_request(SOLVE) as asked:
        player.press("Solve")
    assert asked.value.post_data_json["edition"] == "2021"
    player.press("Take this build")
    player.sees_verdict("legal")
    expect(page.locator("[data-bill=gain]")).to_have_text(f"{best['gain']:+}")


def test_a_record_is_reviewed_a_round_at_a_time_and_claims_no_unproven_best(server, person):
    seats = started(server, 2, mode="turns")
    finish(seats)
    player, held = person(), []
    page = player.page
    page.route(SOLVE, lambda route: held.append(route))
    page.goto(server.url)
    player.press(page.get_by_role("link", name="Replay a record"))
    file = {"name": "game.json", "mimeType": "application/json"}
    buffer = json.dumps(record_of(seats)).encode()
    page.locator("input[type=file]").set_input_files({**file, "buffer": buffer})

    def question(number):
        player.waits_until(lambda: len(held) >= number)
        assert len(held) == number
        return held[-1]

    player.press("Review the game")
    player.sees("Working it out")
    question(1).fulfill(**BUSY)
    player.sees("queue for analysis is full")
    answer = solved(server, question(2).request.post_data_json)
    question(2).fulfill(json=answer | {"proven": False})
    question(3)
    player.sees(f"This cost at least {answer['gain']}: the best found was")
    expect(page.locator("[data-side=best] h3")).to_have_text("Best found")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/solve")):
        player.press("Back to the result")
    assert len(held) == 3
