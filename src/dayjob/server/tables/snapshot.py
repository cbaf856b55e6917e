"""The table as one seat may see it, built field by field."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dayjob.core.game import Prompt, Result, Seating
from dayjob.server.store.store import Status, Tally
from dayjob.server.tables import rights, seating
from dayjob.server.tables.play import current_draft
from dayjob.server.tables.table import Table

_ENCODER = msgspec.json.Encoder()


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
    return _seen_by(table, _common(table, presence_mark(table)), token_hash)


def broadcast(table: Table) -> None:
    table.shown_presence = mark = presence_mark(table)
    if not table.presence.watchers:
        return
    common = _common(table, mark)
    encoded = {
        token: _ENCODER.encode(_seen_by(table, common, token)) for token in table.presence.sockets
    }
    for watcher in table.presence.watchers:
        watcher.send(encoded[watcher.token_hash])


def presence_mark(table: Table) -> PresenceMark:
    """All that a snapshot says of who is there, which changes as time passes too."""
    presence, seats = table.presence, table.head.seats
    online = list(map(presence.is_online, seats))
    return PresenceMark(online, rights.host_is_away(table), presence.spectators(seats))


def _common(table: Table, mark: PresenceMark) -> TableView:
    """Without anything that depends on the seat, but with `may_host` as for any guest."""
    head, awaited = table.head, table.awaited
    return TableView(
        id=head.id,
        game=head.game,
        options=head.options,
        pack=head.pack,
        seating=table.seating,
        status=head.status,
        round=None if table.state is None else table.game.round(table.state),
        version=head.version,
        seat=None,
        may_host=mark.host_is_away,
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
        view=None,
        prompt=None,
        aside=None,
        draft=None,
        clocks=_clocks(table) if head.deadlines else [],
        paused=head.paused_at is not None,
        result=table.result,
        tally=list(seating.tally_with(head, table.result).values()),
        rematch=head.rematch,
        chat_lines=table.chat_lines,
        daily=head.daily,
    )


def _seen_by(table: Table, common: TableView, token_hash: str | None) -> TableView:
    seat = rights.seat_of(table, token_hash)
    view = {} if table.state is None else table.game.view(table.state, seat)
    if seat is None:
        return replace(common, view=view, may_host=False)
    return replace(
        common,
        seat=seat,
        may_host=common.may_host or common.seats[seat].host,
        view=view,
        prompt=table.prompt(seat),
        aside=table.aside(seat),
        draft=current_draft(table, seat),
    )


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
