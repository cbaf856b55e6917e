"""Playing at a table: starting, answering prompts, drafts, and clocks that run out."""

from typing import Any

from msgspec.structs import replace

from dayjob.core.chance import Chance
from dayjob.core.errors import Conflict, Unreadable
from dayjob.core.reading import read
from dayjob.server.store.store import Draft, LogRow
from dayjob.server.tables import seating
from dayjob.server.tables.rights import require_host, require_seat
from dayjob.server.tables.table import Table


async def start(table: Table, token_hash: str | None) -> None:
    async with table.lock:
        require_host(table, token_hash)
        head, game = table.head, table.game
        seating.require_waiting(head)
        if len(head.seats) < (fewest := table.seating.fewest):
            raise Conflict("too-few", f"{game.title} needs at least {fewest} players.")
        roles = game.cast(table.seating, [seat.role for seat in head.seats], Chance(head.seed))
        seats = tuple(replace(seat, role=r) for seat, r in zip(head.seats, roles, strict=True))
        await table.commit(
            replace(head, seats=seats, rules=game.rules),
            game.setup(table.options, table.pack, roles),
        )


async def act(
    table: Table,
    token_hash: str | None,
    action_id: str,
    prompt: str,
    given: Any,
    round_trip: float = 0,
) -> None:
    """A person's answer. Sent again with the same id, it succeeds and changes nothing."""
    seat = require_seat(table, token_hash)
    # A latecomer may well count from 1, as the seat's last player did.
    action_id = f"{table.head.seats[seat].key}/{action_id}"
    if action_id in table.answered:
        return
    _require_open(table, seat, prompt)
    action = read(given, table.game.action_shape, "action")

    async def settle() -> None:
        async with table.lock:
            require_seat(table, token_hash)
            if action_id not in table.answered:
                await answer(table, prompt, LogRow(seat, action, action_id=action_id))

    if not table.game.is_race(table.state, action):
        await settle()
        return
    rivals = [other for n, other in enumerate(table.head.seats) if n != seat and n in table.awaited]
    async with table.photo_finish.turn(round_trip, table.presence.slowest_round_trip(rivals)):
        await settle()


async def answer(table: Table, prompt: str, move: LogRow) -> None:
    """Apply and store a seat's move. Needs the lock."""
    assert move.seat is not None
    _require_open(table, move.seat, prompt)
    head = table.head
    if head.paused_at is not None:
        raise Conflict("paused", "The game is paused.")
    if head.seats[move.seat].bot and not move.bot:
        head = seating.set_bot(head, move.seat, None)  # To move is to take one's seat back.
    try:
        state = table.game.apply(table.state, move.seat, move.action)
    except Unreadable as error:
        raise error.within("action") from None
    await table.commit(head, state, [move])


async def keep_draft(table: Table, token_hash: str | None, draft: Draft) -> None:
    async with table.lock:
        seat = require_seat(table, token_hash)
        _require_open(table, seat, draft.prompt)
        await table.store.put_draft(table.id, seat, draft)
        table.drafts[seat] = draft


def current_draft(table: Table, seat: int) -> Any:
    prompt, draft = table.prompt(seat), table.drafts.get(seat)
    return draft.draft if prompt and draft and draft.prompt == prompt.id else None


async def expire_clocks(table: Table) -> None:
    """Turn each deadline that has passed into a log entry."""
    if _overdue(table):
        await table.photo_finish.all_settled()
    async with table.lock:
        while overdue := _overdue(table):
            game, state = table.game, table.state
            timer = next(timer for timer in game.timers(state) if timer.id == overdue)
            drafts = {seat: current_draft(table, seat) for seat in timer.seats}
            action = game.expire(state, timer, drafts)
            await table.commit(table.head, game.apply(state, None, action), [LogRow(None, action)])


def _overdue(table: Table) -> str | None:
    deadlines = table.head.deadlines
    if not deadlines or table.head.paused_at is not None:
        return None
    soonest = min(deadlines, key=deadlines.__getitem__)
    return soonest if deadlines[soonest] <= table.clock.now() else None


def _require_open(table: Table, seat: int, prompt: str) -> None:
    if all(each is None or each.id != prompt for each in (table.prompt(seat), table.aside(seat))):
        raise Conflict("stale-prompt", "The table is not waiting for an answer to that prompt.")
