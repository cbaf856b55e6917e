"""From what the store holds of a table to the state of its game, by replaying the log."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from dayjob.core.errors import Refusal, Unreadable
from dayjob.core.record import FORMAT, Entry, Record, RecordSeat, final_state, played_on
from dayjob.server.errors import DamagedTable, NotFound, StoreAway
from dayjob.server.store.store import Damaged, StoredTable
from dayjob.server.tables.context import TableContext
from dayjob.server.tables.seating import game_at

log = logging.getLogger("dayjob")


class Held(Struct, frozen=True):
    """What is in memory already, and need not be replayed."""

    version: int
    state: Any
    log_size: int


class Loaded(Struct, frozen=True):
    stored: StoredTable
    is_whole: bool
    """Whether the stored log is all of it, or only what follows the part that is held."""
    pack: Any
    state: Any


async def load_table(context: TableContext, table_id: str, held: Held | None) -> Loaded:
    with noticing_damage(table_id):
        stored = await context.store.load(table_id, held.log_size if held else 0)
        if stored is None:
            raise NotFound("no-table", "There is no such table on this server.")
        if held and stored.head.version < held.version:
            return await load_table(context, table_id, None)  # A backup has been restored.
        game = game_at(stored.head)
        pack = await context.packs.get(game, stored.head.pack)
        if stored.head.status == "waiting":
            state = None
        elif held:
            state = played_on(game, held.state, record_of(stored))
        else:
            state = final_state(game, record_of(stored), pack)
        return Loaded(stored, held is None, pack, state)


@contextmanager
def noticing_damage(table_id: str) -> Iterator[None]:
    """What the rules cannot read from the store is no fault of whoever asked for the table."""
    try:
        yield
    except (NotFound, DamagedTable, StoreAway):
        raise
    except (Damaged, Unreadable, Refusal) as error:
        log.error("Table %s… cannot be loaded, and is left as it is: %s", table_id[:6], error)
        raise DamagedTable from error


def record_of(stored: StoredTable) -> Record:
    """Without its pack and its result."""
    head = stored.head
    return Record(
        format=FORMAT,
        game=head.game,
        rules=head.rules,
        options=head.options,
        seats=tuple(
            RecordSeat(seat.name, None if seat.token_hash else seat.bot, seat.role)
            for seat in head.seats
        ),
        log=tuple(Entry(row.seat, row.action, row.bot) for row in stored.log),
    )
