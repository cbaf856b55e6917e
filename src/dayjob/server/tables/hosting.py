"""Running a table: seats, options, pauses, rematches and chat, each with who may do it."""

from collections.abc import Sequence

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from dayjob.core.errors import Conflict
from dayjob.server.settings import CHAT_LINES_KEPT
from dayjob.server.store.store import ChatLine, Head
from dayjob.server.tables import rights, seating
from dayjob.server.tables.notices import Changed
from dayjob.server.tables.seating import GameWish
from dayjob.server.tables.table import Table, exclusive
from dayjob.server.tables.text import clean_chat, clean_name
from dayjob.server.tables.tokens import hashed, new_token


@exclusive
async def sit_down(table: Table, name: str, bot_seat: int | None) -> str:
    token = new_token()
    person = seating.person(name, token)
    if bot_seat is None:
        await table.commit(seating.join(table.head, table.seating, person))
    else:
        await table.commit(seating.take_over(table.head, bot_seat, person))
    table.presence.visit(hashed(token))
    return token


@exclusive
async def add_bot(table: Table, caller: str | None, bot: str) -> None:
    rights.require_host(table, caller)
    await table.commit(seating.add_bot(table.head, table.seating, bot))


@exclusive
async def change_seat(
    table: Table,
    caller: str | None,
    seat: int,
    role: str | UnsetType | None,
    bot: str | UnsetType | None,
) -> None:
    rights.require_owner_or_host(table, caller, seat)
    head = table.head
    if role is not UNSET:
        rights.require_host(table, caller)
        head = seating.set_role(head, table.seating, seat, role)
    if bot is not UNSET:
        head = seating.set_bot(head, seat, bot)
    await table.commit(head)


@exclusive
async def free_seat(table: Table, caller: str | None, seat: int) -> None:
    rights.require_owner_or_host(table, caller, seat)
    if table.head.status != "waiting":
        rights.require_owner_or_true_host(table, caller, seat)
    await table.commit(seating.free(table.head, seat))


@exclusive
async def replace_token(table: Table, caller: str | None, seat: int) -> str:
    token = new_token()
    rights.require_owner_or_true_host(table, caller, seat)
    await table.commit(seating.replace_token(table.head, seat, token))
    return token


@exclusive
async def change_table(
    table: Table,
    caller: str | None,
    wish: GameWish,
    order: Sequence[int] | None,
    paused: bool | None,
) -> None:
    rights.require_host(table, caller)
    head = table.head
    if wish != GameWish():
        head = await seating.choose_game(head, table.house.shelf, wish)
    if order is not None:
        head = seating.reorder(head, order)
    if paused is not None:
        head = _with_pause(head, paused, table.clock.now())
    await table.commit(head)


@exclusive
async def rematch(table: Table, caller: str | None, wish: GameWish) -> str:
    """Open the evening's next table, once. The seats keep their tokens and chosen roles."""
    rights.require_seat(table, caller)
    old = table.head
    if old.status != "finished":
        raise Conflict("not-over", "A rematch can begin once the game is over.")
    if old.rematch:
        return old.rematch
    seats = [seating.for_rematch(seat, table.seating) for seat in old.seats]
    head = replace(
        seating.new_head(seats, old.host), game=old.game, options=old.options, pack=old.pack
    )
    head = await seating.choose_game(head, table.house.shelf, wish)
    await table.store.commit(replace(head, tally=seating.tally_with(old, table.result)), [], None)
    await table.commit(replace(old, rematch=head.id))
    return head.id


@exclusive
async def say(table: Table, caller: str | None, name: str, text: str) -> None:
    seat = rights.seat_of(table, caller)
    name = clean_name(name) if seat is None else table.head.seats[seat].name
    line = ChatLine(table.chat_lines + 1, name, seat is None, clean_chat(text))
    table.chat_lines = await table.store.add_chat(table.id, line, CHAT_LINES_KEPT)
    table.house.tell(Changed(table.id))
    table.announce()


def _with_pause(head: Head, paused: bool, now: float) -> Head:
    if head.status != "playing":
        raise Conflict("not-playing", "Only a game in progress can be paused.")
    if head.paused_at is None:
        return replace(head, paused_at=now) if paused else head
    if paused:
        return head
    deadlines = {timer: due + now - head.paused_at for timer, due in head.deadlines.items()}
    return replace(head, paused_at=None, deadlines=deadlines)
