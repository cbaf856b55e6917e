"""A build as steps for a person who has the box in front of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from dayjob.core.messages import Language
from dayjob.factory.build import paid_for
from dayjob.factory.components import Components
from dayjob.factory.drawing.geometry import reading_order, towards
from dayjob.factory.faults import MESSAGES
from dayjob.factory.networks import parts_of
from dayjob.factory.pieces import BlackReservoir, Machine, Piece, Pipe, Supply, identity


def changes(
    components: Components, before: Sequence[Piece], after: Sequence[Piece], language: Language
) -> Iterator[str]:
    """What to remove, the machine to place, and what to add: the order in which hands do it."""
    words = _Words(components, language)
    kept = set(map(identity, after))
    removed = _in_order(piece for piece in before if identity(piece) not in kept)
    placed = _in_order(piece for piece in after if type(piece) is Machine and piece not in before)
    added = _in_order(paid_for(before, after))

    if removed:
        yield words.say("remove", count=len(removed))
        yield from (f"  {words.entry(piece)}" for piece in removed)
    for machine in placed:
        assert type(machine) is Machine
        yield from words.placing(machine)
    if added:
        yield words.say("add", count=len(added))
        pipes_at = Counter(piece.at for piece in after if type(piece) is Pipe)
        yield from (f"  {words.entry(piece, pipes_at[piece.at] > 1)}" for piece in added)
    if not (removed or placed or added):
        yield words.say("nothing")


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
        degrees = 360 * machine.turn // len(self._grid.sides)
        yield self.say("place", machine=machine.id, at=machine.at, degrees=degrees)
        for port in parts_of(self._components, machine):
            # The names of the colours, and of their mixtures, are those that faults use.
            color = "-".join(sorted(port.colors)) if len(port.colors) <= 2 else "any"
            key = "end-product" if color == "black" else port.role
            yield "  " + self.say(key, color=color, amount=port.amount, side=port.openings[0].side)

    def entry(self, piece: Piece, is_shared: bool = False) -> str:
        return self.say("shared" if is_shared else "entry", at=piece.at, piece=self._piece(piece))

    def _piece(self, piece: Piece) -> str:
        match piece:
            case Machine():
                return self.say("machine", machine=piece.id)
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
            listed = others[0]
            for other in others[1:]:
                listed = self.say("list", first=listed, next=other)
            return self.say("junction", count=len(ways), sides=listed, last=last)
        first, second = pipe.sides
        if second == self._grid.opposite(first):
            shape = "straight"
        else:
            shape = "wide-bend" if (ways[first] / ways[second]).real < 0 else "sharp-bend"
        return self.say(shape, first=others[0], last=last)
