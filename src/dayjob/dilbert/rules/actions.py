"""Everything that this game's log can hold."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dayjob.core.reading import Word
from dayjob.dilbert.pack.vocabulary import TraitName

Orders = Literal["always", "mine", "never"]
CardOrders = Literal[Orders, "play"]


class _Action(Struct, frozen=True, gc=False, tag_field="type", omit_defaults=True):
    pass


class Move(_Action, frozen=True, tag="move"):
    """`path` lists the places entered, and `knocks` who is knocked down on the way."""

    path: Annotated[tuple[Word, ...], Meta(max_length=100)]
    knocks: tuple[int, ...] = ()


class Run(_Action, frozen=True, tag="run"):
    pass


class Play(_Action, frozen=True, tag="play"):
    card: Word
    target: int | None = None
    project: int | None = None
    room: Word | None = None


class Discard(_Action, frozen=True, tag="discard"):
    card: Word


class Sign(_Action, frozen=True, tag="sign"):
    project: int


class Decline(_Action, frozen=True, tag="pass"):
    pass


class Reply(_Action, frozen=True, tag="reply"):
    yes: bool


class Adjust(_Action, frozen=True, tag="adjust"):
    """One logged step in carrying out a manual card."""

    what: Literal[
        "happiness",
        TraitName,
        "cubicle",
        "draw",
        "discard",
        "knock-down",
        "stand-up",
        "send",
        "leave",
        "assign",
        "sign",
        "unsign",
        "scrap",
        "boss",
    ]
    target: int | None = None
    amount: int = 0
    project: int | None = None
    room: Word | None = None


class SetOrders(_Action, frozen=True, tag="orders"):
    """When to be asked for an out-of-turn answer: with one card, or else with any.

    With `play`, the table plays that card when it would help.
    """

    ask: CardOrders
    card: Word | None = None


class Shuffle(_Action, frozen=True, tag="shuffle"):
    """Chance orders the three decks, top first, and the starter is settled."""

    memos: tuple[Word, ...]
    projects: tuple[Word, ...]
    consultants: tuple[Word, ...]
    starter: int


class Roll(_Action, frozen=True, tag="roll"):
    """Chance rolls a die, or picks a card of a hand, counting from 1."""

    value: int


class OutOfTime(_Action, frozen=True, tag="time-up"):
    """A clock ran out, and its seats get their standing answer, or else the first listed."""

    timer: Word


Action = (
    Move
    | Run
    | Play
    | Discard
    | Sign
    | Decline
    | Reply
    | Adjust
    | SetOrders
    | Shuffle
    | Roll
    | OutOfTime
)
