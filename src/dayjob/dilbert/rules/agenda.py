"""What is still to happen, as data: a stack of steps, so that a game can be saved at any point."""

from typing import Literal

from msgspec import Struct

from dayjob.dilbert.pack.vocabulary import Effect, Text


class Cause(Struct, frozen=True):
    """Why an effect happens, and what its words refer to."""

    source: str
    """The id of the card, room, token or character."""
    you: int | None = None
    target: int | None = None
    sender: int | None = None
    project: int | None = None
    room: str | None = None
    is_memo: bool = False
    is_conference: bool = False
    is_triggered: bool = False
    """What a trigger does sets off no further trigger, so no pack can loop."""
    die: int = 0
    yes: frozenset[int] = frozenset()
    no: frozenset[int] = frozenset()


class Do(Struct, frozen=True):
    effects: tuple[Effect, ...]
    cause: Cause


class Stage(Struct, frozen=True):
    """A part of a turn or a round that needs no decision."""

    name: Literal[
        "turn", "arrive", "room", "next", "resolve", "bury", "empty-bin", "review", "boss", "finish"
    ]
    slot: int = 0


class Shuffling(Struct, frozen=True):
    pass


class Rolling(Struct, frozen=True):
    """Waits for chance. `then` is told the number."""

    then: Literal["run", "table", "effects", "discard", "steal"]
    cause: Cause
    sides: int = 6
    victim: int = 0
    effects: tuple[Effect, ...] = ()


class Moving(Struct, frozen=True):
    """The employee whose turn it is may play memos, then walks or runs."""

    die: int | None = None
    """The roll of a run, after which only moving is left."""


class Signing(Struct, frozen=True):
    signature: str


class Answering(Struct, frozen=True):
    """A pause for out-of-turn memos. Who is asked never depends on what they hold."""

    about: Literal["memo", "review", "discard"]
    waiting: frozenset[int]
    number: int


class Asking(Struct, frozen=True):
    question: Text
    waiting: frozenset[int]
    then: Do


class Adjusting(Struct, frozen=True):
    who: int
    cause: Cause
    steps_left: int = 60


Step = Do | Stage | Shuffling | Rolling | Moving | Signing | Answering | Asking | Adjusting
