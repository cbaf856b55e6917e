"""Real servers that share one PostgreSQL, with no care for which of them a request goes to."""

import asyncio
import itertools
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import pytest

from dayjob.server.backend import Backend
from dayjob.server.settings import Settings
from dayjob.server.store.postgres.store import PostgresStore
from dayjob.server.tables import play
from tests.support.backends import race_for_two
from tests.support.clients import Seat, advance, finish, ok, open_table, refusal, started
from tests.support.postgres import sql
from tests.support.servers import Server, eventually
from tests.support.stepped_clock import SteppedClock
from tests.support.stores import until

ABANDON = {"type": "abandon"}
QUICK_BOTS = {"bot_reaction": [0, 0], "bot_pause": 0, "rate_limit": False}


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    url = postgres.new_database()

    def start(folder):
        return Server(folder, "--quiet", database=url, seed="18", **QUICK_BOTS)

    with ThreadPoolExecutor(2) as threads:
        servers = list(threads.map(start, [tmp_path_factory.mktemp(name) for name in "ab"]))
    yield servers
    for server in servers:
        server.stop()
        assert server.log.read_text() == ""


def through(server, seat):
    return Seat(server, seat.table, seat.token)


class Balancer:
    """Sends each request to the next server."""

    def __init__(self, servers):
        self._turns = itertools.cycle(servers)

    @property
    def http(self):
        return next(self._turns).http


def change_unannounced(seat, fields):
    """As another server would whose notice is lost."""
    query = """UPDATE tables SET version = version + 1,
        head = head::jsonb || $2::jsonb || jsonb_build_object('version', version + 1)
        WHERE id = $1"""
    sql(seat.server.database, query, seat.table, fields)


def step_game_time(server, seconds):
    sql(server.database, "UPDATE heartbeat SET game_time = game_time + $1", seconds)


def log_of(seat):
    return ok(seat.send("GET", "/record"))["log"]


@pytest.mark.parametrize("game", ["factory-funner", "factory-fun"])
def test_a_game_is_played_with_every_request_going_to_the_other_server(pair, game):
    seats = started(Balancer(pair), 2, game=game, mode="turns")
    result = finish(seats)
    records = [ok(through(server, seats[0]).send("GET", "/record")) for server in pair]
    assert records[0] == records[1] and records[0]["result"] == result


def test_moves_chat_drafts_and_company_reach_the_other_server(pair):
    here, there = started(pair[0], 2, mode="turns")
    there = through(pair[1], there)
    with there.live() as far, here.spectator().live():
        far.table(lambda table: table["spectators"] == 1 and table["seats"][0]["online"])
        version = ok(here.act(here.look()["prompt"]["actions"][0]))["version"]
        far.table(lambda table: table["version"] == version)
        ok(here.keep_draft({"half": "made"}))
        assert through(pair[1], here).look()["draft"] == {"half": "made"}
        for seat in here, there, here:
            ok(seat.send("POST", "/chat", {"text": "hello"}))
        far.table(lambda table: table["chat_lines"] == 3)
    assert [line["number"] for line in ok(there.send("GET", "/chat"))] == [1, 2, 3]
    eventually(lambda: there.look()["spectators"] == 0)


def test_moves_made_at_once_through_both_servers_all_count(pair):
    seats = [through(pair[n % 2], seat) for n, seat in enumerate(started(pair[0], 6))]
    moves = [seat.move({"type": "ready"}) for seat in seats]
    with ThreadPoolExecutor(6) as threads:
        answers = threads.map(lambda seat, move: seat.send("POST", "/actions", move), seats, moves)
    assert [answer.status_code for answer in answers] == [200] * 6
    again = ok(through(pair[1], seats[0]).send("POST", "/actions", moves[0]))
    assert (again["view"]["phase"], again["version"]) == ("grab", 13)


@asynccontextmanager
async def backend_on(url, clock):
    """Its game time is the clock's, and not the database's."""

    async def beat(_):
        return clock.monotonic()

    store = PostgresStore(url)
    store.beat = beat
    async with (backend := Backend(store, Settings(database="", wall_clock=clock))).running():
        yield backend


class FarSocket:
    def __init__(self, token_hash):
        self.token_hash = token_hash

    def round_trip(self):
        return 0.28

    def send(self, text):
        pass


@pytest.mark.anyio
@pytest.mark.parametrize("far_is_sooner_by", [0.01, -0.01])
async def test_across_two_servers_the_sooner_reaction_wins(postgres_url, far_is_sooner_by):
    clock = SteppedClock(is_stopped=True)
    async with backend_on(postgres_url, clock) as one, backend_on(postgres_url, clock) as other:
        here, tokens = await race_for_two(one)
        there = await other.tables.get(here.id)
        here.presence.join(far := FarSocket(tokens[0]))
        here.announce()
        await until(lambda: there.presence.slowest_round_trip(there.head.seats))

        grab = {"type": "grab", "machine": here.prompt(0).actions[0].machine}
        claims = [asyncio.create_task(play.act(there, tokens[1], "grab", "grab-1", grab))]
        await until(lambda: here.photo_finish._claims)
        clock.step(far.round_trip() - far_is_sooner_by)
        claim = play.act(here, tokens[0], "grab", "grab-1", grab, far.round_trip)
        claims.append(asyncio.create_task(claim))
        await until(lambda: len(there.photo_finish._claims) == 2 or claims[1].done())
        clock.step(0.1)
        refusals = await asyncio.gather(*claims, return_exceptions=True)
    loser = 0 if far_is_sooner_by > 0 else 1
    assert (refusals[1 - loser], refusals[loser].code) == (None, "stale-prompt")


def test_a_clock_fires_once_and_finds_a_draft_kept_at_the_other_server(pair):
    (seat,) = started(pair[0], build_seconds=600, edition="2021")
    twin = through(pair[1], seat)
    with seat.live(), twin.live() as live:
        ok(twin.keep_draft(build := twin.legal_build()))
        step_game_time(pair[0], 600)
        table = live.table(lambda table: table["round"] == 2)
    assert table["view"]["players"][0]["pieces"] == build["pieces"]
    finish([seat])
    assert [entry["action"].get("timer") for entry in log_of(seat)].count("build-1") == 1


def test_a_bot_moves_once_for_each_prompt(pair):
    host = open_table(Balancer(pair), mode="turns")
    ok(host.send("POST", "/seats", {"bot": "random"}))
    with through(pair[0], host).live(), through(pair[1], host).live():
        ok(host.send("POST", "/start"))
        finish([host])
    assert len([entry for entry in log_of(host) if entry.get("bot")]) == 2 * 8


def test_when_a_server_dies_the_other_runs_its_clocks_and_bots(own_server, postgres_url):
    doomed, heir = (own_server(database=postgres_url, **QUICK_BOTS) for _ in range(2))
    (timed,) = started(doomed, build_seconds=600)
    host = open_table(doomed, mode="turns")
    ok(host.send("POST", "/seats", {"bot": "random"}))
    ok(host.send("POST", "/start"))
    move = host.move(host.look()["prompt"]["actions"][0])
    ok(host.send("POST", "/actions", move))
    doomed.kill()
    sql(postgres_url, "UPDATE servers SET beaten = beaten - interval '3 s'")
    step_game_time(heir, 600)

    host, timed = through(heir, host), through(heir, timed)
    assert ok(host.send("POST", "/actions", move))["prompt"]["kind"] == "build"
    eventually(lambda: host.look()["view"]["players"][1]["ledger"] and timed.look()["round"] > 1)
    finish([host])
    assert len([entry for entry in log_of(host) if entry["seat"] == 0]) == 2 * 8


def test_a_crash_of_postgresql_loses_nothing_and_play_goes_on(own_server, own_postgres):
    url = own_postgres.new_database()
    first, second = own_server(database=url), own_server(database=url)
    seats = started(first, 2, build_seconds=600)
    advance(seats, "build")
    ok(seats[0].act(build := seats[0].legal_build()))
    move = seats[1].move(ABANDON)
    with through(second, seats[0]).live() as live:
        live.table()
        own_postgres.crash()
        assert refusal(seats[1].send("POST", "/actions", move)) == (503, "store-away")
        assert refusal(second.http.get("healthz")) == (503, "store-away")
        own_postgres.start()
        eventually(lambda: seats[1].send("POST", "/actions", move).status_code == 200)
        table = live.table(lambda table: table["round"] == 2)
    assert table["view"]["players"][0]["pieces"] == build["pieces"]


def test_a_move_is_not_refused_for_what_another_server_has_since_undone(pair):
    (seat,) = started(pair[0])
    ok(seat.send("PATCH", "", {"paused": True}))
    move = seat.move(ABANDON)
    with seat.live() as live:
        live.table()
        change_unannounced(seat, '{"paused_at": null}')
        live.send(move)
        assert live.receipt() == {"id": move["id"]}


def test_a_table_that_a_newer_server_made_unreadable_stops_no_other(own_server, postgres_url):
    server = own_server(database=postgres_url)
    spoilt, sound = open_table(server), open_table(server)
    with spoilt.live() as lost, sound.live() as live:
        lost.table(), live.table()
        change_unannounced(spoilt, '{"options": {"mode": "yet to be invented"}}')
        assert lost.receipt()["error"]["code"] == "damaged-table"
        change_unannounced(sound, '{"options": {"mode": "turns"}}')
        assert live.table(lambda table: table["version"] == 2)["options"] == {"mode": "turns"}
    assert server.log.read_text().count("cannot be loaded") == 1


def test_chat_arrives_although_either_server_lost_its_notices(pair):
    seat = open_table(pair[0])
    cut_the_older = """SELECT pg_terminate_backend((array_agg(pid ORDER BY backend_start))[1])
        FROM pg_stat_activity
        WHERE datname = current_database() AND query ~ '^(SELECT pg_notify|LISTEN)'
        HAVING count(*) = 2"""
    with through(pair[1], seat).live() as live:
        live.table()
        for lines in 1, 2:
            eventually(lambda: sql(pair[0].database, cut_the_older))
            ok(seat.send("POST", "/chat", {"text": "hello"}))
            assert live.table(lambda table, n=lines: table["chat_lines"] == n)
