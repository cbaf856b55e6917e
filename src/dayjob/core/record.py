"""One game, whole: the format, and playing it back."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct, json
from msgspec.structs import replace

from dayjob.core.documents import MEGABYTE
from dayjob.core.errors import Refusal, Unreadable
from dayjob.core.formats import check_format, expecting
from dayjob.core.game import AnyGame, Result, Seating, read_pack
from dayjob.core.reading import choose, fold, read
from dayjob.core.registry import find_game

FORMAT = 1
MAX_RECORD_SIZE = 4 * MEGABYTE
MAX_LOG_ENTRIES = 50_000


class Entry(Struct, frozen=True, omit_defaults=True):
    """One step of a game. `seat` is null for chance and clocks."""

    seat: int | None
    action: Any
    bot: str | None = None
    """The bot that made this move, since a seat can change hands."""


class RecordSeat(Struct, frozen=True):
    name: str = ""
    bot: str | None = None
    role: str | None = None


class Record(Struct, frozen=True, kw_only=True):
    format: int
    game: str
    rules: int = 1
    options: dict[str, Any]
    seats: Annotated[tuple[RecordSeat, ...], Meta(max_length=100)]
    log: Annotated[tuple[Entry, ...], Meta(max_length=MAX_LOG_ENTRIES)]
    result: Result | None = None
    pack: Any = None


def read_record(value: Any) -> Record:
    with expecting("record", value):
        check_format(value, FORMAT)
        return read(value, Record)


def game_of(record: Record) -> AnyGame:
    """Under the record's own rules, which is how all that follows here needs it."""
    return find_game(record.game, record.rules)


def clean_record(game: AnyGame, record: Record) -> Record:
    """The record as we would have written it, with the result that its log leads to.

    Only its game can read the options, roles, actions and pack, so `read_record` leaves those as
    they were spelt. An illegal entry raises `Refusal`.
    """
    pack = _pack_of(game, record)
    result = game.result(final_state(game, record, pack))
    options = game.read_options(record.options)
    given = set(map(fold, record.options))
    return replace(
        record,
        game=game.id,
        options={key: value for key, value in _as_json(options).items() if key in given},
        seats=tuple(read_seats(game, record, game.seating(options, pack))),
        log=tuple(replace(step, action=_as_json(step.action)) for step in read_log(game, record)),
        result=result,
        pack=game.packs and _as_json(game.packs.contents(pack)),
    )


def read_seats(game: AnyGame, record: Record, seating: Seating) -> list[RecordSeat]:
    seats = zip(record.seats, _roles(record, seating), strict=True)
    return [RecordSeat(seat.name, _bot(game, seat.bot), role) for seat, role in seats]


def read_log(game: AnyGame, record: Record) -> list[Entry]:
    """With the game's own actions, for a record that has been replayed."""
    return [
        Entry(step.seat, read(step.action, game.action_shape), _bot(game, step.bot))
        for step in record.log
    ]


def _bot(game: AnyGame, name: str | None) -> str | None:
    """A user's own bot keeps its spelling."""
    return fold(name) if name and fold(name) in game.bots else name


def _as_json(value: object) -> Any:
    return json.decode(json.encode(value))


def replay(game: AnyGame, record: Record, pack: Any = None) -> Iterator[Any]:
    """Yield the state at the start and after each entry. An illegal entry raises `Refusal`.

    `pack` is the record's, for a caller that has read it already.
    """
    state = _setup(game, record, pack or _pack_of(game, record))
    yield state
    yield from _steps(game, state, record)


def played_on(game: AnyGame, state: Any, rest: Record) -> Any:
    """The state after a log that goes on from this one."""
    return [state, *_steps(game, state, rest)][-1]


def _steps(game: AnyGame, state: Any, record: Record) -> Iterator[Any]:
    for index, entry in enumerate(record.log):
        place = f"log[{index}]"
        if entry.seat is not None and not 0 <= entry.seat < len(record.seats):
            raise Unreadable(f"this game has no seat {entry.seat}", f"{place}.seat")
        action = read(entry.action, game.action_shape, f"{place}.action")
        try:
            state = game.apply(state, entry.seat, action)
        except Unreadable as error:
            raise error.within(f"{place}.action") from None
        except Refusal as refusal:
            raise Refusal("illegal-record", f"{place}: {refusal}") from None
        yield state


def final_state(game: AnyGame, record: Record, pack: Any = None) -> Any:
    state = None
    for state in replay(game, record, pack):  # noqa: B007
        pass
    return state


def _pack_of(game: AnyGame, record: Record) -> Any:
    if game.packs and record.pack is None:
        raise Unreadable('"pack" is missing')
    return read_pack(game, record.pack)


def _setup(game: AnyGame, record: Record, pack: Any) -> Any:
    assert record.rules == game.rules, "a log replays only under its own rules"
    options = game.read_options(record.options)
    seating = game.seating(options, pack)
    seating.require_room(game.title, len(record.seats), "seats")
    return game.setup(options, pack, _roles(record, seating))


def _roles(record: Record, seating: Seating) -> list[str]:
    return [
        choose(seat.role, seating.roles, f"seats[{index}].role")
        for index, seat in enumerate(record.seats)
    ]
