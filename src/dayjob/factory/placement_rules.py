"""The rules about where pieces stand, and how many there are."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from dayjob.factory.components import Components
from dayjob.factory.faults import Fault, fault
from dayjob.factory.grid import Cell
from dayjob.factory.pieces import Machine, OutputReservoir, Piece, Pipe, Supply


def misplaced(floor: frozenset[Cell], pieces: Sequence[Piece]) -> Iterator[Fault]:
    """Pieces off the floor, or on top of each other."""
    stacks: defaultdict[Cell, list[Piece]] = defaultdict(list)
    for piece in pieces:
        stacks[piece.at].append(piece)
    for cell, stack in stacks.items():
        if cell not in floor:
            yield fault("off-floor", [cell])
        if len(stack) > 1:
            pipes = [piece for piece in stack if type(piece) is Pipe]
            sides = [side for pipe in pipes for side in pipe.sides]
            if len(pipes) < len(stack):
                yield fault("overlap", [cell])
            elif len(set(sides)) < len(sides):
                yield fault("overlap", [cell], "pipes")


def overstocked(components: Components, pieces: Sequence[Piece]) -> Iterator[Fault]:
    supplies: defaultdict[str, list[Cell]] = defaultdict(list)
    reservoirs = []
    for piece in pieces:
        if type(piece) is Supply:
            supplies[piece.color].append(piece.at)
        elif type(piece) is OutputReservoir:
            reservoirs.append(piece.at)
    for color, cells in supplies.items():
        if len(cells) > 1:
            yield fault("stock", cells, "supply", args={"color": color})
    if len(reservoirs) > components.output_reservoirs:
        yield fault("stock", reservoirs, "output", args={"most": components.output_reservoirs})


def wrong_machines(before: Sequence[Piece], after: Sequence[Piece], new: int) -> Iterator[Fault]:
    """Exactly the machine `new` is added, and every other stays as it was."""
    old = {piece for piece in before if type(piece) is Machine}
    now = {piece for piece in after if type(piece) is Machine}
    gone, arrived = old - now, now - old
    for machine in gone:
        cells = [machine.at, *(other.at for other in arrived if other.id == machine.id)]
        yield fault("machine-moved", cells, args={"machine": machine.id})
    added = Counter(machine.id for machine in arrived)
    for machine in gone:
        added[machine.id] -= 1
    if added[new] < 1:
        yield fault("wrong-machine", [], "missing", args={"machine": new})
    for number, count in added.items():
        if count > (number == new):
            cells = [machine.at for machine in arrived if machine.id == number]
            yield fault("wrong-machine", cells, "extra", args={"machine": number, "new": new})
