"""A build as steps for a person who has the box in front of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from dayjob.core.messages import Language
from dayjob.factory.box.components import Components
from dayjob.factory.box.pieces import BlackReservoir, Machine, Piece, Pipe, Supply, identity
from dayjob.factory.checker.faults import MESSAGES
from dayjob.factory.checker.networks import parts_of
from dayjob.factory.checker.placement_rules import MachineChanges
from dayjob.factory.checker.verdict import paid_for
from dayjob.factory.drawing.geometry import reading_order, towards

# By the degrees between a pipe's two sides.
_SHAPES = {60: "sharp-bend", 90: "bend", 120: "wide-bend", 180: "straight"}


def changes(
    components: Components, before: Sequence[Piece], after: Sequence[Piece], language: Language
) -> Iterator[str]:
    """What to remove, the machines to move and place, and what to add: as hands would do it."""
    words = _Words(components, language)
    machines = MachineChanges(before, after)
    placed = list(machines.arrived)
    kept = {*map(identity, after), *machines.moved}
    removed = _in_order(piece for piece in before if identity(piece) not in kept)
    added = _in_order(paid_for(before, after))

    if removed:
        yield words.say("remove", count=len(removed))
        yield from (f"  {words.entry(piece)}" for piece in removed)
    for old in machines.moved:
        new = next(machine for machine in placed if machine.id == old.id)
        placed.remove(new)
        yield from words.moving(old, new)
    for machine in placed:
        yield from words.placing(machine)
    if added:
        yield words.say("add", count=len(added))
        pipes_at = Counter(piece.at for piece in after if type(piece) is Pipe)
        yield from (f"  {words.entry(piece, pipes_at[piece.at] > 1)}" for piece in added)
    if not (removed or machines.arrived or added):
        yield words.say("nothing")


def listed(items: Iterable[str], language: Language) -> str:
    def longer(first: str, item: str) -> str:
        return MESSAGES.say(language, "drawing-list", {"first": first, "next": item})

    return reduce(longer, items)


def _in_order(pieces: Iterable[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda piece: reading_order(piece.at))


class _Words:
    def __init__(self, components: Components, language: Language) -> None:
        self._components = components
        self._grid = components.grid
        self._language: Language = language

    def say(self, key: str, **args: object) -> str:
        return MESSAGES.say(self._language, f"drawing-{key}", args)

    def placing(self, machine: Machine) -> Iterator[str]:
        yield self.say("place", **self._facts(machine))
        yield from self._ports(machine)
        if bonus := self._components.machines[machine.id].bonus_supply:
            yield "  " + self.say("bonus-supply", color=bonus)

    def moving(self, old: Machine, new: Machine) -> Iterator[str]:
        degrees = self._degrees(new.turn - old.turn)
        yield self.say("move", **self._facts(new) | {"old": self._cells(old), "degrees": degrees})
        yield from self._ports(new)

    def _facts(self, machine: Machine) -> dict[str, object]:
        return {
            "machine": self._components.machine_key(machine.id),
            "number": machine.id,
            "at": self._cells(machine),
            "degrees": self._degrees(machine.turn),
        }

    def _degrees(self, turn: int) -> int:
        return 360 * turn // len(self._grid.sides) % 360

    def _cells(self, machine: Machine) -> str:
        return "-".join(self._components.covered(machine))

    def _ports(self, machine: Machine) -> Iterator[str]:
        for port in parts_of(self._components, machine):
            (opening,) = port.openings
            # The names of the colours, and of their mixtures, are those that faults use.
            color = "-".join(sorted(port.colors)) if len(port.colors) <= 2 else "any"
            key = "end-product" if color == "black" else port.role
            text = self.say(key, color=color, amount=port.amount, side=opening.side)
            if self._components.machine_reaches:
                text = self.say("entry", at=opening.at, piece=text)
            yield f"  {text}"

    def entry(self, piece: Piece, is_shared: bool = False) -> str:
        return self.say("shared" if is_shared else "entry", at=piece.at, piece=self._piece(piece))

    def _piece(self, piece: Piece) -> str:
        match piece:
            case Machine():
                return self.say("machine", **self._facts(piece))
            case Supply():
                return self.say("supply", color=piece.color)
            case Pipe():
                return self._pipe(piece)
            case BlackReservoir():
                return self.say("black-reservoir", side=piece.inlet)
            case _:
                return self.say("output-reservoir", side=piece.inlet)

    def _pipe(self, pipe: Pipe) -> str:
        ways = {side: towards(self._grid, side) for side in pipe.sides}
        left_to_right = sorted(ways, key=lambda side: (ways[side].real, ways[side].imag))
        *others, last = (self.say(f"side-{side}") for side in left_to_right)
        if len(others) > 1:
            sides = listed(others, self._language)
            return self.say("junction", count=len(ways), sides=sides, last=last)
        first, second = map(self._grid.sides.index, pipe.sides)
        shape = _SHAPES[min(self._degrees(first - second), self._degrees(second - first))]
        return self.say(shape, first=others[0], last=last)
