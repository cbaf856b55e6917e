"""The rules about where pieces stand, and how many there are."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from dayjob.factory.box.components import Components
from dayjob.factory.box.editions import Edition
from dayjob.factory.box.grid import Cell
from dayjob.factory.box.pieces import Machine, OutputReservoir, Piece, Pipe, Supply
from dayjob.factory.checker.faults import Fault, fault


def stacks(components: Components, pieces: Iterable[Piece]) -> dict[Cell, list[Piece]]:
    """What stands on each cell that is not empty."""
    standing: defaultdict[Cell, list[Piece]] = defaultdict(list)
    machines_reach = bool(components.machine_reaches)
    for piece in pieces:
        standing[piece.at].append(piece)
        if machines_reach and type(piece) is Machine:
            for cell in components.covered(piece)[1:]:
                standing[cell].append(piece)
    return dict(standing)


def misplaced(
    components: Components, floor: frozenset[Cell], pieces: Sequence[Piece]
) -> Iterator[Fault]:
    """Pieces off the floor, or on top of each other."""
    standing = stacks(components, pieces)
    # One fault for a machine, however much of it is off the floor.
    outside: defaultdict[Cell, list[Cell]] = defaultdict(list)
    for cell in sorted(standing.keys() - floor):
        for piece in standing[cell]:
            outside[piece.at].append(cell)
    for at, cells in outside.items():
        yield fault("off-floor", [at, *cells])
    for cell, stack in standing.items():
        if len(stack) > 1:
            pipes = [piece for piece in stack if type(piece) is Pipe]
            sides = [side for pipe in pipes for side in pipe.sides]
            if len(pipes) < len(stack):
                yield fault("overlap", [cell])
            elif len(set(sides)) < len(sides):
                yield fault("overlap", [cell], "pipes")


def bonus_supplies(components: Components, machines: Iterable[int]) -> list[str]:
    """The colour of each supply that these machines add to the stock, or `any`."""
    return [bonus for machine in machines if (bonus := components.machines[machine].bonus_supply)]


def overstocked(components: Components, pieces: Sequence[Piece]) -> Iterator[Fault]:
    supplies: defaultdict[str, list[Cell]] = defaultdict(list)
    reservoirs, machines = [], []
    for piece in pieces:
        if type(piece) is Supply:
            supplies[piece.color].append(piece.at)
        elif type(piece) is OutputReservoir:
            reservoirs.append(piece.at)
        elif type(piece) is Machine:
            machines.append(piece.id)
    if sum(map(len, supplies.values())) > len(supplies):
        yield from _too_many_supplies(supplies, bonus_supplies(components, machines))
    if len(reservoirs) > components.output_reservoirs:
        yield fault("stock", reservoirs, "output", args={"most": components.output_reservoirs})


def _too_many_supplies(supplies: dict[str, list[Cell]], bonuses: list[str]) -> Iterator[Fault]:
    excess = {color: len(cells) - 1 - bonuses.count(color) for color, cells in supplies.items()}
    beyond = [color for color in excess if excess[color] > 0]
    of_any_color = bonuses.count("any")
    if sum(excess[color] for color in beyond) <= of_any_color:
        return
    if of_any_color and len(beyond) > 1:
        yield fault("stock", [cell for color in beyond for cell in supplies[color]], "any-color")
        return
    for color in beyond:
        most = 1 + bonuses.count(color) + of_any_color
        yield fault("stock", supplies[color], "supply", args={"color": color, "most": most})


class MachineChanges:
    """How the machines of two floors differ."""

    def __init__(self, before: Sequence[Piece], after: Sequence[Piece]) -> None:
        old = {piece for piece in before if type(piece) is Machine}
        now = {piece for piece in after if type(piece) is Machine}
        self.gone, self.arrived = sorted(old - now, key=_place), sorted(now - old, key=_place)
        self.added: defaultdict[int, int] = defaultdict(int)
        for machine in self.arrived:
            self.added[machine.id] += 1
        self.moved: list[Machine] = []
        """As they stood before."""
        for machine in self.gone:
            self.added[machine.id] -= 1
            if self.added[machine.id] >= 0:
                self.moved.append(machine)

    def new_cells(self, number: int) -> list[Cell]:
        return [machine.at for machine in self.arrived if machine.id == number]


def _place(machine: Machine) -> tuple[Cell, int, int]:
    return machine.at, machine.id, machine.turn


def wrong_machines(edition: Edition, changes: MachineChanges, new: int) -> Iterator[Fault]:
    """Exactly the machine `new` is added, none leaves, and no more move than may."""
    key, most = edition.components.machine_key, edition.movable_machines
    for machine in changes.gone:
        if not most:
            cells = [machine.at, *changes.new_cells(machine.id)]
            yield fault("machine-moved", cells, args={"machine": key(machine.id)})
        elif machine not in changes.moved:
            yield fault("machine-moved", [machine.at], "gone", args={"machine": key(machine.id)})
    if 0 < most < len(changes.moved):
        cells = [cell for each in changes.moved for cell in (each.at, *changes.new_cells(each.id))]
        yield fault("machine-moved", cells, "many", args={"most": most})
    if changes.added[new] < 1:
        yield fault("wrong-machine", [], "missing", args={"machine": key(new)})
    for number, count in changes.added.items():
        if count > (number == new):
            args = {"machine": key(number), "new": key(new)}
            yield fault("wrong-machine", changes.new_cells(number), "extra", args=args)
