"""What a table can choose."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dayjob.factory.box.components import Floor
from dayjob.factory.box.editions import EditionName

_WEEK = 7 * 24 * 3600
Seconds = Annotated[int, Meta(ge=1, le=_WEEK)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    edition: EditionName = "classic"
    mode: Literal["speed", "turns"] = "speed"
    floor: Floor | None = None
    """A floor that all share. Without it, each seat has its own."""
    grab_seconds: Seconds | None = None
    build_seconds: Seconds | None = None
    countdown_seconds: Annotated[int, Meta(ge=0, le=10)] = 3
    deal: Annotated[tuple[int, ...], Meta(max_length=100)] | None = None
    """The machines of a solo game, in order, in place of chance."""
    hints: bool | None = None
    """Null means on for solo, and off otherwise."""
