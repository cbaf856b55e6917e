"""Who may do what at a table."""

from dayjob.server.errors import Forbidden, Unauthorized
from dayjob.server.tables.table import Table


def seat_of(table: Table, token_hash: str | None) -> int | None:
    for number, seat in enumerate(table.head.seats if token_hash else ()):
        if seat.token_hash == token_hash:
            return number
    return None


def require_seat(table: Table, token_hash: str | None) -> int:
    if token_hash is None:
        raise Unauthorized("no-token", "This needs a seat: send `Authorization: Bearer TOKEN`.")
    seat = seat_of(table, token_hash)
    if seat is None:
        raise Unauthorized("bad-token", "This token holds no seat here. It may have been replaced.")
    return seat


def is_host(table: Table, seat: int) -> bool:
    return table.head.seats[seat].key == table.head.host


def host_is_away(table: Table) -> bool:
    for seat in table.head.seats:
        if seat.key == table.head.host:
            return table.presence.seconds_away(seat) > table.settings.host_away_after
    return True


def may_host(table: Table, seat: int) -> bool:
    """Nothing depends on the host staying: in their absence, any player runs the table."""
    return is_host(table, seat) or host_is_away(table)


def require_host(table: Table, token_hash: str | None) -> None:
    if not may_host(table, require_seat(table, token_hash)):
        raise Forbidden("host-only", "Only the host can do that.")


def require_owner_or_host(table: Table, token_hash: str | None, seat: int) -> None:
    if require_seat(table, token_hash) != seat:
        require_host(table, token_hash)


def require_owner_or_true_host(table: Table, token_hash: str | None, seat: int) -> None:
    """For what would lock a player out or show their secrets, a stand-in host will not do."""
    own = require_seat(table, token_hash)
    if own != seat and not is_host(table, own):
        raise Forbidden("host-only", "Only the host can take a seat from its player.")
