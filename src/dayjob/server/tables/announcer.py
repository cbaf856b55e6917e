"""Passes a table's changes on: to its sockets, to the other servers, and to the bots."""

from collections.abc import Callable

from dayjob.core.errors import Refusal
from dayjob.server.tables.bot_seats import BotSeats
from dayjob.server.tables.relay import Relay
from dayjob.server.tables.snapshot import broadcast, presence_mark, send_to_seat
from dayjob.server.tables.table import Table


class Announcer:
    def __init__(self, relay: Relay, bots: BotSeats, drop: Callable[[Table], None]) -> None:
        self._relay, self._bots, self._drop = relay, bots, drop

    def announce(self, table: Table) -> None:
        broadcast(table)
        self._relay.tell_company(table)

    def announce_draft(self, table: Table, seat: int) -> None:
        send_to_seat(table, seat)

    def announce_presence(self, table: Table) -> None:
        if table.presence.watchers and table.shown_presence != presence_mark(table):
            broadcast(table)
        self._relay.tell_company(table)

    def follow_up(self, table: Table) -> None:
        """The server that made a change plays the bots, so that no two think at once."""
        broadcast(table)
        self._bots.nudge(table)

    def give_up(self, table: Table, reason: Refusal) -> None:
        self._drop(table)
        for watcher in table.presence.watchers:
            watcher.turn_away(reason)
