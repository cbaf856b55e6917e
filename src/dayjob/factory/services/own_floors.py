"""A floor from a player's own box: whether it can be played on, and bringing it to a table."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import count
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dayjob.core.errors import Finding, Refusal, Unreadable
from dayjob.core.messages import Phrase
from dayjob.core.reading import fold, quoted, read
from dayjob.factory.bots.plumber import plumb
from dayjob.factory.box.components import BOXES, Cells, GameId
from dayjob.factory.box.editions import EDITIONS
from dayjob.factory.box.grid import Cell, Edge, Grid, cell_at, coordinates
from dayjob.factory.box.pieces import Machine
from dayjob.factory.checker.networks import parts_of
from dayjob.factory.checker.position import position_in
from dayjob.factory.checker.verdict import check
from dayjob.factory.rules.options import Options, OwnFloor
from dayjob.factory.solver.search.limits import MAX_CELLS

MAX_NAME_LENGTH = 32

_phrase = partial(Phrase, "dayjob.factory")


class FloorQuestion(Struct, frozen=True):
    cells: Cells
    name: str | None = None


class FloorReport(Struct, frozen=True):
    findings: list[Finding]
    """Why it cannot be played on. Empty if it can."""
    name: str | None
    """As a table would show it."""


def check_floor(game: GameId, question: Any) -> FloorReport:
    asked = read(question, FloorQuestion)
    name = asked.name and _tidied(asked.name)
    causes = [*_obstacles(game, frozenset(asked.cells)), *(() if name is None else _flaws(name))]
    return FloorReport([Unreadable(cause).finding() for cause in causes], name)


def playable(game: GameId, floor: OwnFloor, place: str) -> OwnFloor:
    """In clean form, or raises `Unreadable`."""
    floor = OwnFloor(_tidied(floor.name), tuple(dict.fromkeys(floor.cells)))
    if causes := [*_obstacles(game, frozenset(floor.cells)), *_flaws(floor.name)]:
        raise Unreadable(causes[0], place).among(*(Unreadable(each, place) for each in causes))
    return floor


def all_playable(game: GameId, floors: Sequence[OwnFloor]) -> tuple[OwnFloor, ...]:
    clean: dict[str, OwnFloor] = {}
    for index, given in enumerate(floors):
        floor = playable(game, given, place := f"options.own_floors[{index}]")
        if clean.setdefault(fold(floor.name), floor) is not floor:
            raise Unreadable(_phrase("floor-name-twice", name=quoted(floor.name)), place)
    return tuple(clean.values())


def bring(
    game: GameId, options: Options, given: Any, in_use: Collection[str | None]
) -> tuple[Options, str]:
    """Floors that no other seat uses are dropped, and another shape's name gets a number."""
    if options.floor is not None:
        raise Refusal("not-now", "At this table everyone plays on the same floor.")
    floor = playable(game, read(given, OwnFloor, "own_role"), "own_role")
    kept = {fold(own.name): own for own in options.own_floors or () if own.role in in_use}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (_tidied(floor.name[: MAX_NAME_LENGTH - len(end)] + end) for end in endings)
    name = next(name for name in names if set(kept.get(fold(name), floor).cells) == {*floor.cells})
    floor = kept.setdefault(fold(name), replace(floor, name=name))
    return replace(options, own_floors=tuple(kept.values())), floor.role


def _tidied(name: str) -> str:
    return " ".join(name.split())


def _flaws(name: str) -> Iterator[str]:
    # Imported here, since its tables of Unicode would slow the start of every command.
    from dayjob.core.legible import is_legible

    if not is_legible(name, MAX_NAME_LENGTH):
        yield _phrase("floor-bad-name", most=MAX_NAME_LENGTH)


# A table reads its options at every change.
@lru_cache(maxsize=256)
def _obstacles(game: GameId, cells: frozenset[Cell]) -> tuple[str, ...]:
    causes = []
    if len(cells) > MAX_CELLS:
        causes.append(_phrase("floor-too-large", count=len(cells), most=MAX_CELLS))
    elif not _takes_a_machine(game, cells):
        causes.append(_phrase("floor-no-machine"))
    if len(parts := list(_parts(BOXES[game].grid, cells))) > 1:
        causes.append(_phrase("floor-in-parts", count=len(parts), size=min(map(len, parts))))
    return tuple(causes)


def _parts(grid: Grid, cells: frozenset[Cell]) -> Iterator[list[Cell]]:
    left = set(cells)
    while left:
        part = [left.pop()]
        for cell in part:  # The list grows as the search spreads.
            beside = left.intersection(grid.across(Edge(cell, side)).at for side in grid.sides)
            left -= beside
            part += beside
        yield part


def _takes_a_machine(game: GameId, cells: frozenset[Cell]) -> bool:
    edition, points = EDITIONS[game]["classic"], set(map(coordinates, cells))
    for id, turn, steps in _footprints(game):
        for x, y in points:
            if all((x + right, y + down) in points for right, down in steps):
                position = position_in(edition, tuple(cells), edition.starting_money, (), id)
                pieces = plumb(position, Machine(cell_at(x, y), id, turn))
                if pieces and check(position, pieces).legal:
                    return True
    return False


@cache
def _footprints(game: GameId) -> list[tuple[int, int, list[tuple[int, int]]]]:
    """For each machine and turn, the steps to the cells that it covers or its ports face."""
    box, middle, found = BOXES[game], 10, []
    for id in box.machines:
        for turn in range(len(box.grid.sides)):
            machine = Machine(cell_at(middle, middle), id, turn)
            faced = (port.facing[0].at for port in parts_of(box, machine))
            points = map(coordinates, (*box.covered(machine), *faced))
            found.append((id, turn, [(x - middle, y - middle) for x, y in points]))
    return sorted(found, key=lambda each: len(each[2]))
