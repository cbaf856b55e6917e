"""The facts of the floor that a choice leaves: its room, and how each unseen machine would fare."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from dayjob.factory.bots.planner import Effort, Future, Option, Planner
from dayjob.factory.box.grid import Cell, Edge
from dayjob.factory.box.pieces import Machine, Pipe, Supply
from dayjob.factory.checker.networks import Network, trace
from dayjob.factory.checker.placement_rules import stacks
from dayjob.factory.checker.position import Position
from dayjob.factory.solver.native.dialect import members

_FITTING = Effort(work=300_000, margin=0, least_gain=1)


class Fit(NamedTuple):
    """An unseen machine's best build, if it came next."""

    gain: int
    chains: bool
    at: Cell


class Survey:
    def __init__(
        self, planner: Planner, position: Position, option: Option, future: Future
    ) -> None:
        self._planner, self._future = planner, future
        self.position, self.option = position, option
        self.components = position.edition_data.components
        self.build = planner.pieces(option.factory) if option.is_built else None
        self.pieces = self.build or position.pieces
        self.unseen = list(members(future.unseen)) if future.rounds else []

    @cached_property
    def networks(self) -> list[Network]:
        return trace(self.components, self.pieces)

    @cached_property
    def empty(self) -> frozenset[Cell]:
        floor = self.components.cells(self.position.floor)
        return floor.difference(stacks(self.components, self.pieces))

    @cached_property
    def fits(self) -> dict[int, Fit]:
        """Of the machines that would gain something."""
        found, factory = {}, self.option.factory
        for machine in self.unseen:
            for best in self._planner.builds(factory, machine, Future(0, 0), _FITTING)[:1]:
                pieces = self._planner.pieces(best.factory)
                at = next(
                    each.at for each in pieces if type(each) is Machine and each.id == machine
                )
                profit = best.factory.spendable - factory.spendable
                found[machine] = Fit(best.gain, best.gain > profit, at)
        return found

    def gain(self, machine: int) -> int:
        return self.fits[machine].gain if machine in self.fits else 0

    @cached_property
    def regions(self) -> list[frozenset[Cell]]:
        """The empty cells, in groups that a new pipe could join, the largest first."""
        regions, left = [], self.empty
        while left:
            regions.append(self.reach([min(left)]))
            left -= regions[-1]
        return sorted(regions, key=len, reverse=True)

    def reach(self, start: Iterable[Cell]) -> frozenset[Cell]:
        """The empty cells that a new pipe could get to, crossing other pipes but moving nothing."""
        grid, reached = self.components.grid, set(start)
        frontier = list(reached)
        while frontier:
            cell = frontier.pop()
            for side in grid.sides:
                beyond = grid.across(Edge(cell, side))
                is_open = beyond.at in self._passable and beyond not in self._used_edges
                if is_open and beyond.at not in reached:
                    reached.add(beyond.at)
                    frontier.append(beyond.at)
        return self.empty & reached

    @cached_property
    def _passable(self) -> frozenset[Cell]:
        return self.empty | {piece.at for piece in self.pieces if type(piece) is Pipe}

    @cached_property
    def _used_edges(self) -> set[Edge]:
        parts = (part for network in self.networks for part in network.parts)
        return {
            edge
            for part in parts
            if type(part.piece) is not Supply
            for edge in (*part.openings, *part.facing)
        }
