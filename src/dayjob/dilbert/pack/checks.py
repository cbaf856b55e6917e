"""Reading a pack, and finding what is wrong with it beyond its form."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from dayjob.core.errors import Unreadable
from dayjob.core.formats import check_format, expecting
from dayjob.core.reading import read
from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.format import (
    FORMAT,
    Card,
    Consultant,
    Memo,
    Named,
    Pack,
    Project,
    Room,
    WithRules,
)
from dayjob.dilbert.pack.office import CUBICLE_WALL, HALLWAY, WALL, beside
from dayjob.dilbert.pack.vocabulary import RESTROOM

Problems = Iterator[Unreadable]

_SECTIONS = ("signatures", "rooms", "characters", "tokens", "projects", "memos", "consultants")


@cache
def own_book() -> Book:
    text = (files("dayjob.dilbert") / "data" / "pack.json").read_bytes()
    return read_pack(msgspec.json.decode(text))


def inspect_pack(value: Any) -> tuple[Book, list[Unreadable]]:
    """A pack of the wrong form raises `Unreadable`; all further problems are listed."""
    with expecting("content pack", value):
        check_format(value, FORMAT)
        book = Book(read(value, Pack))
    problems = list(_id_problems(book.pack)) or [*_map_problems(book), *_content_problems(book)]
    return book, problems


def read_pack(value: Any) -> Book:
    book, problems = inspect_pack(value)
    if problems:
        raise problems[0]
    return book


def _items(pack: Pack) -> Iterator[tuple[str, Named]]:
    for section in _SECTIONS:
        for index, item in enumerate(getattr(pack, section)):
            yield f"{section}[{index}] ({item.id})", item
    if pack.stand_in:
        yield "stand_in", pack.stand_in


def _id_problems(pack: Pack) -> Problems:
    first: dict[tuple[bool, str], str] = {}
    for place, item in _items(pack):
        # A signature may share its room's id.
        if (earlier := first.setdefault((place.startswith("signatures"), item.id), place)) != place:
            yield Unreadable(f"this id is already used by {earlier}", place)
        if not (item.name.strip() if isinstance(item.name, str) else any(item.name.values())):
            yield Unreadable("it has no name", place)
        is_a_space = item.id[1:].isdigit() or item.id == RESTROOM
        if isinstance(item, Room) and is_a_space:
            yield Unreadable("a room's id cannot be a space's name, or `restroom`", place)


def _map_problems(book: Book) -> Problems:
    pack, office = book.pack, book.office
    letters = [room.letter for room in pack.rooms]
    for row, marks in enumerate(pack.map):
        if len(marks) != len(pack.map[0]):
            yield Unreadable(
                f"{len(marks)} spaces, but the first row has {len(pack.map[0])}", f"map[{row}]"
            )
        for mark in sorted(set(marks) - {*letters, HALLWAY, WALL, CUBICLE_WALL}):
            yield Unreadable(f"no room has the letter {mark.upper()}", f"map[{row}]")
    for index, room in enumerate(pack.rooms):
        place = f"rooms[{index}] ({room.id})"
        if letters.count(room.letter) > 1:
            yield Unreadable(f"another room has the letter {room.letter.upper()} too", place)
        for door in room.doors:
            if office.marks.get(door) not in (HALLWAY, CUBICLE_WALL):
                yield Unreadable(f"its door {door} is not a hallway space", place)
            elif room.letter not in map(office.marks.get, beside(door)):
                yield Unreadable(f"its door {door} is not beside it on the map", place)
    if sum(room.kind == "heck" for room in pack.rooms) != 1:
        yield Unreadable('exactly one room must have "kind": "heck"', "rooms")
    yield from _cut_off(book)


def _cut_off(book: Book) -> Problems:
    """Everyone must be able to walk everywhere, even if it takes several turns."""
    office = book.office
    start = next(
        (c.start for c in book.pack.characters if c.start in book.rooms), book.pack.rooms[0].id
    )
    reached = [start]
    for place in reached:
        is_passable = (
            place == start or place not in book.rooms or book.rooms[place].kind != RESTROOM
        )
        reached += [n for n in office.onward(place, is_passable, False) if n not in reached]
    for index, room in enumerate(book.pack.rooms):
        if room.id not in reached:
            yield Unreadable(
                f"this room is unreachable from {start}", f"rooms[{index}] ({room.id})"
            )
    if lost := [space for space in office.hallways if space not in reached]:
        yield Unreadable(f"the hallway at {lost[0]} is unreachable from {start}", "map")


def _content_problems(book: Book) -> Problems:
    for place, item in _items(book.pack):
        for cause in _item_causes(book, item):
            yield Unreadable(cause, place)
        for key, effects, has in _effect_lists(item):
            for index, cause in _effect_causes(book, effects, has):
                yield Unreadable(cause, place, f"{key}[{index}]")
    starts = [character.start for character in book.pack.characters]
    for index, character in enumerate(book.pack.characters):
        room, place = book.rooms.get(character.start), f"characters[{index}] ({character.id})"
        if room is None:
            yield Unreadable(f"there is no room {character.start} to start in", place)
        elif room.kind == RESTROOM and (room.sex != character.sex or starts.count(room.id) > 1):
            yield Unreadable("a restroom holds one employee, of its own sex", place)
    if book.pack.stand_in and book.pack.stand_in.start not in book.office.hallways:
        yield Unreadable("the stand-in must start on a hallway space", "stand_in")


def _item_causes(book: Book, item: Named) -> Iterator[str]:
    if isinstance(item, Room):
        if (item.kind == RESTROOM) != (item.sex is not None):
            yield 'a restroom needs a "sex", and no other room has one'
        if len(item.table) not in (0, 6):
            yield f"a table has six lines, not {len(item.table)}"
        if item.signature and item.signature not in {each.id for each in book.pack.signatures}:
            yield f"there is no signature {item.signature}"
    elif isinstance(item, Project):
        if len(set(item.signatures)) < len(item.signatures):
            yield "it names a signature twice"
        for signature in item.signatures:
            if all(room.signature != signature for room in book.pack.rooms):
                yield f"no room gives the signature {signature}"
    elif isinstance(item, Memo):
        if (item.triggers or item.perks) and not item.lasts:
            yield 'a memo with triggers or perks needs "lasts"'
        if not (item.steps or item.lasts):
            yield 'it does nothing; give it "effects", or make it "manual"'
        if item.holder == "target" and item.when != "turn":
            yield "only a memo played on your turn has a target"
    if isinstance(item, Card) and item.manual and not item.text:
        yield 'a manual card needs its "text"'


def _effect_lists(item: Named) -> Iterator[tuple[str, Sequence[v.Effect], set[str]]]:
    """Each list of effects, with what it can refer to where it happens."""
    if isinstance(item, Room):
        yield "effects", item.effects, {"you"}
        for line, outcome in enumerate(item.table):
            yield f"table[{line}].effects", outcome.effects, {"you"}
    if isinstance(item, Memo):
        extra = {
            "turn": {"target", "project", "room"},
            "any-memo": {"sender", "memo"},
            "targeted": {"sender", "memo", "aimed"},
            "discard": {"discard"},
        }
        yield "effects", item.effects, {"you", *extra.get(item.when, ())}
    elif isinstance(item, Project):
        yield "effects", item.effects, {"project"}
    elif isinstance(item, Consultant):
        yield "effects", item.effects, {"you"}
    for index, trigger in enumerate(item.triggers if isinstance(item, WithRules) else ()):
        once_for_all = isinstance(item, Consultant) and trigger.on in ("review", "game-end")
        has = set() if once_for_all else {"you"}
        has |= {"target"} if trigger.on in ("knock", "knocked") else set()
        yield f"triggers[{index}].effects", trigger.effects, has


_NEEDS = {
    "you": "this happens to the whole office, so there is no `you`",
    "target": "only a memo played on your turn, or a knock, has a target",
    "sender": "only an answer to a memo has a sender",
    "project": "only a project, or a memo played on your turn, has a project",
    "room": 'name the "room": only a memo played on your turn can choose one',
    "memo": 'this needs "when": "any-memo" or "targeted"',
    "aimed": 'this needs "when": "targeted"',
    "discard": 'this needs "when": "discard"',
    "ask": "this needs an `ask` before it",
    "roll": "this needs a `roll` before it",
}


def _effect_causes(
    book: Book, effects: Sequence[v.Effect], has: set[str]
) -> Iterator[tuple[int, str]]:
    for index, effect in enumerate(effects):
        for need in v.needs(effect):
            if need not in has:
                yield index, _NEEDS[need]
        if cause := _unknown_name(book, effect):
            yield index, cause
        if isinstance(effect, v.ReviewNow) and "you" not in has:
            yield index, "a project cannot review itself"
        has = has | {str(effect.__struct_config__.tag)} & {"ask", "roll"}


def _unknown_name(book: Book, effect: v.Effect) -> str | None:
    match effect:
        case v.Send(room=room) if room not in (None, RESTROOM, *book.rooms):
            return f"there is no room {room}"
        case v.CloseRoom(room=room) if room not in (None, *book.rooms):
            return f"there is no room {room}"
        case v.GiveToken(token=token) | v.DropToken(token=token) if token not in book.tokens:
            return f"there is no token {token}"
        case v.AddSignature(signature=str(name)) if all(s.id != name for s in book.pack.signatures):
            return f"there is no signature {name}"
        case v.HireStandIn() if book.pack.stand_in is None:
            return 'this needs the pack\'s "stand_in"'
    return None
