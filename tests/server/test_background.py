"""The game clock, the chores and the backend, worked directly and with time under control."""

import asyncio
from types import SimpleNamespace

import pytest

from dayjob.server.backend import Backend
from dayjob.server.background import chores
from dayjob.server.settings import Settings
from dayjob.server.sockets.live import Live
from dayjob.server.store.clock import GameClock
from dayjob.server.store.sqlite.store import SqliteStore
from dayjob.server.tables import hosting, play
from dayjob.server.tables.creating import create_table
from dayjob.server.tables.seating import GameWish
from dayjob.server.tables.tokens import hashed
from dayjob.server.throttle import Throttle
from tests.support.backends import race_for_two, table_for_two
from tests.support.office import CAST, Office
from tests.support.stepped_clock import SteppedClock

pytestmark = pytest.mark.anyio


@pytest.fixture
def wall():
    return SteppedClock(is_stopped=True)


@pytest.fixture
async def backend(tmp_path, wall):
    backend = Backend(SqliteStore(tmp_path / "games.db"), Settings(database="", wall_clock=wall))
    yield backend
    await backend.store.close()


@pytest.mark.parametrize("idle", [2.49, 60])
async def test_a_grab_is_fair_as_the_game_clock_halts_and_after(wall, backend, idle):
    table, tokens = await race_for_two(backend)
    grab = {"type": "grab", "machine": table.prompt(0).actions[0].machine}
    claims = []
    for token, wait, round_trip in (tokens[0], idle, 0), (tokens[1], 0.02, 0.01):
        wall.step(wait)
        claim = play.act(table, token, "grab", "grab-1", grab, lambda trip=round_trip: trip)
        claims.append(asyncio.create_task(claim))
        await asyncio.sleep(0)
    wall.step(1)
    sooner, later = await asyncio.gather(*claims, return_exceptions=True)
    assert (sooner, later and later.code) == (None, "stale-prompt")


async def test_a_bot_thinks_again_when_another_has_made_its_answer_needless(backend, caplog):
    table_id, token = await create_table(backend.tables, GameWish(game="dilbert"), "Mei")
    table, host = await backend.tables.get(table_id), hashed(token)
    for _ in range(2):
        await hosting.add_bot(table, host, "easy")
    await play.start(table, host)
    office = Office(CAST[:3]).give(1, "out-of-office").give(2, "out-of-office")
    listed = []

    async def cancel_if_possible(_think, _game, _rules, _bot, _pack, _view, prompt, _seed):
        listed.append(len(prompt.actions))
        await asyncio.sleep(0)
        return prompt.actions[-1]

    backend._bot_workers.run = cancel_if_possible
    await table.commit(table.head, office.announce("long-lunch").state)
    await asyncio.gather(*backend._bots._playing.values())
    assert (listed[:3], list(table.awaited), caplog.text) == ([2, 2, 1], [0], "")


async def test_a_slow_beat_does_not_jolt_the_shared_clock(wall):
    waits = iter([(0, 0), (0.3, 0), (0, 0), (0, 0.3)])

    async def beat(_):
        before, after = next(waits)
        wall.step(before + after)
        return 100 + wall.monotonic() - after

    game_clock = GameClock(SimpleNamespace(beat=beat), wall)
    for _ in range(4):
        await game_clock.beat()
        assert game_clock.now() == pytest.approx(100 + wall.monotonic())


async def test_a_chore_that_fails_is_logged_and_begun_again(monkeypatch, caplog):
    monkeypatch.setattr(chores, "_SECONDS_AFTER_A_FAULT", 0)
    faults = [KeyError("odd")]

    async def chore():
        if faults:
            raise faults.pop()

    await chores.start_chore(chore)
    assert "KeyError: 'odd'" in caplog.text


async def test_callers_share_one_load_though_the_first_gives_up(backend, monkeypatch):
    table, _ = await table_for_two(backend)
    backend.tables.in_memory.clear()
    load, loads = backend.store.load, []
    monkeypatch.setattr(backend.store, "load", lambda *args: loads.append(args) or load(*args))
    first, *others = (asyncio.create_task(backend.tables.get(table.id)) for _ in range(3))
    await asyncio.sleep(0)
    first.cancel()
    assert await asyncio.gather(*others) == [backend.tables.in_memory[table.id]] * 2
    assert len(loads) == 1


async def test_a_table_stays_in_memory_while_a_change_is_being_stored(backend, wall):
    table, tokens = await table_for_two(backend)
    starting = asyncio.create_task(play.start(table, tokens[0]))
    await asyncio.sleep(0)
    wall.step(1)
    backend.tables._drop_if_idle(table, 0)
    assert backend.tables.in_memory == {table.id: table}
    await starting
    backend.tables._drop_if_idle(table, 0)
    assert backend.tables.in_memory == {}


async def test_a_flood_of_bad_messages_lets_others_have_their_turns(backend):
    table, _ = await table_for_two(backend)
    sent, nothing = [], lambda: None
    transport = SimpleNamespace(pause_reading=nothing, resume_reading=nothing)
    wire = SimpleNamespace(send=sent.append, round_trip=nothing, transport=transport)
    router = SimpleNamespace(backend=backend, throttle=Throttle(backend.settings), tasks=set())
    live = Live(router, wire, table.id, "")
    for message in [b"{}"] + [b"?"] * 100:
        live.hear(message)
    await asyncio.sleep(0)
    assert len(sent) < 5
    await asyncio.gather(*router.tasks)
    assert len(sent) == 101
