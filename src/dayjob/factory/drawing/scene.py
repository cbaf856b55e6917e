"""What both pictures need to know about a floor, legal or not."""

from collections.abc import Iterable, Mapping, Sequence

from dayjob.factory.box.components import Components, Floor
from dayjob.factory.box.grid import Cell, Edge, Side
from dayjob.factory.box.pieces import Color, Piece, Pipe, identity
from dayjob.factory.checker.networks import Part, parts_of, trace
from dayjob.factory.checker.paint import paint
from dayjob.factory.checker.placement_rules import stacks

# A larger gap is a yard, or the outside.
_LARGEST_PILLAR = 7


def new_pieces(before: Sequence[Piece], after: Sequence[Piece]) -> list[Piece]:
    old = set(map(identity, before))
    return [piece for piece in after if identity(piece) not in old]


class Scene:
    def __init__(
        self,
        components: Components,
        floor: Floor | frozenset[Cell],
        pieces: Sequence[Piece],
        new: Iterable[Piece],
        colors: Mapping[Piece, Color] | None = None,
    ) -> None:
        self.components = components
        self.grid = components.grid
        self.floor = floor if isinstance(floor, frozenset) else components.cells(floor)
        self.pillars = self._pillars()

        self.standing = stacks(components, pieces)
        self.cells = self.floor | self.pillars | self.standing.keys()

        painted = paint(pieces, trace(components, pieces))
        self.chained = frozenset(painted.chained)
        self._colors = dict(zip(map(identity, pieces), painted.colors, strict=True))
        self._colors |= {identity(piece): color for piece, color in (colors or {}).items()}
        self._new = frozenset(map(identity, new))
        self._takers = {
            opening
            for piece in pieces
            for part in self.parts(piece)
            if part.role != "supply"
            for opening in part.openings
        }

    def parts(self, piece: Piece) -> tuple[Part, ...]:
        return parts_of(self.components, piece)

    def ports_in(self, machine: Piece, cell: Cell) -> list[Part]:
        return [port for port in self.parts(machine) if port.openings[0].at == cell]

    def color(self, piece: Piece) -> Color | None:
        """What a piece carries. Supplies and black reservoirs keep their colour in a clash."""
        accepted = self.parts(piece)[0].colors
        return next(iter(accepted)) if len(accepted) == 1 else self._colors[identity(piece)]

    def is_new(self, piece: Piece) -> bool:
        return identity(piece) in self._new

    def outlets(self, supply: Piece) -> list[Side]:
        """The sides of a supply that are in use."""
        edges = (Edge(supply.at, side) for side in self.grid.sides)
        return [edge.side for edge in edges if self.grid.across(edge) in self._takers]

    def is_overfull(self, cell: Cell) -> bool:
        here = self.standing.get(cell, [])
        return len(here) > 1 and any(type(piece) is not Pipe for piece in here)

    def _pillars(self) -> frozenset[Cell]:
        """The cells that the floor surrounds but leaves out."""
        pillars: set[Cell] = set()
        for start in self._gaps_beside(self.floor):
            gap = {start}
            while len(gap) <= _LARGEST_PILLAR and (more := self._gaps_beside(gap) - gap):
                gap |= more
            if len(gap) <= _LARGEST_PILLAR:
                pillars |= gap
        return frozenset(pillars)

    def _gaps_beside(self, cells: Iterable[Cell]) -> set[Cell]:
        beside = {
            self.grid.across(Edge(cell, side)).at for cell in cells for side in self.grid.sides
        }
        return beside - self.floor
