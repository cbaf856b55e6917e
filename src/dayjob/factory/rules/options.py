"""What a table can choose."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from dayjob.factory.box.components import Cells, Floor
from dayjob.factory.box.editions import EditionName

_WEEK = 7 * 24 * 3600
Seconds = Annotated[int, Meta(ge=1, le=_WEEK)]


class OwnFloor(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    cells: Cells

    @property
    def role(self) -> str:
        """The prefix lets it be called B1, as it is in its owner's box."""
        return f"own:{self.name}"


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
    own_floors: Annotated[tuple[OwnFloor, ...], Meta(max_length=8)] | UnsetType = UNSET
    """Players' own floors. As `floor` or as a seat's role, each is `own:NAME`."""

    @property
    def own_by_role(self) -> dict[str, OwnFloor]:
        return {own.role: own for own in self.own_floors or ()}

    def floor_for(self, role: str) -> Floor:
        floor = self.floor or role
        own = self.own_by_role.get(floor) if isinstance(floor, str) else None
        return own.cells if own else floor
