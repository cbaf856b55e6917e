"""The best build by OR-Tools CP-SAT: an exact yardstick that shares only the checker's rules.

Every legal network has a source: its supply, or else the first of its machine outputs. The model
has one layer of variables for each possible source and colour, and grows a tree in it from the
source to all else in the network. Layers compete for edges and cells.

All supplies of one colour share a layer, with a tree from each. Their networks may merge without
harm, so below they count as one network, and a path from one supply to another as a ring.

Three kinds of legal build are left out, because a build with fewer joins gains as much:

- A new pipe in a cell with another pipe of its network. One new pipe can do the work of both.
- A new reservoir in a network that has another outlet, or needs none. Take it away, with the
  branch that leads to it. That saves 1, and at worst an old junction is replaced, for 1.
- A ring through no kept junction (an old pipe of three or more sides). Cut it. If that leaves a
  dead branch, a new junction goes with it, which again pays for replacing an old one.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

from ortools.sat.python import cp_model

from dayjob.factory.box.grid import Cell, Edge
from dayjob.factory.box.pieces import (
    BlackReservoir,
    Color,
    Machine,
    OutputReservoir,
    Piece,
    Pipe,
    Supply,
)
from dayjob.factory.checker.networks import ANY_COLOR, BLACK, chained_dots, parts_of, trace
from dayjob.factory.checker.placement_rules import bonus_supplies
from dayjob.factory.checker.position import Position
from dayjob.factory.checker.verdict import check

Bool = cp_model.IntVar
_ByEdge = dict[Edge, list[Bool]]
total = cp_model.LinearExpr.sum


@dataclass(frozen=True)
class RivalAnswer:
    build: tuple[Piece, ...] | None
    gain: int | None
    proven: bool
    """No build is better or, without a build, none is legal."""
    seconds: float


def rival_solve(
    position: Position,
    seconds: float,
    place: tuple[Cell, int] | None = None,
    moves: int | None = None,
    above: int | None = None,
) -> RivalAnswer:
    """The best build found in `seconds`.

    `place` fixes the new machine's cell and turn. At most `moves` earlier machines move: by
    default, as many as the edition allows. Only a build that gains more than `above` counts.
    """
    start = time.perf_counter()
    problem = _Problem(
        position, place, position.edition_data.movable_machines if moves is None else moves
    )
    if above is not None:
        problem.model.add(problem.gain > above)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.random_seed = 1
    # The linear relaxation is weak here, and costs more time than it saves.
    solver.parameters.linearization_level = 0
    solver.parameters.max_time_in_seconds = max(0.0, seconds - (time.perf_counter() - start))
    status = solver.solve(problem.model)
    spent = time.perf_counter() - start
    assert status != cp_model.MODEL_INVALID, problem.model.validate()
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return RivalAnswer(None, None, status == cp_model.INFEASIBLE, spent)

    laid, gain = tuple(problem.pieces(solver)), solver.value(problem.gain)
    verdict = check(position, laid)
    assert verdict.gain == gain, (verdict.gain, gain, position, laid)
    # The model lets a second supply feed nothing. Clearing that away is free.
    idle = [each for each in verdict.networks if each.has_supply and not each.inputs]
    cleared = {part.piece for network in idle for part in network.parts}
    build = tuple(piece for piece in laid if piece not in cleared)
    verdict = check(position, build)
    assert verdict.legal, (verdict.faults, position, build)
    return RivalAnswer(build, verdict.gain, status == cp_model.OPTIMAL, spent)


def rival_by_moves(position: Position, seconds: float) -> list[RivalAnswer] | None:
    """The best with at most 0, 1, ... moves, if each is proven within `seconds`."""
    best = [RivalAnswer(None, None, True, 0)]
    for moves in range(position.edition_data.movable_machines + 1):
        answer = rival_solve(position, seconds, moves=moves, above=best[-1].gain)
        if not answer.proven:
            return None
        best.append(answer if answer.build else best[-1])
    return best[1:]


class _Site:
    """The floor as the machines that cannot move leave it."""

    def __init__(self, position: Position, moves: int) -> None:
        self.components = position.edition_data.components
        self.grid = self.components.grid
        self.old = frozenset(position.pieces)
        machines = [piece for piece in position.pieces if type(piece) is Machine]
        self.fixed, self.movable = ([], machines) if moves else (machines, [])
        taken = {cell for machine in self.fixed for cell in self.components.covered(machine)}
        self.free = sorted(self.components.cells(position.floor) - taken)

        openings = [Edge(cell, side) for cell in self.free for side in self.grid.sides]
        openings += [edge for machine in self.fixed for edge in self.port_edges(machine)]
        possible = set(openings)
        # Only edges at which both cells could have an opening.
        self.across = {
            edge: facing for edge in openings if (facing := self.grid.across(edge)) in possible
        }
        self.edges_of: dict[Cell, list[Edge]] = defaultdict(list)
        for edge in self.across:
            self.edges_of[edge.at].append(edge)

        self.old_pipes: dict[Cell, dict[Pipe, list[Edge]]] = defaultdict(dict)
        for pipe in position.pieces:
            if type(pipe) is Pipe:
                ends = [Edge(pipe.at, side) for side in pipe.sides]
                if all(end in self.across for end in ends):
                    self.old_pipes[pipe.at][pipe] = ends

    def port_edges(self, machine: Machine) -> list[Edge]:
        return [part.openings[0] for part in parts_of(self.components, machine)]

    def fits(self, machine: Machine) -> bool:
        return all(cell in self.free for cell in self.components.covered(machine)) and all(
            edge in self.across for edge in self.port_edges(machine)
        )


@dataclass(eq=False)
class _Port:
    machine: int
    """An index, since two machines may have the same id."""
    is_output: bool
    colors: frozenset[Color]
    amount: int
    spots: dict[Edge, Bool]
    """Where the port may be, and whether it is there."""


class _Problem:
    """The whole model: the machines' places, the layers, and the rules that span layers."""

    def __init__(self, position: Position, place: tuple[Cell, int] | None, moves: int) -> None:
        self.model = cp_model.CpModel()
        self.edition = position.edition_data
        self.site = _Site(position, moves)
        # The machines whose place is to be chosen: each one's id, and where it may stand.
        self.placed = [(old.id, self._places(old.id, old=old)) for old in self.site.movable]
        self.placed.append((position.machine, self._places(position.machine, only=place)))
        self.moved = self._count_moves(moves)
        self.bonuses = bonus_supplies(
            self.site.components,
            [*(old.id for old in self.site.fixed), *(n for n, _ in self.placed)],
        )
        self.ports = list(self._ports())
        self.solid = {cell: self.model.new_bool_var("") for cell in self.site.free}
        self.layers = list(self._layers())
        self._give_each_port_one_network()
        self._share_edges()
        self._share_cells()
        self._limit_supplies()
        self._limit_reservoirs()
        self._forbid_loops()
        self.gain = self._gain(position)
        self.model.maximize(self.gain)

    def pieces(self, solver: cp_model.CpSolver) -> Iterator[Piece]:
        yield from self.site.fixed
        for _, places in self.placed:
            yield from (machine for machine, there in places.items() if solver.value(there))
        for layer in self.layers:
            yield from layer.pieces(solver)

    def _places(
        self, number: int, old: Machine | None = None, only: tuple[Cell, int] | None = None
    ) -> dict[Machine, Bool]:
        site = self.site
        tried = [only] if only else product(site.free, range(len(site.grid.sides)))
        machines = filter(site.fits, (Machine(cell, number, turn) for cell, turn in tried))
        # To the checker, a machine in the very place of its twin is that twin, unmoved.
        machines = (machine for machine in machines if machine == old or machine not in site.old)
        places = {machine: self.model.new_bool_var("") for machine in machines}
        self.model.add_exactly_one(places.values())
        return places

    def _count_moves(self, most: int) -> cp_model.LinearExpr:
        olds = zip(self.site.movable, self.placed, strict=False)
        moved = total([1 - places.get(old, 0) for old, (_, places) in olds])
        self.model.add(moved <= most)
        return moved

    def _ports(self) -> Iterator[_Port]:
        site = self.site
        always = self.model.new_constant(1)
        choices = [(machine.id, {machine: always}) for machine in site.fixed]
        for index, (number, places) in enumerate(choices + self.placed):
            blueprint = site.components.machines[number]
            for nth, port in enumerate(blueprint.inputs + blueprint.outputs):
                spots = {site.port_edges(machine)[nth]: there for machine, there in places.items()}
                yield _Port(index, nth >= len(blueprint.inputs), port.colors, port.amount, spots)

    def _layers(self) -> Iterator["_Layer"]:
        for color in sorted(ANY_COLOR):
            ports = [port for port in self.ports if color in port.colors]
            inputs = [port for port in ports if not port.is_output]
            outputs = [port for port in ports if port.is_output]
            if inputs and color not in BLACK:
                yield _Layer(self, color, None, inputs)
            may_merge = color not in BLACK or self.edition.black_outputs_may_merge
            for nth, source in enumerate(outputs):
                later = outputs[nth + 1 :] if may_merge else []
                fed = [port for port in inputs if port.machine != source.machine]
                yield _Layer(self, color, source, [source, *later, *fed])

    def _give_each_port_one_network(self) -> None:
        for port in self.ports:
            layers = [layer for layer in self.layers if port in layer.member]
            self.model.add_exactly_one(layer.member[port] for layer in layers)
            for edge, there in port.spots.items():
                self.model.add(total([layer.port_at[port][edge] for layer in layers]) == there)
                if edge not in self.site.across:  # An old machine that faces a wall.
                    self.model.add(there == 0)

    def _share_edges(self) -> None:
        for edge, facing in self.site.across.items():
            if edge < facing:
                self.model.add_at_most_one(
                    way for layer in self.layers for way in layer.joins(edge)
                )

    def _share_cells(self) -> None:
        """A cell holds one solid piece, or pipes only."""
        solids, pipes = defaultdict(list), defaultdict(list)
        for _, places in self.placed:
            for machine, there in places.items():
                for cell in self.site.components.covered(machine):
                    solids[cell].append(there)
        for layer in self.layers:
            for piece, there in (layer.supplies | layer.reservoirs).items():
                solids[piece.at].append(there)
            for cell, there in layer.new_pipes.items():
                pipes[cell].append(there)
        for cell, solid in self.solid.items():
            self.model.add_exactly_one([*solids[cell], ~solid])
            for there in pipes[cell]:
                self.model.add_implication(there, ~solid)
            for pipe in self.site.old_pipes[cell]:
                self.model.add_at_most_one([solid, *(layer.kept[pipe] for layer in self.layers)])

    def _limit_supplies(self) -> None:
        """Each colour has its own stock, and all share the bonuses of any colour."""
        of_any_color, borrowed = self.bonuses.count("any"), []
        for layer in self.layers:
            if layer.may_have_several_supplies:
                borrowed.append(self.model.new_int_var(0, of_any_color, ""))
                stock = 1 + self.bonuses.count(layer.color) + borrowed[-1]
                self.model.add(total(list(layer.supplies.values())) <= stock)
        self.model.add(total(borrowed) <= of_any_color)

    def _limit_reservoirs(self) -> None:
        placed = [
            there
            for layer in self.layers
            for piece, there in layer.reservoirs.items()
            if type(piece) is OutputReservoir
        ]
        self.model.add(total(placed) <= self.site.components.output_reservoirs)

    def _forbid_loops(self) -> None:
        """Machines can be ranked so that each feeds only higher ones."""
        count = len(self.site.fixed) + len(self.placed)
        rank = [self.model.new_int_var(0, count - 1, "") for _ in range(count)]
        for layer in self.layers:
            for giver, taker in product(layer.outputs, layer.inputs):
                both = layer.member[giver], layer.member[taker]
                self.model.add(rank[giver.machine] < rank[taker.machine]).only_enforce_if(both)

    def _gain(self, position: Position) -> cp_model.LinearExpr:
        components = self.site.components
        revenue = components.machines[position.machine].revenue
        cost = total([there for layer in self.layers for there in layer.purchases()])
        cost += self.edition.move_cost * self.moved
        if self.edition.lowest_money is not None:
            self.model.add(position.money + revenue - cost >= self.edition.lowest_money)
        dots = total([layer.dots(layer.inputs) for layer in self.layers if layer.source])
        dots_before = chained_dots(trace(components, position.pieces))
        return revenue - cost + self.edition.bonus_per_dot * (dots - dots_before)


class _Layer:
    """One network, which may be absent. Without a `source` port, its sources are supplies."""

    def __init__(
        self, problem: _Problem, color: Color, source: _Port | None, ports: list[_Port]
    ) -> None:
        self.model, self.site, self.solid = problem.model, problem.site, problem.solid
        self.color, self.source = color, source
        self.may_have_several_supplies = not source and bool({color, "any"} & {*problem.bonuses})
        self.inputs = [port for port in ports if not port.is_output]
        self.outputs = [port for port in ports if port.is_output]

        site = self.site
        self.member = self._bools(ports)
        self.port_at = {port: self._bools(port.spots) for port in ports}
        self.supplies = self._bools([] if source else [Supply(cell, color) for cell in site.free])
        self.reservoirs = self._bools(self._possible_reservoirs())
        self.new_pipes = self._bools(site.free)
        self.kept = self._bools(pipe for cell in site.free for pipe in site.old_pipes[cell])
        # Whether the tree, growing from the source, enters the edge's own cell by that edge.
        self.enters = self._bools(site.across)
        self.closes_ring = self._ring_edges()

        self._balance()
        leaves, roots, kept = self._openings()
        self._join_openings(leaves, roots, kept)
        for cell in sorted({*site.free, *site.edges_of}):
            self._enter_once(cell, leaves)
        for cell in site.free:
            self._keep_pipes_whole(cell)
        self._forbid_detached_cycles()

    def joins(self, edge: Edge) -> list[Bool]:
        """The ways, at most one of them true, in which the network may cross an edge."""
        return [self.enters[edge], *self._exits(edge)]

    def dots(self, ports: list[_Port]) -> cp_model.LinearExpr:
        return total([port.amount * self.member[port] for port in ports])

    def purchases(self) -> list[Bool]:
        solids = self.supplies | self.reservoirs
        bought = [there for piece, there in solids.items() if piece not in self.site.old]
        return [*bought, *self.new_pipes.values()]

    def pieces(self, solver: cp_model.CpSolver) -> Iterator[Piece]:
        for piece, there in (self.supplies | self.reservoirs | self.kept).items():
            if solver.value(there):
                yield piece
        for cell, there in self.new_pipes.items():
            if solver.value(there):
                edges = self.site.edges_of[cell]
                ends = [edge for edge in edges if any(map(solver.value, self.joins(edge)))]
                yield Pipe(cell, tuple(end.side for end in ends))

    def _exits(self, edge: Edge) -> list[Bool]:
        ring = [self.closes_ring[edge]] if edge in self.closes_ring else []
        return [self.enters[self.site.across[edge]], *ring]

    def _bools(self, keys) -> dict:
        return {key: self.model.new_bool_var("") for key in keys}

    def _possible_reservoirs(self) -> Iterator[Piece]:
        kind = BlackReservoir if self.color in BLACK else OutputReservoir
        for cell in self.site.free:
            for edge in self.site.edges_of[cell]:
                reservoir = kind(cell, edge.side)
                if self.source or reservoir in self.site.old:
                    yield reservoir

    def _ring_edges(self) -> dict[Edge, Bool]:
        """Joins that are not part of the tree. Each is at an end of a kept junction."""
        site = self.site
        junctions = defaultdict(list)
        for pipe, kept in self.kept.items():
            if len(pipe.sides) > 2:
                for end in site.old_pipes[pipe.at][pipe]:
                    junctions[min(end, site.across[end])].append(kept)
        rings = self._bools(junctions)
        for edge, ring in rings.items():
            self.model.add_bool_or([~ring, *junctions[edge]])
        return rings | {site.across[edge]: ring for edge, ring in rings.items()}

    def _balance(self) -> None:
        """The rules on a network's members, wherever they stand."""
        model = self.model
        exists = self.member[self.source] if self.source else model.new_bool_var("")
        for port, member in self.member.items():
            model.add_exactly_one([~member, *self.port_at[port].values()])
            model.add_implication(member, exists)
        for pipe in (*self.new_pipes.values(), *self.kept.values()):
            model.add_implication(pipe, exists)
        inputs = [self.member[port] for port in self.inputs]
        if not self.source:
            if self.may_have_several_supplies:
                model.add_max_equality(exists, [0, *self.supplies.values()])
            else:
                model.add_exactly_one([~exists, *self.supplies.values()])
            model.add_bool_or([~exists, *inputs])
            return
        model.add(self.dots(self.outputs) >= self.dots(self.inputs))
        old = [there for piece, there in self.reservoirs.items() if piece in self.site.old]
        new = [there for piece, there in self.reservoirs.items() if piece not in self.site.old]
        buys_outlet = model.new_bool_var("")
        model.add_exactly_one([~buys_outlet, *new])
        model.add_bool_or([~exists, buys_outlet, *inputs, *old])
        for other in (~exists, *inputs, *old):
            model.add_implication(buys_outlet, ~other)

    def _openings(self) -> tuple[_ByEdge, _ByEdge, _ByEdge]:
        """What may open on each edge: the tree's leaves, its root, and kept pipes."""
        leaves, roots, kept = defaultdict(list), defaultdict(list), defaultdict(list)
        for port, spots in self.port_at.items():
            for edge, there in spots.items():
                (roots if port is self.source else leaves)[edge].append(there)
        for reservoir, there in self.reservoirs.items():
            leaves[Edge(reservoir.at, reservoir.inlet)].append(there)
        for pipe, there in self.kept.items():
            for end in self.site.old_pipes[pipe.at][pipe]:
                kept[end].append(there)
        return leaves, roots, kept

    def _join_openings(self, leaves: _ByEdge, roots: _ByEdge, kept: _ByEdge) -> None:
        """Every opening is joined, and every join has an opening on each side."""
        model = self.model
        any_side = defaultdict(list, {cell: [new] for cell, new in self.new_pipes.items()})
        for supply, there in self.supplies.items():
            any_side[supply.at].append(there)
        for edge, facing in self.site.across.items():
            joined = total(self.joins(edge))
            fixed = leaves[edge] + roots[edge] + kept[edge]
            model.add(joined <= total(fixed + any_side[edge.at]))
            if kept[edge]:
                model.add(joined >= total(fixed))
            if leaves[edge]:
                model.add(self.enters[edge] >= total(leaves[edge]))
            if roots[edge]:
                model.add(self.enters[facing] >= total(roots[edge]))

    def _enter_once(self, cell: Cell, leaves: _ByEdge) -> None:
        """Each pipe and leaf has one parent, and a new pipe leads on."""
        edges = self.site.edges_of[cell]
        children = [self.kept[pipe] for pipe in self.site.old_pipes[cell]]
        children += [there for edge in edges for there in leaves[edge]]
        if cell in self.new_pipes:
            children.append(self.new_pipes[cell])
            ways_on = [way for edge in edges for way in self._exits(edge)]
            self.model.add_bool_or([~self.new_pipes[cell], *ways_on])
        self.model.add(total([self.enters[edge] for edge in edges]) == total(children))

    def _keep_pipes_whole(self, cell: Cell) -> None:
        model, new = self.model, self.new_pipes[cell]
        for pipe, ends in self.site.old_pipes[cell].items():
            model.add_implication(self.kept[pipe], ~new)
            model.add_bool_or([~self.kept[pipe], *(self.enters[end] for end in ends)])
            # The checker would not charge for a new pipe of the old one's shape.
            others = [edge for edge in self.site.edges_of[cell] if edge not in ends]
            shared = total([way for end in ends for way in self.joins(end)])
            added = total([way for edge in others for way in self.joins(edge)])
            model.add(shared - added + new <= len(ends)).only_enforce_if(new)

    def _forbid_detached_cycles(self) -> None:
        """Each pipe lies deeper than its parent, so its ancestors lead to the source."""
        site = self.site
        depth = {}
        for cell in site.free:
            depth |= self._depths(cell)
        for edge, deeper in depth.items():
            if (parent := site.across[edge]) in depth:
                is_pipe = self.enters[edge], ~self.solid[edge.at]
                self.model.add(deeper > depth[parent]).only_enforce_if(is_pipe)

    def _depths(self, cell: Cell) -> dict[Edge, cp_model.IntVar]:
        """One depth for a cell's edges, but one for each old pipe where several may be kept."""
        old = list(self.site.old_pipes[cell].values())
        deepest = len(self.new_pipes) + len(self.kept)
        depths = [self.model.new_int_var(0, deepest, "") for _ in range(len(old) or 1)]
        for one, other in pairwise(depths):
            self.model.add(one == other).only_enforce_if(self.new_pipes[cell])
        own = {end: depth for ends, depth in zip(old, depths, strict=False) for end in ends}
        return {edge: own.get(edge, depths[0]) for edge in self.site.edges_of[cell]}
