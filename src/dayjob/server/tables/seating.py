"""Who sits where, and what they will play: pure changes to a table's head."""

import secrets
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from dayjob.core.errors import Conflict, Refusal
from dayjob.core.game import Result, Seating
from dayjob.core.reading import choose
from dayjob.core.registry import find_game
from dayjob.server.errors import NotFound
from dayjob.server.shelf import Shelf
from dayjob.server.store.store import Head, Seat, Tally
from dayjob.server.tables.text import clean_name
from dayjob.server.tables.tokens import hashed, new_id


class GameWish(Struct, kw_only=True):
    """What is left out stays as it is. A `pack` of null is the server's default."""

    game: str | None = None
    options: dict[str, Any] | None = None
    pack: dict[str, Any] | UnsetType | None = UNSET


def person(name: str, token: str) -> Seat:
    return Seat(key=new_id(), name=clean_name(name), token_hash=hashed(token))


def new_head(seats: Sequence[Seat], host: str | None) -> Head:
    """A table that has yet to be given its game."""
    seed = secrets.token_hex(16)
    return Head(id=new_id(), game="", rules=0, options={}, seed=seed, seats=tuple(seats), host=host)


async def choose_game(head: Head, shelf: Shelf, wish: GameWish) -> Head:
    require_waiting(head)
    game = find_game(head.game if wish.game is None else wish.game)
    is_same = game.id == head.game
    options = game.read_options(
        wish.options if wish.options is not None else head.options if is_same else {}
    )
    digest = head.pack
    if wish.pack is not UNSET or not is_same:
        digest = await shelf.keep(game, None if wish.pack is UNSET else wish.pack)
    seating = game.seating(options, await shelf.get(game, digest))
    if len(head.seats) > seating.most:
        raise Conflict("table-full", f"{game.title} seats at most {seating.most}.")
    roles_to_choose = () if seating.roles_are_dealt else seating.roles
    seats = tuple(
        replace(
            seat,
            role=seat.role if seat.role in roles_to_choose else None,
            bot=seat.bot if seat.bot is None or seat.bot in game.bots else next(iter(game.bots)),
        )
        for seat in head.seats
    )
    stored = msgspec.json.decode(msgspec.json.encode(options))
    return replace(head, game=game.id, rules=game.rules, options=stored, pack=digest, seats=seats)


def join(head: Head, seating: Seating, seat: Seat) -> Head:
    require_waiting(head)
    if len(head.seats) >= seating.most:
        raise Conflict("table-full", "Every seat is taken.")
    return _with_seats(head, [*head.seats, seat])


def add_bot(head: Head, seating: Seating, bot: str) -> Head:
    names = {seat.name for seat in head.seats}
    name = next(f"Bot {letter}" for letter in ascii_uppercase if f"Bot {letter}" not in names)
    return join(head, seating, Seat(key=new_id(), name=name, bot=_known_bot(head, bot)))


def take_over(head: Head, index: int, latecomer: Seat) -> Head:
    _require_unfinished(head)
    seat = seat_at(head, index)
    if seat.token_hash:
        raise Conflict("seat-taken", "Only a bot's seat can be taken over.")
    return _with_seat(head, index, replace(latecomer, role=seat.role))


def free(head: Head, index: int) -> Head:
    """Before the game the seat goes. During it, a bot keeps it warm for a latecomer."""
    _require_unfinished(head)
    _refuse_at_a_daily(head)
    seat = seat_at(head, index)
    if head.status == "waiting":
        return _with_seats(head, [other for other in head.seats if other is not seat])
    bot = seat.bot or list(find_game(head.game).bots)[-1]
    return _with_seat(head, index, replace(seat, token_hash=None, bot=bot))


def set_bot(head: Head, index: int, bot: str | None) -> Head:
    _require_unfinished(head)
    _refuse_at_a_daily(head)
    seat = seat_at(head, index)
    if bot is None and seat.token_hash is None:
        raise Conflict("bot-seat", "This is a bot's own seat; there is nobody to give it back to.")
    return _with_seat(
        head, index, replace(seat, bot=None if bot is None else _known_bot(head, bot))
    )


def set_role(head: Head, seating: Seating, index: int, role: str | None) -> Head:
    require_waiting(head)
    if role is not None:
        if seating.roles_are_dealt:
            raise Refusal("not-now", "In this game the roles are dealt at random.")
        role = choose(role, seating.roles, "role")
    return _with_seat(head, index, replace(seat_at(head, index), role=role))


def replace_token(head: Head, index: int, token: str) -> Head:
    seat = seat_at(head, index)
    if seat.token_hash is None:
        raise Conflict("bot-seat", "A bot's seat has no link.")
    return _with_seat(head, index, replace(seat, token_hash=hashed(token)))


def reorder(head: Head, order: Sequence[int]) -> Head:
    require_waiting(head)
    if sorted(order) != list(range(len(head.seats))):
        raise Refusal("bad-order", f"The order must name each of {len(head.seats)} seats once.")
    return _with_seats(head, [head.seats[index] for index in order])


def for_rematch(seat: Seat, seating: Seating) -> Seat:
    """A stand-in leaves. A role stays only if it could have been chosen."""
    was_a_choice = not seating.roles_are_dealt and len(seating.roles) > 1
    role, bot = seat.role if was_a_choice else None, None if seat.token_hash else seat.bot
    return replace(seat, role=role, bot=bot)


def tally_with(head: Head, result: Result | None) -> dict[str, Tally]:
    """The evening so far, counting this game if it is over."""
    tally = dict(head.tally)
    for index, seat in enumerate(head.seats if result else ()):
        before = tally.get(seat.key, Tally(seat.name, 0, 0))
        won = result is not None and index in result.winners
        tally[seat.key] = Tally(seat.name, before.games + 1, before.wins + won)
    return tally


def seat_at(head: Head, index: int) -> Seat:
    if not 0 <= index < len(head.seats):
        raise NotFound("no-seat", f"This table has no seat {index}.")
    return head.seats[index]


def require_waiting(head: Head) -> None:
    if head.status != "waiting":
        raise Conflict("already-started", "The game has already started.")


def _require_unfinished(head: Head) -> None:
    if head.status == "finished":
        raise Conflict("game-over", "The game is over.")


def _refuse_at_a_daily(head: Head) -> None:
    """A daily opens already started, which bars new seats and options. This bars bots."""
    if head.daily:
        raise Conflict("daily-seat", "A daily deal is played to the end by whoever began it.")


def _known_bot(head: Head, bot: str) -> str:
    return choose(bot, find_game(head.game).bots, "bot")


def _with_seat(head: Head, index: int, seat: Seat) -> Head:
    return _with_seats(head, [seat if n == index else old for n, old in enumerate(head.seats)])


def _with_seats(head: Head, seats: Sequence[Seat]) -> Head:
    """If the host has left, the first person at the table takes over."""
    people = [seat.key for seat in seats if seat.token_hash]
    host = head.host if head.host in people else next(iter(people), None)
    return replace(head, seats=tuple(seats), host=host)
