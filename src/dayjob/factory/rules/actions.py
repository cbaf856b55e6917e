"""Everything that a factory game's log can hold."""

from typing import Literal

from msgspec import Struct

from dayjob.core.reading import Word
from dayjob.factory.box.pieces import Pieces

HintStep = Literal["gain", "place", "build", "pipes"]


class _Action(Struct, frozen=True, tag_field="type"):
    pass


class Ready(_Action, frozen=True, tag="ready"):
    pass


class Grab(_Action, frozen=True, tag="grab"):
    machine: int


class Pass(_Action, frozen=True, tag="pass"):
    pass


class Build(_Action, frozen=True, tag="build"):
    pieces: Pieces


class Abandon(_Action, frozen=True, tag="abandon"):
    pass


class TakeBack(_Action, frozen=True, tag="take-back"):
    pass


class Hint(_Action, frozen=True, tag="hint"):
    """A builder is told the best gain, the place or the build, or has the pipes finished."""

    step: HintStep


class Reveal(_Action, frozen=True, tag="reveal"):
    """Chance turns machines face up."""

    machines: tuple[int, ...]


class Deal(_Action, frozen=True, tag="deal"):
    """Chance gives the machines that nobody grabbed to the seats without one, in seat order."""

    machines: tuple[int, ...]


class DraftBuild(Struct, frozen=True):
    seat: int
    pieces: Pieces


class TimeUp(_Action, frozen=True, tag="time-up", omit_defaults=True):
    """A clock ran out. `builds` are the legal drafts; its other builders abandon."""

    timer: Word
    builds: tuple[DraftBuild, ...] = ()


Action = Ready | Grab | Pass | Build | Abandon | TakeBack | Hint | Reveal | Deal | TimeUp
