"""Talk at a table."""

from dayjob.server.errors import Forbidden
from dayjob.server.settings import CHAT_LINES_KEPT
from dayjob.server.store.store import ChatLine
from dayjob.server.tables import rights
from dayjob.server.tables.notices import Changed
from dayjob.server.tables.table import Table, exclusive
from dayjob.server.tables.text import clean_chat, clean_name


@exclusive
async def say(table: Table, caller: str | None, name: str, text: str) -> str:
    """Returns the name that it stands under."""
    seat = rights.seat_of(table, caller)
    if seat is None:
        rights.require_unlocked(table)
    elif table.head.seats[seat].is_muted:
        raise Forbidden("muted", "The host has muted you.")
    name = clean_name(name) if seat is None else table.head.seats[seat].name
    line = ChatLine(table.chat_lines + 1, name, seat is None, clean_chat(text))
    table.chat_lines = await table.store.add_chat(table.id, line, CHAT_LINES_KEPT)
    table.context.tell(Changed(table.id))
    table.announce()
    return name
