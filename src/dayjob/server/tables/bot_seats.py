"""Makes the moves of the seats that bots hold."""

import asyncio
import logging
import random
import time
from typing import Any

from dayjob.core.errors import Conflict
from dayjob.core.game import Prompt
from dayjob.core.registry import find_game
from dayjob.server.errors import StoreAway, TooMany
from dayjob.server.store.store import LogRow
from dayjob.server.tables.play import answer
from dayjob.server.tables.table import Table
from dayjob.server.workers import Workers

log = logging.getLogger("dayjob")


class BotSeats:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._playing: dict[tuple[str, int], asyncio.Task[None]] = {}

    def nudge(self, table: Table) -> None:
        for seat in range(len(table.head.seats)):
            key = (table.id, seat)
            if key not in self._playing and _bot_prompt(table, seat):
                self._playing[key] = asyncio.create_task(self._play(table, seat))

    async def close(self) -> None:
        tasks = list(self._playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, table: Table, seat: int) -> None:
        try:
            while prompt := _bot_prompt(table, seat):
                table.presence.visit()
                if any(table.game.is_race(table.state, action) for action in prompt.actions):
                    await _give_people_a_chance(table)
                await self._move(table, seat)
        except (StoreAway, TooMany):
            pass  # The table's alarm is still set, so the hall will nudge again.
        except Exception:
            log.exception("A bot at table %s… cannot move", table.id[:6])
        finally:
            del self._playing[table.id, seat]

    async def _move(self, table: Table, seat: int) -> None:
        prompt, bot = _bot_prompt(table, seat), table.head.seats[seat].bot
        if prompt is None or bot is None:
            return
        view = table.game.view(table.state, seat)
        try:
            action = await self._workers.run(_think, table.head.game, bot, view, prompt)
            await _submit(table, prompt, LogRow(seat, action, bot))
        except (StoreAway, TooMany):
            raise
        except Exception:
            # A faulty bot must not stall the game, and any listed action is legal.
            log.exception("The bot %s failed, and makes a listed move instead", bot)
            await _submit(table, prompt, LogRow(seat, prompt.actions[0], bot))


def _think(game: str, bot: str, view: Any, prompt: Prompt) -> Any:
    return find_game(game).bots[bot](view, prompt, random.Random())


async def _submit(table: Table, prompt: Prompt, move: LogRow) -> None:
    assert move.seat is not None
    await table.photo_finish.all_settled()
    async with table.lock:
        if _bot_prompt(table, move.seat):
            try:
                await answer(table, prompt.id, move)
            except Conflict:
                return  # The table moved on while the bot thought.


def _bot_prompt(table: Table, seat: int) -> Prompt | None:
    running = table.head.status == "playing" and table.head.paused_at is None
    return table.prompt(seat) if running and table.head.seats[seat].bot else None


async def _give_people_a_chance(table: Table) -> None:
    half_of_clocks = [(due - table.clock.now()) / 2 for due in table.head.deadlines.values()]
    until = time.monotonic() + min([random.uniform(*table.settings.bot_reaction), *half_of_clocks])
    while time.monotonic() < until and any(
        not seat.bot and table.prompt(n) for n, seat in enumerate(table.head.seats)
    ):
        await asyncio.sleep(0.1)
