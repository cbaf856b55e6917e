"""Everything that a card can say. docs/packs.md explains each word."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from dayjob.core.messages import Phrase
from dayjob.core.reading import LOWER_CASE, PHRASE

RESTROOM = "restroom"

phrase = partial(Phrase, "dayjob.dilbert")

Id = Annotated[
    str,
    Meta(
        pattern="^[a-z][a-z0-9-]{0,39}$",
        description="an id: up to 40 letters, digits and hyphens",
        extra={LOWER_CASE: True, PHRASE: partial(phrase, "pack-an-id")},
    ),
]
Line = Annotated[str, Meta(max_length=400)]
# One wording for everyone, or one for each language.
Text = Line | dict[Literal["en", "zh-Hant"], Line]
Amount = Annotated[int, Meta(ge=-54, le=54)]
Count = Annotated[int, Meta(ge=1, le=5)]

TraitName = Literal["motivation", "apathy", "incompetence", "offensiveness"]
Criterion = Literal[
    "happiest",
    "saddest",
    "highest-motivation",
    "lowest-motivation",
    "highest-apathy",
    "lowest-apathy",
    "highest-incompetence",
    "lowest-incompetence",
    "highest-offensiveness",
    "lowest-offensiveness",
    "nearest-boss",
    "farthest-from-boss",
    "busiest",
    "least-busy",
    "most-memos",
    "fewest-memos",
]
Who = Literal[
    "you",
    "target",
    "sender",
    "everyone",
    "others",
    "team",
    "neighbours",
    "roommates",
    "men",
    "women",
    "in-hallways",
    "in-rooms",
    "knocked-down",
    "said-yes",
    "said-no",
    Criterion,
]


class Strict(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt key in a pack is an error, since ignoring it would change a card silently."""


class Verb(Strict, frozen=True, tag_field="do", kw_only=True):
    only: Literal["high", "low"] | None = field(default=None, name="if")
    """Only if the last `roll` was 4 to 6, or 1 to 3."""


class OnPeople(Verb, frozen=True, kw_only=True):
    who: Who = "you"


class Happiness(OnPeople, frozen=True, tag="happiness"):
    amount: Amount
    per: Literal["project", "memo"] | None = None


class ChangeTrait(OnPeople, frozen=True, tag="trait"):
    trait: TraitName
    amount: Amount


class Draw(OnPeople, frozen=True, tag="draw"):
    count: Count = 1


class LoseMemo(OnPeople, frozen=True, tag="discard"):
    pass


class Steal(OnPeople, frozen=True, tag="steal"):
    pass


class SwapHands(OnPeople, frozen=True, tag="swap-hands"):
    pass


class Send(OnPeople, frozen=True, tag="send"):
    room: Id | None = None
    """A room's id, or `restroom`. Without it, the memo's player chooses."""


class SwapPlaces(OnPeople, frozen=True, tag="swap-places"):
    pass


class KnockDown(OnPeople, frozen=True, tag="knock-down"):
    pass


class StandUp(OnPeople, frozen=True, tag="stand-up"):
    pass


class MoveCubicle(OnPeople, frozen=True, tag="cubicle"):
    amount: Annotated[int, Meta(ge=-5, le=5)]
    """Swaps with a neighbour; more than 0 is away from the Boss."""


class GiveToken(OnPeople, frozen=True, tag="give-token"):
    token: Id


class DropToken(OnPeople, frozen=True, tag="drop-token"):
    token: Id


class Excuse(OnPeople, frozen=True, tag="excuse"):
    pass


class Ask(OnPeople, frozen=True, tag="ask"):
    question: Text


class Leave(OnPeople, frozen=True, tag="leave"):
    pass


class Assign(OnPeople, frozen=True, tag="assign"):
    pass


class Dump(OnPeople, frozen=True, tag="dump"):
    pass


class Restaff(Verb, frozen=True, tag="restaff"):
    pass


class AddSignature(Verb, frozen=True, tag="sign"):
    signature: Id | None = None
    """Without it, the first that is missing."""


class Unsign(Verb, frozen=True, tag="unsign"):
    pass


class Scrap(Verb, frozen=True, tag="scrap"):
    pass


class ReviewNow(Verb, frozen=True, tag="review"):
    pass


class HireStandIn(Verb, frozen=True, tag="stand-in"):
    pass


class MoveBoss(Verb, frozen=True, tag="boss"):
    amount: Amount


class BossPace(Verb, frozen=True, tag="boss-pace"):
    amount: Amount


class Hurry(Verb, frozen=True, tag="hurry"):
    amount: Annotated[int, Meta(ge=1, le=10)]


class HireConsultant(Verb, frozen=True, tag="consultant"):
    pass


class DismissConsultant(Verb, frozen=True, tag="dismiss"):
    pass


class CloseRoom(Verb, frozen=True, tag="close-room"):
    room: Id | None = None


class RollDie(Verb, frozen=True, tag="roll"):
    pass


class Cancel(Verb, frozen=True, tag="cancel"):
    pass


class Reflect(Verb, frozen=True, tag="reflect"):
    pass


class Salvage(Verb, frozen=True, tag="salvage"):
    pass


class Manual(Verb, frozen=True, tag="manual"):
    pass


Effect = (
    Happiness | ChangeTrait | Draw | LoseMemo | Steal | SwapHands | Send | SwapPlaces | KnockDown
    | StandUp | MoveCubicle | GiveToken | DropToken | Excuse | Ask | Leave | Assign | Dump | Restaff
    | AddSignature | Unsign | Scrap | ReviewNow | HireStandIn | MoveBoss | BossPace | Hurry
    | HireConsultant | DismissConsultant | CloseRoom | RollDie | Cancel | Reflect | Salvage | Manual
)  # fmt: skip
Effects = Annotated[tuple[Effect, ...], Meta(max_length=8)]

ON_A_PROJECT = (Leave, Assign, Dump, Restaff, AddSignature, Unsign, Scrap, ReviewNow, HireStandIn)

Moment = Literal[
    "turn",
    "memo",
    "run",
    "knock",
    "knocked",
    "hallway",
    "stay",
    "sign",
    "kill",
    "staffed",
    "review",
    "game-end",
]
PerkName = Literal[
    "through-walls",
    "work-tokens",
    "motivation",
    "no-running",
    "safe-running",
    "sure-footed",
    "no-memos",
    "memo-proof",
    "thick-skin",
    "cannot-win",
    "score",
]


class Trigger(Strict, frozen=True):
    on: Moment
    effects: Effects


class Perk(Strict, frozen=True):
    perk: PerkName
    amount: Annotated[int, Meta(ge=-10, le=10)] = 1


def subject(effect: Effect) -> Who | None:
    return effect.who if isinstance(effect, OnPeople) else None


def needs(effect: Effect) -> Iterator[str]:
    """What an effect refers to."""
    who = subject(effect)
    if who in ("target", "sender"):
        yield who
    with_you = (Steal, SwapHands, SwapPlaces, Dump, Hurry, HireStandIn)
    if who in ("you", "neighbours", "roommates") or isinstance(effect, with_you):
        yield "you"
    if who == "team" or isinstance(effect, ON_A_PROJECT):
        yield "project"
    if who in ("said-yes", "said-no"):
        yield "ask"
    if effect.only:
        yield "roll"
    if isinstance(effect, Send | CloseRoom) and effect.room is None:
        yield "room"
    by_verb: dict[type, str] = {Cancel: "memo", Reflect: "aimed", Salvage: "discard"}
    if type(effect) in by_verb:
        yield by_verb[type(effect)]
