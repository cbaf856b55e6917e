"""The map as a graph. A place is a hallway space, such as `c3`, or a room's id."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from dayjob.dilbert.pack.format import Pack

HALLWAY, WALL, CUBICLE_WALL = ".", "#", "="
# On a vast open map, the ways through a crowd would run to tens of thousands.
MANY_ROUTES = 500


class Route(Struct, frozen=True, gc=False):
    path: tuple[str, ...]
    """The places entered, in order."""
    passed: frozenset[str]
    """The spaces on it where someone stands."""


def space_name(column: int, row: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


def beside(space: str) -> Iterator[str]:
    column, row = ord(space[0]) - ord("a"), int(space[1:]) - 1
    for across, down in ((0, -1), (-1, 0), (1, 0), (0, 1)):
        yield space_name(column + across, row + down)


class Office:
    def __init__(self, pack: Pack) -> None:
        self.rooms = {room.id: room for room in pack.rooms}
        self.marks = {
            space_name(column, row): mark
            for row, marks in enumerate(pack.map)
            for column, mark in enumerate(marks)
        }
        self.hallways = [space for space, mark in self.marks.items() if mark == HALLWAY]
        self.cubicle_walls = {space for space, mark in self.marks.items() if mark == CUBICLE_WALL}
        spaces = [space for space, mark in self.marks.items() if mark in (HALLWAY, CUBICLE_WALL)]
        self.links = {space: [next for next in beside(space) if next in spaces] for space in spaces}
        for room in pack.rooms:
            self.links[room.id] = [door for door in room.doors if door in spaces]
            for door in self.links[room.id]:
                self.links[door].append(room.id)
        self._dead_ends = {room.id for room in pack.rooms if room.stops or room.kind == "restroom"}
        self._onward = {
            through_walls: {place: self.onward(place, False, through_walls) for place in self.links}
            for through_walls in (False, True)
        }
        self.distances = lru_cache(maxsize=None)(self._distances)

    def onward(self, place: str, is_start: bool, through_walls: bool) -> list[str]:
        """Where one step leads. Entering some rooms ends the move."""
        if place in self._dead_ends and not is_start:
            return []
        return [n for n in self.links[place] if through_walls or n not in self.cubicle_walls]

    def routes(
        self, start: str, reach: int, through_walls: bool, standing: frozenset[str]
    ) -> list[Route]:
        """A shortest route to each place, for each different set of people on the way."""
        found, onward = [Route((), frozenset())], self._onward[through_walls]
        # The places that have been reached at all, and by passing each set of people.
        reached, seen = {start}, {found[0].passed: {start}}
        for route in found:  # The list grows as the search spreads.
            path, passed = route.path, route.passed
            if len(path) == reach:
                break
            for place in onward[path[-1]] if path else self.onward(start, True, through_walls):
                now_passed = passed
                if place in standing:
                    now_passed = passed | {place}
                    seen.setdefault(now_passed, {start})
                if place in seen[now_passed] or place in path:
                    continue
                if len(found) < MANY_ROUTES or place not in reached:
                    seen[now_passed].add(place)
                    reached.add(place)
                    found.append(Route((*path, place), now_passed))
        return [route for route in found[1:] if route.path[-1] not in self.cubicle_walls]

    def _distances(self, start: str, through_walls: bool) -> dict[str, int]:
        """Steps to each place. People do not count, since passing them costs nothing."""
        routes = self.routes(start, len(self.links), through_walls, frozenset())
        return {start: 0} | {route.path[-1]: len(route.path) for route in routes}
