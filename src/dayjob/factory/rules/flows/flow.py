"""What the three flows have in common."""

from collections.abc import Sequence
from typing import Protocol

from msgspec.structs import replace

from dayjob.core.chance import Chance
from dayjob.core.errors import Conflict, Refusal
from dayjob.core.game import Prompt, Timer
from dayjob.factory.rules.actions import Action, Reveal, TimeUp
from dayjob.factory.rules.state import Hand, State


class Flow(Protocol):
    """The shape of a flow's module."""

    def begin(self, state: State) -> State: ...
    def draw(self, state: State, chance: Chance) -> Action | None: ...
    def tasks(self, state: State) -> Sequence[str | None]:
        """The kind of each seat's prompt."""

    def prompt(self, state: State, seat: int) -> Prompt | None: ...
    def timers(self, state: State) -> Sequence[Timer]: ...
    def apply(self, state: State, seat: int | None, action: Action) -> State: ...


def out_of_place(action: Action) -> Refusal:
    return Refusal("not-now", f'"{action.__struct_config__.tag}" is not possible at this point.')


def top_of_deck(state: State, count: int, chance: Chance, shuffle: str = "deck") -> Reveal:
    return Reveal(tuple(chance.shuffled(shuffle, state.deck)[:count]))


def take_from_deck(state: State, reveal: Reveal, count: int) -> State:
    drawn = frozenset(reveal.machines)
    if not len(reveal.machines) == len(drawn) == count or not drawn <= state.deck:
        raise Refusal("not-now", f"Exactly {count} of the machines in the deck must turn up here.")
    return replace(state, deck=state.deck - drawn)


def take_from_offer(state: State, seat: int, hand: Hand) -> State:
    if hand.machine not in state.offer:
        raise Conflict("taken", f"Machine {hand.machine} is not on offer.")
    offer = tuple(None if machine == hand.machine else machine for machine in state.offer)
    return replace(state, offer=offer).with_player(seat, hand=hand)


def expired(timers: Sequence[Timer], time_up: TimeUp) -> Timer:
    for timer in timers:
        if timer.id == time_up.timer:
            return timer
    raise Refusal("not-now", f"No clock called {time_up.timer!r} is running.")
