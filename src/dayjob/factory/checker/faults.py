"""What can be wrong with a build, and how to say it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from dayjob.core.messages import Language, Messages
from dayjob.factory.box.grid import Cell, Edge, coordinates, is_nameable

# In the order in which a player should hear of them.
FaultCode = Literal[
    "off-floor",
    "overlap",
    "wrong-machine",
    "machine-moved",
    "stock",
    "color",
    "supply-mix",
    "shared-black",
    "loop",
    "open-end",
    "shortage",
    "no-outlet",
    "idle",
    "funds",
]

MESSAGES = Messages("dayjob.factory")


class Fault(Struct, frozen=True):
    code: FaultCode
    cells: tuple[Cell, ...]
    reason: str
    """The Fluent message that explains it, which takes `args`."""
    args: dict[str, int | str]
    edge: Edge | None = None
    """The open end, if that is the fault."""
    follows: bool = False
    """Whether this merely follows from another fault, and so may well go with it."""

    def message(self, language: Language = "en") -> str:
        return MESSAGES.say(language, self.reason, self.args)


def fault(
    code: FaultCode,
    cells: Iterable[Cell],
    variant: str = "",
    *,
    edge: Edge | None = None,
    follows: bool = False,
    args: dict[str, int | str] | None = None,
) -> Fault:
    reason = f"fault-{code}-{variant}" if variant else f"fault-{code}"
    in_order = tuple(sorted(filter(is_nameable, set(cells)), key=coordinates))
    return Fault(code, in_order, reason, args or {}, edge, follows)
