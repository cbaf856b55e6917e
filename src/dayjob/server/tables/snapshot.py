"""The table as one seat may see it, built field by field."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from dayjob.core.game import Prompt, Result, Seating
from dayjob.server.store.store import Status, Tally
from dayjob.server.tables import rights, seating
from dayjob.server.tables.play import current_draft
from dayjob.server.tables.table import Table

_encode = msgspec.json.Encoder().encode

_FOR_A_SPECTATOR = {"seat": None, "may_host": False, "prompt": None, "aside": None, "draft": None}


class PresenceMark(Struct, frozen=True):
    online: list[bool]
    host_is_away: bool
    spectators: int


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


class _ForAll(Struct, frozen=True):
    id: str
    game: str
    options: dict[str, Any]
    pack: str | None
    """Changes when the content pack does."""
    seating: Seating
    status: Status
    round: int | None
    version: int
    seats: list[SeatView]
    spectators: int
    clocks: list[ClockView]
    paused: bool
    result: Result | None
    tally: list[Tally]
    rematch: str | None
    chat_lines: int
    daily: str | None
    """The day whose deal this is."""


class TableView(_ForAll, frozen=True):
    seat: int | None
    may_host: bool
    view: Any
    prompt: Prompt | None
    aside: Prompt | None
    """What this seat may do although the table does not wait for it."""
    draft: Any


def snapshot(table: Table, token_hash: str | None) -> TableView:
    mark, seat = presence_mark(table), rights.seat_of(table, token_hash)
    view = {} if table.state is None else table.game.view(table.state, seat)
    return TableView(**asdict(_for_all(table, mark)), **_for_one(table, mark, seat, view))


def broadcast(table: Table) -> None:
    """Sends each watcher its `snapshot`. What is the same for all is encoded once."""
    table.shown_presence = mark = presence_mark(table)
    if not table.presence.watchers:
        return
    tokens = table.presence.sockets
    seats = [rights.seat_of(table, token) for token in tokens]
    views = [{}] * len(seats) if table.state is None else table.write_views(table.state, seats)
    start, texts = _encode(_for_all(table, mark))[:-1] + b",", {}
    for token, seat, view in zip(tokens, seats, views, strict=True):
        texts[token] = start + _encode(_for_one(table, mark, seat, view))[1:]
    for watcher in table.presence.watchers:
        watcher.send(texts[watcher.token_hash])


def presence_mark(table: Table) -> PresenceMark:
    """All that a snapshot says of who is there, which changes as time passes too."""
    presence, seats = table.presence, table.head.seats
    if presence.are_only_ones_connected(seats):
        return PresenceMark([True] * len(seats), False, 0)
    online = list(map(presence.is_online, seats))
    return PresenceMark(online, rights.host_is_away(table), presence.spectators(seats))


def _for_all(table: Table, mark: PresenceMark) -> _ForAll:
    head, awaited, result = table.head, table.awaited, table.result
    return _ForAll(
        id=head.id,
        game=head.game,
        options=head.options,
        pack=head.pack,
        seating=table.seating,
        status=head.status,
        round=None if table.state is None else table.game.round(table.state),
        version=head.version,
        seats=[
            SeatView(
                name=seat.name,
                bot=seat.bot,
                person=seat.token_hash is not None,
                role=seat.role,
                host=seat.key == head.host,
                online=mark.online[index],
                awaited=index in awaited,
            )
            for index, seat in enumerate(head.seats)
        ],
        spectators=mark.spectators,
        clocks=_clocks(table) if head.deadlines else [],
        paused=head.paused_at is not None,
        result=result,
        tally=list((seating.tally_with(head, result) if result else head.tally).values()),
        rematch=head.rematch,
        chat_lines=table.chat_lines,
        daily=head.daily,
    )


def _for_one(table: Table, mark: PresenceMark, seat: int | None, view: object) -> dict[str, Any]:
    if seat is None:
        return {**_FOR_A_SPECTATOR, "view": view}
    is_awaited = seat in table.awaited
    return {
        "seat": seat,
        "may_host": mark.host_is_away or rights.is_host(table, seat),
        "view": view,
        "prompt": table.prompt(seat) if is_awaited else None,
        "aside": table.aside(seat),
        "draft": current_draft(table, seat) if is_awaited and table.drafts else None,
    }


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
        for timer in table.game.timers(table.state)
    ]
