"""A game at one moment.

The rules change a `State` in place, which keeps them short. `Game.apply` gives them a copy, so
nothing outside ever sees a state change.
"""

from itertools import chain
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.format import Character
from dayjob.dilbert.pack.vocabulary import Criterion
from dayjob.dilbert.rules.actions import CardOrders, Orders
from dayjob.dilbert.rules.agenda import Cause, Step
from dayjob.dilbert.rules.options import DilbertOptions

TRACK_END = 27
BOSS_PACE = 3
HAND_LIMIT = 5
EVENTS_IN_VIEW = 50

EventKind = Literal[
    "turn", "draw", "play", "cancel", "reflect", "salvage", "discard", "steal", "swap-hands",
    "move", "stay", "run", "roll", "table", "send", "knock-down", "stand-up", "hurry",
    "happiness", "trait", "cubicle", "token", "token-gone", "excuse", "expire", "yes", "no",
    "project", "join", "leave", "sign", "unsign", "kill", "scrap", "stand-in",
    "consultant", "consultant-gone", "close", "adjust", "review", "pace", "boss", "end",
]  # fmt: skip


class Event(Struct, frozen=True, gc=False, omit_defaults=True):
    """Something that everyone at the table saw happen."""

    number: int
    kind: EventKind
    who: int | None = None
    amount: int = 0
    what: str = ""
    source: str = ""
    other: int | None = None
    path: tuple[str, ...] = ()


class Lasting(Struct, frozen=True):
    card: str
    until: int
    """The round whose end it leaves at."""


class Employee(Struct):
    character: str
    place: str
    cubicle: int
    """0 is the nearest to the Boss."""
    motivation: int
    apathy: int
    incompetence: int
    offensiveness: int
    happiness: int = 0
    is_down: bool = False
    is_excused: bool = False
    hand: tuple[str, ...] = ()
    tokens: tuple[str, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    orders: Orders = "always"
    card_orders: tuple[tuple[str, CardOrders], ...] = ()
    answers: int = 0
    """Counts the prompts that this seat is done with, to name the next."""


def hire(character: Character, place: str, cubicle: int) -> Employee:
    traits = character.motivation, character.apathy, character.incompetence, character.offensiveness
    return Employee(character.id, place, cubicle, *traits)


class Member(Struct, frozen=True):
    who: int
    why: Criterion | None
    """None if an effect put them there."""


class Slot(Struct, frozen=True):
    card: str
    team: tuple[Member, ...] = ()
    signed: tuple[str, ...] = ()

    @property
    def members(self) -> list[int]:
        return [member.who for member in self.team]


class Played(Struct, frozen=True):
    """The memo that is being answered or carried out."""

    cause: Cause
    is_cancelled: bool = False
    salvager: int | None = None


class State(Struct):
    book: Book
    options: DilbertOptions
    seats: int
    employees: list[Employee]
    """One for each seat, and after them the stand-in, once he is hired."""
    agenda: list[Step]
    rules: int
    slots: list[Slot] = []
    memos: tuple[str, ...] = ()
    projects: tuple[str, ...] = ()
    consultants: tuple[str, ...] = ()
    consultant: str | None = None
    bin: tuple[str, ...] = ()
    """Memos on their way under the deck."""
    played: Played | None = None
    closed: str | None = None
    boss: int = TRACK_END
    pace: int = BOSS_PACE
    round: int = 1
    starter: int = 0
    turn: int = 0
    hurry: int = 0
    memos_played: int = 0
    rolls: int = 0
    is_over: bool = False
    has_pauses: bool = True
    """False in a bot's trial of a move, where nobody answers."""
    events: tuple[Event, ...] = ()
    """The latest."""
    pages: tuple[tuple[Event, ...], ...] = ()
    """The whole log up to the last full page, so that a note need not copy it all."""

    def copy(self) -> "State":
        twin = replace(self)
        twin.employees = list(map(replace, self.employees))
        twin.agenda, twin.slots = list(self.agenda), list(self.slots)
        return twin

    def then(self, *steps: Step) -> None:
        """These happen next, in this order, before whatever was pending."""
        self.agenda.extend(reversed(steps))

    @property
    def last_event(self) -> int:
        return self.events[-1].number if self.events else 0

    def events_after(self, number: int) -> list[Event]:
        paged = len(self.pages) * EVENTS_IN_VIEW
        earlier = chain.from_iterable(self.pages[number // EVENTS_IN_VIEW :])
        latest = (event for event in self.events if event.number > paged)
        return [event for event in chain(earlier, latest) if event.number > number]

    def note(
        self,
        kind: EventKind,
        who: int | None = None,
        amount: int = 0,
        what: str = "",
        source: str = "",
        other: int | None = None,
        path: tuple[str, ...] = (),
    ) -> None:
        event = Event(self.last_event + 1, kind, who, amount, what, source, other, path)
        self.events = (*self.events[1 - EVENTS_IN_VIEW :], event)
        if event.number % EVENTS_IN_VIEW == 0:
            self.pages += (self.events,)
