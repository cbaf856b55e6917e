"""What is wrong with a pack beyond its form.

Parts of the pack may be `UNKNOWN`. A check ends where it meets one, so each is kept small.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from dayjob.core.errors import Unreadable
from dayjob.core.salvage import UNKNOWN, as_far_as_known
from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.pack.format import (
    Card,
    Character,
    Consultant,
    Memo,
    Named,
    Pack,
    Project,
    Room,
    WithRules,
)
from dayjob.dilbert.pack.office import CUBICLE_WALL, HALLWAY, WALL, Office, beside
from dayjob.dilbert.pack.vocabulary import RESTROOM, phrase

Problems = Iterator[Unreadable]
Causes = Iterator[str]

_SECTIONS = ("signatures", "rooms", "characters", "tokens", "projects", "memos", "consultants")


def items(pack: Pack) -> Iterator[tuple[str, Named]]:
    """Each with its place."""
    if pack is UNKNOWN:
        return
    for section in _SECTIONS:
        for index, item in _known(getattr(pack, section)):
            name = "" if item.id is UNKNOWN else f" ({item.id})"
            yield f"{section}[{index}]{name}", item
    if isinstance(pack.stand_in, Character):
        yield "stand_in", pack.stand_in


def problems_of_sense(pack: Pack) -> Problems:
    for check in (_repeated_ids, _map_rows, _map_letters, _one_heck, _cut_off):
        yield from as_far_as_known(check(pack))
    for place, item in items(pack):
        for kind, item_check in _ITEM_CHECKS:
            if isinstance(item, kind):
                for cause in as_far_as_known(item_check(pack, item)):
                    yield Unreadable(cause, place)
        for key, effects, has in as_far_as_known(_effect_lists(item)):
            for index, cause in as_far_as_known(_effect_causes(pack, effects, has)):
                yield Unreadable(cause, place, f"{key}[{index}]")


def _known(parts: Sequence[Any]) -> list[tuple[int, Any]]:
    return [(n, part) for n, part in enumerate(as_far_as_known(parts)) if part is not UNKNOWN]


def _lacks(section: Sequence[Named], id: str) -> bool:
    return all(item.id != id for item in section)


def _is_a_space(id: str) -> bool:
    return id[1:].isdigit() or id == RESTROOM


def _mark_at(pack: Pack, space: str) -> str | None:
    column, row = ord(space[0]) - ord("a"), int(space[1:]) - 1
    is_on_the_map = 0 <= row < len(pack.map) and 0 <= column < len(pack.map[row])
    return pack.map[row][column] if is_on_the_map else None


def _repeated_ids(pack: Pack) -> Problems:
    first: dict[tuple[bool, str], str] = {}
    for place, item in items(pack):
        # A signature may share its room's id.
        key = place.startswith("signatures"), item.id
        if item.id is not UNKNOWN and (earlier := first.setdefault(key, place)) != place:
            yield Unreadable(phrase("pack-id-taken", earlier=earlier), place)


def _map_rows(pack: Pack) -> Problems:
    for row, marks in _known(pack.map):
        if len(marks) != len(pack.map[0]):
            cause = phrase("pack-row-length", count=len(marks), first=len(pack.map[0]))
            yield Unreadable(cause, f"map[{row}]")


def _map_letters(pack: Pack) -> Problems:
    known = {HALLWAY, WALL, CUBICLE_WALL, *(room.letter for room in pack.rooms)}
    for row, marks in _known(pack.map):
        for mark in sorted(set(marks) - known):
            yield Unreadable(phrase("pack-stray-letter", letter=mark.upper()), f"map[{row}]")


def _one_heck(pack: Pack) -> Problems:
    if sum(room.kind == "heck" for room in pack.rooms) != 1:
        yield Unreadable(phrase("pack-one-heck"), "rooms")


def _cut_off(pack: Pack) -> Problems:
    """Everyone must be able to walk everywhere, even if it takes several turns."""
    office = Office(pack)
    rooms = office.rooms
    if len(rooms) < len(pack.rooms) or any(map(_is_a_space, rooms)):
        return  # Places cannot be told apart, which has been said.
    starts = as_far_as_known(each.start for each in pack.characters if each.start in rooms)
    start = next(starts, pack.rooms[0].id)
    reached = [start]
    for place in reached:
        is_passable = place == start or place not in rooms or rooms[place].kind != RESTROOM
        reached += [n for n in office.onward(place, is_passable, False) if n not in reached]
    for index, room in enumerate(pack.rooms):
        if room.id not in reached:
            cause = phrase("pack-room-cut-off", start=start)
            yield Unreadable(cause, f"rooms[{index}] ({room.id})")
    if lost := [space for space in office.hallways if space not in reached]:
        yield Unreadable(phrase("pack-hallway-cut-off", space=lost[0], start=start), "map")


def _name(pack: Pack, item: Named) -> Causes:
    if not (item.name.strip() if isinstance(item.name, str) else any(item.name.values())):
        yield phrase("pack-no-name")


def _room_id(pack: Pack, room: Room) -> Causes:
    if _is_a_space(room.id):
        yield phrase("pack-room-id")


def _letter(pack: Pack, room: Room) -> Causes:
    letters = [other.letter for _, other in _known(pack.rooms) if other.letter is not UNKNOWN]
    if letters.count(room.letter) > 1:
        yield phrase("pack-letter-taken", letter=room.letter.upper())


def _doors(pack: Pack, room: Room) -> Causes:
    for _, door in _known(room.doors):
        if _mark_at(pack, door) not in (HALLWAY, CUBICLE_WALL):
            yield phrase("pack-door-not-hallway", door=door)
        elif all(_mark_at(pack, space) != room.letter for space in beside(door)):
            yield phrase("pack-door-not-beside", door=door)


def _sex(pack: Pack, room: Room) -> Causes:
    if (room.kind == RESTROOM) != bool(room.sex):
        yield phrase("pack-restroom-sex")


def _table(pack: Pack, room: Room) -> Causes:
    # More than six is a problem of form.
    if 0 < len(room.table) < 6:
        yield phrase("pack-table-lines", count=len(room.table))


def _signature(pack: Pack, room: Room) -> Causes:
    if room.signature and _lacks(pack.signatures, room.signature):
        yield phrase("pack-no-signature", id=room.signature)


def _signatures(pack: Pack, project: Project) -> Causes:
    named = [signature for _, signature in _known(project.signatures)]
    if len(set(named)) < len(named):
        yield phrase("pack-signature-twice")
    for signature in named:
        if all(room.signature != signature for room in pack.rooms):
            yield phrase("pack-signature-not-given", id=signature)


def _lasts(pack: Pack, memo: Memo) -> Causes:
    if not memo.lasts and (memo.triggers or memo.perks):
        yield phrase("pack-needs-lasts")
    if not (memo.lasts or memo.steps):
        yield phrase("pack-does-nothing")


def _holder(pack: Pack, memo: Memo) -> Causes:
    if memo.holder == "target" and memo.when != "turn":
        yield phrase("pack-holder")


def _manual(pack: Pack, card: Card) -> Causes:
    if card.manual and not card.text:
        yield phrase("pack-manual-text")


def _start(pack: Pack, character: Character) -> Causes:
    if character is pack.stand_in:
        start = character.start
        if not (start[1:].isdigit() and start[1] != "0" and _mark_at(pack, start) == HALLWAY):
            yield phrase("pack-stand-in-start")
        return
    room = next((room for room in pack.rooms if room.id == character.start), None)
    if room is None:
        yield phrase("pack-no-start", id=character.start)
    elif room.kind == RESTROOM and (
        room.sex != character.sex or sum(each.start == room.id for each in pack.characters) > 1
    ):
        yield phrase("pack-restroom-start")


_ITEM_CHECKS: Sequence[tuple[type, Callable[[Pack, Any], Causes]]] = (
    (Named, _name),
    *((Room, check) for check in (_room_id, _letter, _doors, _sex, _table, _signature)),
    (Project, _signatures),
    (Memo, _lasts),
    (Memo, _holder),
    (Card, _manual),
    (Character, _start),
)


def _effect_lists(item: Named) -> Iterator[tuple[str, Sequence[v.Effect], set[str]]]:
    """Each list of effects, with what it can refer to where it happens."""
    if isinstance(item, Room):
        yield "effects", item.effects, {"you"}
        for line, outcome in _known(item.table):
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
    for index, trigger in _known(item.triggers if isinstance(item, WithRules) else ()):
        once_for_all = isinstance(item, Consultant) and trigger.on in ("review", "game-end")
        has = set() if once_for_all else {"you"}
        has |= {"target"} if trigger.on in ("knock", "knocked") else set()
        yield f"triggers[{index}].effects", trigger.effects, has


def _effect_causes(
    pack: Pack, effects: Sequence[v.Effect], has: set[str]
) -> Iterator[tuple[int, str]]:
    for index, effect in enumerate(effects):
        if effect is UNKNOWN:
            has = has | {"ask", "roll"}  # It may have been either.
            continue
        for need in as_far_as_known(v.needs(effect)):
            if need not in has:
                yield index, phrase(f"pack-needs-{need}")
        for cause in as_far_as_known(_unknown_names(pack, effect)):
            yield index, cause
        if isinstance(effect, v.ReviewNow) and "you" not in has:
            yield index, phrase("pack-reviews-itself")
        has = has | {str(effect.__struct_config__.tag)} & {"ask", "roll"}


def _unknown_names(pack: Pack, effect: v.Effect) -> Causes:
    match effect:
        case v.Send(room=str(room)) if room != RESTROOM and _lacks(pack.rooms, room):
            yield phrase("pack-no-room", id=room)
        case v.CloseRoom(room=str(room)) if _lacks(pack.rooms, room):
            yield phrase("pack-no-room", id=room)
        case v.GiveToken(token=str(id)) | v.DropToken(token=str(id)) if _lacks(pack.tokens, id):
            yield phrase("pack-no-token", id=id)
        case v.AddSignature(signature=str(id)) if _lacks(pack.signatures, id):
            yield phrase("pack-no-signature", id=id)
        case v.HireStandIn() if pack.stand_in is None:
            yield phrase("pack-needs-stand-in")
