"""The table as one seat may see it, built field by field."""

from typing import Any

import msgspec
from msgspec import Struct

from dayjob.core.game import Prompt, Result, Seating
from dayjob.server.store.store import Status, Tally
from dayjob.server.tables import rights, seating
from dayjob.server.tables.play import current_draft
from dayjob.server.tables.table import Table


class SeatView(Struct, frozen=True):
    name: str
    bot: str | None
    person: bool
    """With `bot` too, the bot is standing in for this person."""
    role: str | None
    host: bool
    online: bool
    awaited: bool


class ClockView(Struct, frozen=True):
    id: str
    seats: tuple[int, ...]
    seconds: int
    left: float


class TableView(Struct, frozen=True):
    id: str
    game: str
    options: dict[str, Any]
    pack: str | None
    """Changes when the content pack does."""
    seating: Seating
    status: Status
    round: int | None
    version: int
    seat: int | None
    may_host: bool
    seats: list[SeatView]
    spectators: int
    view: Any
    prompt: Prompt | None
    aside: Prompt | None
    """What this seat may do although the table does not wait for it."""
    draft: Any
    clocks: list[ClockView]
    paused: bool
    result: Result | None
    tally: list[Tally]
    rematch: str | None
    chat_lines: int
    daily: str | None
    """The day whose deal this is."""


def snapshot(table: Table, token_hash: str | None) -> TableView:
    head, seat, result = table.head, rights.seat_of(table, token_hash), table.result
    return TableView(
        id=head.id,
        game=head.game,
        options=head.options,
        pack=head.pack,
        seating=table.seating,
        status=head.status,
        round=None if table.state is None else table.game.round(table.state),
        version=head.version,
        seat=seat,
        may_host=seat is not None and rights.may_host(table, seat),
        seats=[_seat_view(table, index) for index in range(len(head.seats))],
        spectators=_spectators(table),
        view={} if table.state is None else table.game.view(table.state, seat),
        prompt=None if seat is None else table.prompt(seat),
        aside=None if seat is None else table.aside(seat),
        draft=None if seat is None else current_draft(table, seat),
        clocks=_clocks(table),
        paused=head.paused_at is not None,
        result=result,
        tally=list(seating.tally_with(head, result).values()),
        rematch=head.rematch,
        chat_lines=table.chat_lines,
        daily=head.daily,
    )


def broadcast(table: Table) -> None:
    encoded: dict[str | None, str] = {}
    for watcher in list(table.presence.watchers):
        token = watcher.token_hash
        if token not in encoded:
            encoded[token] = msgspec.json.encode(snapshot(table, token)).decode()
        watcher.send(encoded[token])


def presence_mark(table: Table) -> object:
    """Changes when the mere passing of time changes what a snapshot says of people."""
    return [table.presence.is_online(seat) for seat in table.head.seats], rights.host_is_away(table)


def _seat_view(table: Table, index: int) -> SeatView:
    seat = table.head.seats[index]
    return SeatView(
        name=seat.name,
        bot=seat.bot,
        person=seat.token_hash is not None,
        role=seat.role,
        host=rights.is_host(table, index),
        online=table.presence.is_online(seat),
        awaited=index in table.awaited,
    )


def _spectators(table: Table) -> int:
    return sum(rights.seat_of(table, w.token_hash) is None for w in table.presence.watchers)


def _clocks(table: Table) -> list[ClockView]:
    head = table.head
    now = table.clock.now() if head.paused_at is None else head.paused_at
    return [
        ClockView(
            id=timer.id,
            seats=timer.seats,
            seconds=timer.seconds,
            left=round(min(timer.seconds, max(0, head.deadlines[timer.id] - now)), 2),
        )
        for timer in (table.game.timers(table.state) if head.deadlines else ())
    ]
