"""Seeded random positions on small floors, made without a solver.

Floors grow as a careless player would build them: drop a machine, then follow each open end
until it meets something or gets a supply or reservoir. Whatever turns out illegal is thrown away.
"""

import random
from collections.abc import Iterable, Iterator

from dayjob.factory.box.components import GameId
from dayjob.factory.box.editions import EDITIONS
from dayjob.factory.box.grid import Cell, Edge
from dayjob.factory.box.pieces import BlackReservoir, Machine, OutputReservoir, Piece, Pipe, Supply
from dayjob.factory.checker.network_rules import network_faults
from dayjob.factory.checker.networks import BLACK, Network, parts_of, trace
from dayjob.factory.checker.placement_rules import bonus_supplies, overstocked
from dayjob.factory.checker.position import Position, position_in
from dayjob.factory.checker.verdict import paid_for

Pieces = tuple[Piece, ...]

MIDDLE = "m13"  # Far enough from the first letter and row for any small floor.
ATTEMPTS = 6


def small_position(rng: random.Random) -> Position:
    """A position on 7 to 16 cells. Its old floor may be illegal, and it may have no legal build."""
    count = rng.choice([0, 1, 1, 2, 2, 2, 3, 3, 4, 4])
    maker = _Maker(rng, "factory-funner", size=rng.randint(7 + 2 * count, 16))
    style = rng.choice(["tidy", "untidy", "untidy", "strewn", "strewn", "ruined", "ruined"])
    if style == "strewn":
        pieces = maker.strew(maker.scatter_machines(count))
    elif style == "ruined":
        pieces = maker.untidy(maker.factory(count + 1))
        if machines := _machines(pieces):
            return maker.position(maker.ruin(pieces, machines[-1]), machines[-1].id)
    else:
        pieces = maker.factory(count)
        if style == "untidy":
            pieces = maker.untidy(pieces)
    return maker.position(pieces, maker.pick_machine(pieces))


def small_fun_position(rng: random.Random, most_cells: int = 22) -> tuple[Position, Pieces | None]:
    """A legal Factory Fun floor with 1 to 4 machines, and half of the time a legal build.

    It is laid out with room to spare, and then cut down. Without a build, it is often so cramped
    that a machine has to move.
    """
    count = min(rng.choice([1, 2, 2, 2, 3, 3, 4]), most_cells // 5)
    is_untidy, is_planted = rng.random() < 0.6, rng.random() < 0.5
    while True:
        maker = _Maker(rng, "factory-fun", size=rng.randint(most_cells - 4, most_cells + 6))
        before = maker.factory(count)
        if is_untidy:
            before = maker.untidy(before)
        build = maker.extend(before) if is_planted else None
        used = maker.covered((*before, *(build or ())))
        size = len(used) + (rng.randint(0, 3) if build else rng.randint(2, 6))
        if len(_machines(before)) < count or size > most_cells or (is_planted and not build):
            count = max(1, count - (rng.random() < 0.1))  # So many may never fit.
            continue
        maker.cut_down(max(size, min(10, most_cells)), keep=used)
        if build:
            number = _machines(build)[-1].id
            return maker.position(before, number, afford=len(paid_for(before, build))), build
        return maker.position(before, maker.pick_machine(before)), None


def planted(rng: random.Random, game: GameId = "factory-funner") -> tuple[Position, Pieces]:
    """A position on a small floor or a named one, and a legal build that may be a poor one."""
    while True:
        size = rng.choice([None, rng.randint(7, 16)])
        maker = _Maker(rng, game, size)
        before = maker.factory(rng.randint(0, 3 if size else 7))
        if rng.random() < 0.5:
            before = maker.untidy(before)
        if build := maker.extend(before):
            number = _machines(build)[-1].id
            if rng.random() < 0.3:
                build = maker.untidy(build)
            return maker.position(before, number, afford=len(paid_for(before, build))), build


def _machines(pieces: Pieces) -> list[Machine]:
    return [piece for piece in pieces if type(piece) is Machine]


def _without(pieces: Pieces, gone: Piece) -> Pieces:
    return tuple(piece for piece in pieces if piece != gone)


class _Maker:
    """Lays out pieces on one floor: a blob of `size` cells, or without a size a named one."""

    def __init__(self, rng: random.Random, game: GameId, size: int | None) -> None:
        self.rng = rng
        self.edition = EDITIONS[game][rng.choice(sorted(EDITIONS[game]))]
        self.components = self.edition.components
        self.grid = self.components.grid
        self.floor = self._blob(size) if size else rng.choice(sorted(self.components.floors))
        cells = self.components.cells(self.floor)
        self.cells = sorted(cells)
        self.exits = {
            cell: {side: edge for side, edge in self._around(cell) if edge.at in cells}
            for cell in self.cells
        }

    def position(self, pieces: Pieces, machine: int, afford: int = 0) -> Position:
        """Money is tight half of the time, but always enough to `afford` so many pieces."""
        rng = self.rng
        revenue = self.components.machines[machine].revenue
        money = rng.randint(10, 30) if rng.random() < 0.5 else rng.randint(2, 9) - revenue
        lowest = self.edition.lowest_money or 0
        money = max(money, lowest + afford - revenue, lowest - self.edition.has_tokens)
        return position_in(self.edition, self.floor, money, pieces, machine)

    def covered(self, pieces: Iterable[Piece]) -> set[Cell]:
        return {cell for piece in pieces for cell in self.components.covered(piece)}

    def cut_down(self, size: int, keep: set[Cell]) -> None:
        """Shrink the floor from its rim. Nothing can be laid out after this."""
        cells = list(self.cells)

        def neighbours(cell: Cell) -> float:
            return sum(edge.at in cells for edge in self.exits[cell].values()) + self.rng.random()

        while len(cells) > size:
            cells.remove(min((cell for cell in cells if cell not in keep), key=neighbours))
        self.floor = tuple(cells)

    def pick_machine(self, pieces: Pieces) -> int:
        """Favours chains, few ports, ports of several colours, and bonus supplies and their use."""
        blueprints = self.components.machines
        old = [blueprints[machine.id] for machine in _machines(pieces)]
        made = {color for each in old for port in each.outputs for color in port.colors}
        taken = {color for each in old for port in each.inputs for color in port.colors}
        spare = set(bonus_supplies(self.components, (each.id for each in old)))

        def weight(blueprint) -> int:
            ports = blueprint.inputs + blueprint.outputs
            matches = sum(bool(port.colors & made) for port in blueprint.inputs)
            matches += sum(bool(port.colors & (taken | made & BLACK)) for port in blueprint.outputs)
            matches += sum(bool(port.colors & spare) for port in blueprint.inputs)
            is_small = len(ports) == 2
            has_choice = any(len(port.colors) > 1 for port in ports)
            return (1 + 2 * matches) * (
                12 if blueprint.bonus_supply else 5 if is_small or has_choice else 1
            )

        return self.rng.choices(list(blueprints), list(map(weight, blueprints.values())))[0]

    def factory(self, count: int) -> Pieces:
        """A legal floor with `count` machines, or as many as came to fit."""
        pieces: Pieces = ()
        for _ in range(count):
            pieces = self.extend(pieces) or pieces
        return pieces

    def extend(self, pieces: Pieces) -> Pieces | None:
        """A legal floor with one more machine."""
        for _ in range(ATTEMPTS):
            for machine in self._places(pieces, self.pick_machine(pieces))[:3]:
                under = self.components.covered(machine)
                rest = [piece for piece in pieces if piece.at not in under]
                if mended := self._mend((*rest, machine), wander=0.05):
                    return mended
        return None

    def untidy(self, pieces: Pieces) -> Pieces:
        """As legal as before, with detours, junctions, rings, spare reservoirs and crossings."""
        for _ in range(2 * ATTEMPTS):
            if loose := [piece for piece in pieces if type(piece) is not Machine]:
                opened = self._open_up(pieces, self.rng.choice(loose))
                pieces = self._mend(opened, wander=0.3) or pieces
        return pieces

    def ruin(self, pieces: Pieces, machine: Machine) -> Pieces:
        """Without `machine` and some more, so that what is left is worth keeping in part."""
        return tuple(
            piece
            for piece in _without(pieces, machine)
            if type(piece) is Machine or self.rng.random() < (0.9 if type(piece) is Pipe else 0.6)
        )

    def scatter_machines(self, count: int) -> Pieces:
        """Machines alone, placed with some care for their ports."""
        pieces: Pieces = ()
        for _ in range(min(count, len(self.cells) // 5)):
            pieces += tuple(self._places(pieces, self.pick_machine(pieces))[:1])
        return pieces

    def strew(self, pieces: Pieces) -> Pieces:
        """Fill most empty cells with anything at all."""
        taken = self.covered(pieces)
        empty = [cell for cell in self.cells if cell not in taken and self.rng.random() < 0.85]
        return (*pieces, *(piece for cell in empty for piece in self._junk(cell)))

    def _around(self, cell: Cell) -> Iterator[tuple[str, Edge]]:
        return ((side, self.grid.across(Edge(cell, side))) for side in self.grid.sides)

    def _blob(self, size: int) -> tuple[Cell, ...]:
        """Connected cells. Barring a few near the middle makes holes and necks."""
        rng = self.rng
        cells, barred, bars = [MIDDLE], set(), rng.choice([0, 0, 1, 2])
        # A cell is listed once for each neighbour that it has, which keeps the blob round.
        rim = [edge.at for _, edge in self._around(MIDDLE)]
        while len(cells) < size:
            cell = max(rng.choices(rim, k=3), key=rim.count)
            rim = [other for other in rim if other != cell]
            if len(barred) < bars and rng.random() < 0.3:
                barred.add(cell)
                continue
            cells.append(cell)
            rim += [e.at for _, e in self._around(cell) if e.at not in (*cells, *barred)]
        return tuple(sorted(cells))

    def _places(self, pieces: Pieces, number: int) -> list[Machine]:
        """Where a machine might go, the most promising first."""
        part_at = {
            opening: part
            for piece in pieces
            for part in parts_of(self.components, piece)
            for opening in part.openings
        }
        solid = {piece.at for piece in pieces if type(piece) in (Machine, Supply)}
        machines = self.covered(_machines(pieces))
        room = set(self.cells) - machines
        blueprint = self.components.machines[number]
        ports = [(port, "input") for port in blueprint.inputs]
        ports += [(port, "output") for port in blueprint.outputs]

        def promise(machine: Machine, under: tuple[Cell, ...]) -> float | None:
            """Higher for ports that are joined at once; None if the machine would block any."""
            score = self.rng.random() * 1.5 - len(solid.intersection(under))
            openings = [part.openings[0] for part in parts_of(self.components, machine)]
            for (port, role), opening in zip(ports, openings, strict=True):
                facing = self.exits[opening.at].get(opening.side)
                if facing is None:
                    return None
                if met := part_at.get(facing):
                    wrong_way = met.role == role or (met.role, role) == ("supply", "output")
                    if wrong_way or not met.colors & port.colors:
                        return None
                    score += 1
                elif facing.at in machines:
                    return None
            for cell in under:
                for side, facing in self.exits[cell].items():
                    is_wall = Edge(cell, side) not in openings and facing.at not in under
                    if is_wall and (met := part_at.get(facing)) and met.role != "supply":
                        return None
            return score

        scored = []
        for turn in range(len(self.grid.sides)):
            for cell in self.cells:
                machine = Machine(cell, number, turn)
                under = self.components.covered(machine)
                if room.issuperset(under) and (score := promise(machine, under)) is not None:
                    scored.append((score, cell, turn))
        return [Machine(cell, number, turn) for _, cell, turn in sorted(scored, reverse=True)]

    def _open_up(self, pieces: Pieces, piece: Piece) -> Pieces:
        """Give a pipe one more end, or put a pipe with loose ends where another piece was."""
        exits = self.exits[piece.at]
        openings = {
            edge
            for other in pieces
            if type(other) is not Supply
            for part in parts_of(self.components, other)
            for edge in part.openings
        }
        joined = [side for side in exits if exits[side] in openings]
        unused = [side for side in self._ways_on(pieces, piece.at) if side not in joined]
        sides = piece.sides if type(piece) is Pipe else joined
        if not sides or not unused:
            return pieces
        added = self.rng.sample(unused, min(len(unused), self.rng.choice([1, 1, 2])))
        return (*_without(pieces, piece), Pipe(piece.at, (*sides, *added)))

    def _ways_on(self, pieces: Pieces, cell: Cell) -> list[str]:
        """The sides of a cell that no pipe uses, and that face no machine."""
        machines = self.covered(_machines(pieces))
        pipes = [piece for piece in pieces if piece.at == cell and type(piece) is Pipe]
        used = {side for pipe in pipes for side in pipe.sides}
        exits = self.exits[cell].items()
        return [side for side, edge in exits if side not in used and edge.at not in machines]

    def _mend(self, pieces: Pieces, wander: float) -> Pieces | None:
        """Follow open ends until there are none. `wander` is the chance of going on needlessly."""
        for _ in self.cells:
            networks = trace(self.components, pieces)
            if not all(network.colors for network in networks):
                return None
            network = next((network for network in networks if network.open_ends), None)
            if network is None:
                return None if any(network_faults(self.edition, networks)) else pieces
            pieces = self._step(pieces, network, networks, wander)
            if not pieces:
                return None
        return None

    def _step(
        self, pieces: Pieces, network: Network, networks: list[Network], wander: float
    ) -> Pieces | None:
        """Join one open end of `network` to something in the next cell."""
        _, end = network.open_ends[0]
        entry = self.exits[end.at].get(end.side)
        if entry is None:
            return None
        friends = {
            part.piece
            for other in networks
            if other is network or _may_join(network, other)
            for part in other.parts
            if type(part.piece) is not Machine
        }
        here = [piece for piece in pieces if entry.at in self.components.covered(piece)]
        goes_on = self.rng.random() < wander
        for piece in here:
            if piece in friends and not goes_on:
                sides = piece.sides if type(piece) is Pipe else (piece.inlet,)
                return (*_without(pieces, piece), Pipe(entry.at, (*sides, entry.side)))
        if any(type(piece) is not Pipe for piece in here):
            return None
        if not here and not goes_on and (last := self._end_piece(pieces, network, entry)):
            return (*pieces, last)

        exits = self.exits[entry.at]
        ways = [side for side in self._ways_on(pieces, entry.at) if side != entry.side]
        goals = {piece.at for piece in friends}
        blocked = self.covered(piece for piece in pieces if type(piece) is not Pipe)
        near = [side for side in ways if exits[side].at in goals]
        ways = near or [side for side in ways if exits[side].at not in blocked]
        return (*pieces, Pipe(entry.at, (entry.side, self.rng.choice(ways)))) if ways else None

    def _end_piece(self, pieces: Pieces, network: Network, entry: Edge) -> Piece | None:
        """The supply or reservoir that could end the network here, if one is in stock."""
        if network.inputs and not network.outputs:
            supplies = [Supply(entry.at, color) for color in sorted(network.colors)]
            left = [
                one for one in supplies if not any(overstocked(self.components, (*pieces, one)))
            ]
            if not network.has_supply:
                return self.rng.choice(left) if left else None
            if left and self.rng.random() < 0.8:
                return left[0]
        if network.colors == BLACK:
            return BlackReservoir(entry.at, entry.side)
        placed = sum(type(piece) is OutputReservoir for piece in pieces)
        in_stock = placed < self.components.output_reservoirs
        return OutputReservoir(entry.at, entry.side) if in_stock else None

    def _junk(self, cell: Cell) -> Iterator[Piece]:
        rng = self.rng
        sides = list(self.grid.sides if rng.random() < 0.1 else self.exits[cell])
        rng.shuffle(sides)
        kind = rng.choices([Pipe, Supply, OutputReservoir, BlackReservoir], [12, 3, 4, 1])[0]
        if kind is Supply:
            yield Supply(cell, rng.choice(sorted(self.components.colors)))
        elif kind is not Pipe:
            yield kind(cell, sides[0])
        else:
            while len(sides) >= 2:
                ends = rng.choice([2, 2, 3, 3, 3, 4])
                yield Pipe(cell, tuple(sides[:ends]))
                sides = sides[ends:] if rng.random() < 0.6 else []


def _may_join(one: Network, other: Network) -> bool:
    has_outputs = one.outputs or other.outputs
    has_supply = one.has_supply or other.has_supply
    return bool(one.colors & other.colors) and not (has_outputs and has_supply)
