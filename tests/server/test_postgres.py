"""What only a shared store does: keepers, one time, notices, and outliving its database."""

import asyncio
import json
from contextlib import asynccontextmanager

import asyncpg
import pytest

from dayjob.server.errors import StoreAway
from dayjob.server.store.postgres import commits as postgres_commits
from dayjob.server.store.postgres import connections as postgres_connections
from dayjob.server.store.postgres import schema as postgres_schema
from dayjob.server.store.postgres.connections import OutcomeUnknown
from dayjob.server.store.postgres.schema import MIGRATIONS, prepare
from dayjob.server.store.store import ChatLine, UnusableDatabase
from tests.support.postgres import PASSWORD, sql
from tests.support.proxies import Link
from tests.support.servers import PATIENCE
from tests.support.stores import head, is_stored, opened, rows, until

pytestmark = pytest.mark.anyio

COLUMNS = """SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public' ORDER BY 1, 2"""
WAITING = """SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'"""


@pytest.fixture
async def three(postgres_url):
    async with opened(postgres_url) as a, opened(postgres_url) as b, opened(postgres_url) as c:
        yield a, b, c


@pytest.fixture
async def linked(postgres, postgres_url):
    """A store whose way to the database can be made to lose bytes."""
    with Link(postgres.port) as link:
        async with opened(postgres_url.replace(f":{postgres.port}/", f":{link.port}/")) as store:
            await store.commit(head(), rows(1), None)
            yield store, link


@asynccontextmanager
async def tables_locked(url):
    db = await asyncpg.connect(url)
    await db.execute("BEGIN; SELECT FROM tables FOR UPDATE")
    yield
    await db.close()


async def comes_true(url, query):
    await until(lambda: asyncio.to_thread(sql, url, query))


async def heard(store):
    return await asyncio.wait_for(store.heard.get(), PATIENCE)


async def test_servers_that_start_at_once_migrate_once(postgres_url):
    await asyncio.gather(*(prepare(postgres_url) for _ in range(6)))
    assert sql(postgres_url, "TABLE dayjob_schema") == [(len(MIGRATIONS),)]
    assert sql(postgres_url, "SELECT game_time FROM heartbeat") == [(0,)]


@pytest.mark.parametrize("kind", ["newer dayjob", "another program's", "LATIN1", "syntax error"])
async def test_a_database_that_cannot_be_migrated_is_left_untouched(postgres, kind, monkeypatch):
    url = postgres.new_database("ENCODING LATIN1 TEMPLATE template0" if kind == "LATIN1" else "")
    if kind == "newer dayjob":
        await prepare(url)
        sql(url, "UPDATE dayjob_schema SET version = version + 1")
    elif kind == "another program's":
        sql(url, "CREATE TABLE chat (gossip text)")
    elif kind == "syntax error":
        await prepare(url)
        monkeypatch.setattr(postgres_schema, "MIGRATIONS", (*MIGRATIONS, "DROP TABLE log", "?"))
    before = sql(url, COLUMNS)
    with pytest.raises(UnusableDatabase, match=kind):
        await prepare(url)
    assert sql(url, COLUMNS) == before


async def test_commits_wait_for_the_disk_whatever_the_url_says(postgres_url):
    await prepare(postgres_url)
    sql(postgres_url, "ALTER TABLE log ADD mode text DEFAULT current_setting('synchronous_commit')")
    async with opened(f"{postgres_url}?synchronous_commit=off") as store:
        await store.commit(head(), rows(1), None)
    assert sql(postgres_url, "SELECT mode FROM log") == [("on",)]


async def test_a_table_is_woken_by_the_server_that_changed_it_last(three):
    a, b, _ = three
    for version, (keeper, idler) in enumerate([(a, b), (b, a)], start=1):
        await keeper.commit(head(version=version), [], 5)
        await keeper.beat(0)
        assert (await idler.due(9), await keeper.due(9)) == ([], [("t", 5)])


async def test_each_table_of_a_silent_server_gets_one_heir(three, postgres_url):
    dead, *heirs = three
    tables = [f"t{n:03}" for n in range(200)]
    await asyncio.gather(*(dead.commit(head(table), [], 5) for table in tables))
    sql(postgres_url, "UPDATE servers SET beaten = beaten - interval '3 s'")
    await asyncio.gather(*(heir.beat(0) for heir in heirs))
    shares = await asyncio.gather(*(heir.due(9) for heir in heirs))
    assert sorted(table for share in shares for table, _ in share) == tables
    await dead.beat(0)
    assert await dead.due(9) == []


async def test_a_server_that_closes_hands_over_at_once(postgres_url):
    async with opened(postgres_url) as heir:
        async with opened(postgres_url) as leaving:
            await leaving.commit(head(), [], 5)
            leaving.tell("farewell")
        assert (await heir.due(9), await heard(heir)) == ([("t", 5)], "farewell")


async def test_game_time_is_the_databases_however_many_servers_beat(three, postgres_url):
    read = "SELECT game_time, extract(epoch FROM beaten)::float8 FROM heartbeat"
    assert await three[0].beat(1000) == 0
    [(_, started)] = sql(postgres_url, read)
    times = await asyncio.gather(*(store.beat(1000) for store in three * 5))
    [(game_time, ended)] = sql(postgres_url, read)
    assert len(set(times)) == len(times)
    assert max(times) == game_time == pytest.approx(ended - started, abs=1e-4)


@pytest.mark.parametrize("gap", ["2.5 s", "1 day", "-1 hour"])
async def test_an_outage_or_a_clock_set_back_takes_no_game_time(postgres_url, gap):
    async with opened(postgres_url) as store:
        sql(postgres_url, f"UPDATE heartbeat SET game_time = 7, beaten = now() - interval '{gap}'")
        assert await store.beat(0) == 7
        assert await store.beat(0) > 7


async def test_tables_that_catch_up_together_each_get_their_own_rows(three):
    a, b, _ = three
    for table in "tu":
        await a.commit(head(table), rows(f"{table}1", f"{table}2", f"{table}3"), None)
    asked = [("u", 2), ("missing", 1), ("t", 1), ("u", 1), ("t", 3)]
    found = await asyncio.gather(*(b.load(*each) for each in asked))
    logs = [rows("u3"), None, rows("t2", "t3"), rows("u2", "u3"), []]
    assert [each and each.log for each in found] == logs


async def test_notices_reach_all_the_others_in_order(three):
    a, b, c = three
    notices = ["same", "same", "", " a b ", json.dumps("\0"), *map(str, range(1000))]
    notices += ["工" * 666] * 9  # More than one NOTIFY holds.
    for notice in notices:
        a.tell(notice)
    for listener in b, c:
        assert [await heard(listener) for _ in notices] == notices
    b.tell("reply")
    assert await heard(a) == "reply"


@pytest.mark.parametrize("ending", ["stop", "crash"])
async def test_stores_go_on_when_the_database_is_back(own_postgres, ending):
    url = own_postgres.new_database()
    async with opened(url) as a, opened(url) as b:
        await a.commit(head(), rows(1), None)
        await asyncio.to_thread(getattr(own_postgres, ending))
        line = ChatLine(0, "Mei", False, "hi")
        for ask in a.load("t"), a.beat(0), a.add_chat("t", line, 5), a.commit(head("t", 2), [], 1):
            with pytest.raises(StoreAway, match="Nothing changed") as refusal:
                await ask
            assert PASSWORD not in str(refusal.value)
        a.tell("dropped")
        await asyncio.to_thread(own_postgres.start)
        assert (await heard(a), await heard(b)) == (None, None)
        a.tell("back")
        assert await heard(b) == "back"
        await a.commit(head(version=2), rows(2), None)
        assert (await b.load("t")).log == rows(1, 2)


async def test_a_crash_amid_commits_loses_none_that_was_acknowledged(own_postgres):
    acknowledged = dict.fromkeys("abcdef", 0)

    async def play(store, table):
        while acknowledged[table] < 40:
            version = acknowledged[table] + 1
            try:
                await store.commit(head(table, version), rows(version), None)
                acknowledged[table] = version
            except OutcomeUnknown:
                await heard(store)
                store.heard.put_nowait(None)
                acknowledged[table] = (await store.load(table)).head.version
            except StoreAway:
                await asyncio.sleep(0.02)

    url = own_postgres.new_database()
    async with opened(url) as a, opened(url) as b:
        playing = asyncio.gather(*map(play, [a, b] * 3, acknowledged))
        while min(acknowledged.values()) < 3:
            await asyncio.sleep(0.001)
        await asyncio.to_thread(own_postgres.crash)
        await asyncio.to_thread(own_postgres.start)
        await playing
        for table in acknowledged:
            assert (await a.load(table)).log == rows(*range(1, 41))


async def test_a_commit_whose_answer_is_lost_is_found_to_be_stored(linked, postgres_url):
    store, link = linked
    link.loses = {"down"}
    commits = asyncio.gather(*(is_stored(store.commit(head("t", n), rows(n), 1)) for n in (1, 2)))
    await comes_true(postgres_url, "SELECT FROM tables WHERE version = 2")
    link.mend()
    assert await commits == [False, True]
    assert (await store.load("t")).log == rows(1, 2)


async def test_a_commit_that_was_given_up_cannot_arrive_late(linked, postgres_url):
    store, link = linked
    async with tables_locked(postgres_url):
        commit = asyncio.create_task(store.commit(head(version=2), rows("late"), None))
        await comes_true(postgres_url, WAITING)
        link.mend()
        with pytest.raises(StoreAway, match="Nothing changed"):
            await commit
    await comes_true(postgres_url, f"SELECT WHERE NOT EXISTS ({WAITING})")
    await store.commit(head(version=2), rows(2), None)
    assert (await store.load("t")).log == rows(1, 2)


async def test_a_database_that_hangs_is_away_and_a_commit_is_in_doubt(linked, monkeypatch):
    store, link = linked
    with monkeypatch.context() as patch:
        patch.setattr(postgres_connections, "TIMEOUT_SECONDS", 0.3)
        patch.setattr(postgres_commits, "_SECONDS_TO_FIND_OUT", 0.3)
        link.loses = {"down"}
        with pytest.raises(OutcomeUnknown, match="may have been stored"):
            await store.commit(head(version=2), rows(2), None)
        asked = await asyncio.gather(*(store.load("t") for _ in range(20)), return_exceptions=True)
        assert all("does not answer" in str(refusal) for refusal in asked)
    link.mend()
    assert await heard(store) is None
    assert (await store.load("t")).log == rows(1, 2)


async def test_callers_that_give_up_use_up_no_connections(postgres_url):
    async with opened(postgres_url) as store:
        await store.commit(head(), rows(1), None)
        for turns in range(20):
            loading = asyncio.create_task(store.load("t"))
            for _ in range(turns % 5):
                await asyncio.sleep(0)
            loading.cancel()
            assert (await store.load("t")).log == rows(1)
