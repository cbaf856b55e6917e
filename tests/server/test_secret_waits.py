"""Dilbert's pause at a real table: who is asked, who passes, and what others can see."""

import pytest
from msgspec.structs import replace

from dayjob.server.tables.seating import new_head, under_newest_rules
from tests.support.clients import finish, ok, open_table, started
from tests.support.office import jabbing_pack
from tests.support.servers import eventually

PASS, STOP = {"type": "pass"}, {"type": "play", "card": "stop"}
READING_SECONDS = 3
A_WHILE = 300


@pytest.fixture
def timeless(server):
    with server.time_stopped():
        yield server


def table_of_three(server, **options):
    host = open_table(server, game="dilbert", **options)
    seats = [host, host.invite("Ann"), host.invite("Bo")]
    ok(host.send("PATCH", "", {"pack": jabbing_pack()}))
    ok(host.send("POST", "/start"))
    return seats


def jab(seats):
    ok(seats[0].act({"type": "play", "card": "jab", "target": 1}))
    return seats


def shown(seat):
    return {key: value for key, value in seat.look().items() if key != "version"}


def happiness(seat):
    return [each["happiness"] for each in seat.look()["view"]["employees"]]


def test_the_table_passes_for_someone_with_no_answer_once_the_card_has_been_read(timeless):
    host, ann, bo = jab(table_of_three(timeless))
    assert bo.look()["prompt"]["standing"] == PASS
    assert "standing" not in ann.look()["prompt"]
    timeless.step(READING_SECONDS - 0.5)
    ok(host.send("PATCH", "", {"locked": True}))
    assert bo.look()["prompt"]
    timeless.step(1)
    eventually(lambda: bo.look()["prompt"] is None)

    timeless.step(A_WHILE)
    assert happiness(ann) == [0, 0, 0]
    ok(ann.act(STOP))
    assert (happiness(ann), host.look()["prompt"]["kind"]) == ([0, 0, 0], "move")


@pytest.mark.parametrize("options", [{}, {"answer_seconds": 600}], ids=["untimed", "timed"])
def test_nobody_can_see_who_is_still_awaited(timeless, options):
    host, ann, bo = jab(table_of_three(timeless, **options))
    before = [shown(host), shown(host.spectator())]
    ok(bo.act(PASS))
    assert [shown(host), shown(host.spectator())] == before
    for seat, awaited in ((host, []), (bo, []), (ann, [1])):
        with seat.live() as socket:
            for table in (socket.table(), seat.look()):
                assert table["secret_wait"]
                assert [n for n, each in enumerate(table["seats"]) if each["awaited"]] == awaited
                assert table["view"]["pending"]["seats"] == awaited
                assert [n for clock in table["clocks"] for n in clock["seats"]] == (
                    awaited if options else []
                )


def test_the_end_of_the_reading_shows_alike_if_the_table_has_nobody_to_pass_for(timeless):
    host, _, bo = jab(table_of_three(timeless))
    ok(bo.act(PASS))
    version = host.look()["version"]
    timeless.step(READING_SECONDS + 1)
    eventually(lambda: host.look()["version"] == version + 1)


def test_a_clock_that_the_host_has_set_ends_the_pause(timeless):
    host, *_ = jab(table_of_three(timeless, answer_seconds=60))
    timeless.step(61)
    eventually(lambda: happiness(host) == [0, -1, 0])


@pytest.mark.parametrize(("ask", "loss"), [("play", 0), ("never", -1)])
@pytest.mark.parametrize("when", ["before", "during"])
def test_orders_end_the_pause_with_their_player_away(timeless, ask, loss, when):
    seats = host, ann, bo = table_of_three(timeless)
    orders = {"type": "orders", "ask": ask, "card": "stop"}
    if when == "before":
        ok(ann.act(orders))
    jab(seats)
    if when == "during":
        timeless.step(A_WHILE)
        eventually(lambda: bo.look()["prompt"] is None)
        ok(ann.act(orders, prompt="orders"))
    assert host.look()["secret_wait"]
    timeless.step(READING_SECONDS + 1)
    host.asked("move")
    assert happiness(host) == [0, loss, 0]


def test_a_pause_goes_on_after_a_restart(own_server):
    own = own_server(clock={"is_stopped": True})
    host, ann, _ = jab(table_of_three(own))
    ok(ann.act(PASS))
    own.restart()
    eventually(lambda: own.step(READING_SECONDS) or happiness(host) == [0, -1, 0])


def test_alone_with_bots_every_prompt_is_a_real_choice(timeless):
    host = open_table(timeless, game="dilbert")
    for _ in range(3):
        ok(host.send("POST", "/seats", {"bot": "easy"}))
    with host.live() as socket:
        ok(host.send("POST", "/start"))
        finish([host])
        prompts = []
        socket.table(lambda table: prompts.append(table["prompt"]) or table["result"])
    asked = [prompt for prompt in prompts if prompt]
    assert len(asked) > 5
    assert all(len(prompt["actions"]) > 1 and "standing" not in prompt for prompt in asked)

    events = ok(host.spectator().send("GET", "/events"))
    assert [event["number"] for event in events] == list(range(1, len(events) + 1))
    assert events[-1]["kind"] == "end"
    assert ok(host.send("GET", "/events?after=60")) == events[60:]


def test_a_game_with_no_events_says_so(server):
    (seat,) = started(server)
    assert seat.send("GET", "/events").status_code == 404


@pytest.mark.parametrize(("stored", "kept"), [(6, None), (30, 30)])
def test_the_first_rules_default_clock_does_not_pass_to_a_new_game(stored, kept):
    options = {"answer_seconds": stored, "turn_seconds": 60}
    head = replace(new_head([], ""), game="dilbert", rules=1, options=options)
    renewed = under_newest_rules(head)
    assert (renewed.rules, renewed.options["answer_seconds"]) == (2, kept)
    assert renewed.options["turn_seconds"] == 60
