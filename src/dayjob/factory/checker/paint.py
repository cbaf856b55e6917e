"""What the browser needs to colour a floor without knowing a rule."""

from collections.abc import Sequence

from msgspec import Struct

from dayjob.factory.box.grid import Edge
from dayjob.factory.box.pieces import Color, Piece
from dayjob.factory.checker.networks import Network


class Paint(Struct, frozen=True, gc=False):
    colors: tuple[Color | None, ...]
    """What each piece carries, in the order of the pieces; null where that is not settled."""
    chained: tuple[Edge, ...]
    """The inputs that machines feed."""


def paint(pieces: Sequence[Piece], networks: Sequence[Network]) -> Paint:
    carried = {
        part.piece: next(iter(network.colors))
        for network in networks
        if len(network.colors) == 1
        for part in network.parts
        if not part.amount
    }
    chained = sorted(port.openings[0] for network in networks for port in network.chained)
    return Paint(tuple(map(carried.get, pieces)), tuple(chained))
