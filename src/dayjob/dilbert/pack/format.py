"""The content pack, as it is written. A pack is data, and runs no code."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, field

from dayjob.core.reading import LOWER_CASE, PHRASE
from dayjob.dilbert.pack.vocabulary import (
    Amount,
    Criterion,
    Effect,
    Effects,
    Id,
    Manual,
    Perk,
    Strict,
    Text,
    Trigger,
    phrase,
)

FORMAT = 1

Sex = Literal["female", "male"]
Space = Annotated[
    str,
    Meta(
        pattern="^[a-z][1-9][0-9]?$",
        description="a space: its column's letter and its row's number, such as c3",
        extra={LOWER_CASE: True, PHRASE: partial(phrase, "pack-a-space")},
    ),
]
MapRow = Annotated[
    str,
    Meta(
        pattern="^[A-Za-z0-9.#=]{1,26}$",
        description="a row of up to 26 marks: . hallway, # wall, = cubicle wall, or a letter",
        extra={LOWER_CASE: True, PHRASE: partial(phrase, "pack-a-row")},
    ),
]
Letter = Annotated[
    str,
    Meta(
        pattern="^[A-Za-z0-9]$",
        description="one letter or digit",
        extra={LOWER_CASE: True, PHRASE: partial(phrase, "pack-a-letter")},
    ),
]
Level = Annotated[int, Meta(ge=0, le=20)]


class Named(Strict, frozen=True, kw_only=True):
    id: Id
    name: Text
    text: Text = ""
    """The joke; on a manual card, the rule."""


class WithRules(Named, frozen=True, kw_only=True):
    """Something whose rules hold for as long as an employee has it."""

    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=4)] = ()
    perks: Annotated[tuple[Perk, ...], Meta(max_length=4)] = ()


class Card(WithRules, frozen=True, kw_only=True):
    effects: Effects = ()
    manual: bool = False

    @property
    def steps(self) -> tuple[Effect, ...]:
        return (*self.effects, Manual()) if self.manual else self.effects


class Memo(Card, frozen=True, kw_only=True):
    when: Literal["turn", "any-memo", "targeted", "review", "discard"] = "turn"
    copies: Annotated[int, Meta(ge=1, le=10)] = 1
    lasts: Annotated[int, Meta(ge=1, le=99)] | None = None
    """How many of the Boss's turns it stays in play for. 99 is the whole game."""
    holder: Literal["you", "target"] = "you"


class Project(Card, frozen=True, kw_only=True):
    staff: Annotated[tuple[Criterion, ...], Meta(min_length=2, max_length=2)]
    signatures: Annotated[tuple[Id, ...], Meta(min_length=2, max_length=3)]
    happiness: Amount = 0


class Consultant(Card, frozen=True, kw_only=True):
    pass


class Token(WithRules, frozen=True, kw_only=True):
    icon: Id = "memo"
    count: Annotated[int, Meta(ge=1, le=6)] = 1


class Character(WithRules, frozen=True, kw_only=True):
    sex: Sex
    motivation: Level
    apathy: Level
    incompetence: Level
    offensiveness: Level
    start: Id
    """A room; for the stand-in, a hallway space."""


class Outcome(Strict, frozen=True):
    text: Text = ""
    effects: Effects = ()


class Room(Named, frozen=True, kw_only=True):
    letter: Letter
    doors: Annotated[tuple[Space, ...], Meta(min_length=1, max_length=8)]
    icon: Id = "door"
    kind: Literal["office", "conference", "heck", "restroom"] = "office"
    sex: Sex | None = None
    stops: bool = False
    signature: Id | None = None
    effects: Effects = ()
    table: Annotated[tuple[Outcome, ...], Meta(max_length=6)] = ()


class Signature(Named, frozen=True, kw_only=True):
    pass


class Pack(Strict, frozen=True, kw_only=True):
    schema: str | None = field(default=None, name="$schema")
    format: int
    game: Literal["dilbert"]
    name: Text
    map: Annotated[tuple[MapRow, ...], Meta(min_length=1, max_length=26)]
    signatures: Annotated[tuple[Signature, ...], Meta(min_length=2, max_length=20)]
    rooms: Annotated[tuple[Room, ...], Meta(min_length=1, max_length=36)]
    cubicles: Annotated[tuple[Amount, ...], Meta(min_length=6, max_length=6)]
    characters: Annotated[tuple[Character, ...], Meta(min_length=3, max_length=12)]
    stand_in: Character | None = None
    tokens: Annotated[tuple[Token, ...], Meta(max_length=20)] = ()
    projects: Annotated[tuple[Project, ...], Meta(min_length=7, max_length=200)]
    memos: Annotated[tuple[Memo, ...], Meta(min_length=1, max_length=300)]
    consultants: Annotated[tuple[Consultant, ...], Meta(max_length=100)] = ()
