"""A naive way to connect a machine: each port in turn, by the shortest free path.

It never chains machines, and never moves what is there. The checker has the last word.
"""

from collections import deque
from collections.abc import Iterator

from dayjob.factory.box.grid import Edge
from dayjob.factory.box.pieces import BlackReservoir, Machine, OutputReservoir, Piece, Pipe, Supply
from dayjob.factory.checker.networks import Part, parts_of, trace
from dayjob.factory.checker.placement_rules import stacks
from dayjob.factory.checker.position import Position


def plumb(position: Position, machine: Machine) -> tuple[Piece, ...] | None:
    site = _Site(position, machine)
    ports = parts_of(site.components, machine)
    return tuple(site.pieces) if all(map(site.connect, ports)) else None


class _Site:
    def __init__(self, position: Position, machine: Machine) -> None:
        self.components = position.edition_data.components
        self.floor = self.components.cells(position.floor)
        self.pieces: list[Piece] = [*position.pieces, machine]

    def connect(self, port: Part) -> bool:
        shared = self._network_to_share(port)
        standing = stacks(self.components, self.pieces)
        for entry, pipes in self._paths(port.facing[0]):
            here = standing.get(entry.at, [])
            if not shared and not here and all(pipe.at != entry.at for pipe in pipes):
                self.pieces += [*pipes, _end_piece(port, entry)]
                return True
            for piece in here:
                if piece in shared and self._tap(piece, entry):
                    self.pieces += pipes
                    return True
        return False

    def _network_to_share(self, port: Part) -> set[Piece]:
        """The pieces to join, where the port cannot have a supply or reservoir of its own."""
        reservoirs = sum(type(piece) is OutputReservoir for piece in self.pieces)
        if port.role == "output" and (
            "black" in port.colors or reservoirs < self.components.output_reservoirs
        ):
            return set()
        return {
            part.piece
            for network in trace(self.components, self.pieces)
            if network.colors & port.colors
            and (network.has_supply if port.role == "input" else network.has_reservoir)
            for part in network.parts
        }

    def _tap(self, piece: Piece, entry: Edge) -> bool:
        if type(piece) is Pipe:
            self.pieces[self.pieces.index(piece)] = Pipe(piece.at, (*piece.sides, entry.side))
        return type(piece) in (Pipe, Supply)

    def _paths(self, start: Edge) -> Iterator[tuple[Edge, list[Pipe]]]:
        """Each way into a cell, nearest first, with the pipes that lead there."""
        grid = self.components.grid
        solid = [piece for piece in self.pieces if type(piece) is not Pipe]
        used = {
            opening
            for piece in self.pieces
            if type(piece) is not Supply
            for part in parts_of(self.components, piece)
            for opening in part.openings
        }
        queue: deque[tuple[Edge, list[Pipe]]] = deque([(start, [])])
        crossed = set(stacks(self.components, solid))
        while queue:
            entry, pipes = queue.popleft()
            if entry.at not in self.floor or entry in used:
                continue
            yield entry, pipes
            if entry.at not in crossed:
                crossed.add(entry.at)
                for side in grid.sides:
                    way_out = Edge(entry.at, side)
                    if side != entry.side and way_out not in used:
                        pipe = Pipe(entry.at, (entry.side, side))
                        queue.append((grid.across(way_out), [*pipes, pipe]))


def _end_piece(port: Part, entry: Edge) -> Piece:
    color = min(port.colors)
    if color == "black":
        return BlackReservoir(entry.at, entry.side)
    return (
        Supply(entry.at, color) if port.role == "input" else OutputReservoir(entry.at, entry.side)
    )
