"""A position as the reader understood it, for clients that have no reader of their own."""

from typing import Any

from dayjob.factory.box.pieces import Pieces
from dayjob.factory.checker.position import Position, read_as


class PositionFile(Position, frozen=True, kw_only=True):
    """A position that may have a build."""

    build: Pieces | None = None


def clean_position(value: Any) -> PositionFile:
    position = read_as(value, PositionFile)
    position.edition_data.components.require_pieces(position.build or (), "build")
    return position
