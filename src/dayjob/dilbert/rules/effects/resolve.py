"""Carries out a list of effects, one at a time, pausing where chance or a player is needed."""

from collections.abc import Iterable

from msgspec.structs import replace

from dayjob.dilbert.pack import vocabulary as v
from dayjob.dilbert.rules import cards
from dayjob.dilbert.rules.agenda import Asking, Cause, Do, Rolling
from dayjob.dilbert.rules.effects.on_people import affect, can_affect
from dayjob.dilbert.rules.effects.on_the_office import can_happen, happen
from dayjob.dilbert.rules.people import is_touched, meant, select
from dayjob.dilbert.rules.state import State

LOWEST_HIGH_ROLL = 4


def is_possible(state: State, effects: Iterable[v.Effect], cause: Cause) -> bool:
    """Whether any of these would change anything."""
    for effect in effects:
        if isinstance(effect, v.OnPeople):
            for who in meant(state, effect.who, cause):
                if can_affect(state, effect, who, cause) and is_touched(state, who, cause):
                    return True
        elif can_happen(state, effect, cause):
            return True
    return False


def do_next(state: State, step: Do) -> None:
    if not step.effects:
        return
    effect, cause, rest = step.effects[0], step.cause, step.effects[1:]
    is_skipped = effect.only and (effect.only == "high") != (cause.die >= LOWEST_HIGH_ROLL)
    if isinstance(effect, v.RollDie) and not is_skipped:
        state.then(Rolling("effects", cause, effects=rest))
        return
    if isinstance(effect, v.Ask) and not is_skipped and state.options.real_players:
        asked = frozenset(who for who in select(state, effect.who, cause) if who < state.seats)
        state.then(
            Asking(
                effect.question, asked, Do(rest, replace(cause, yes=frozenset(), no=frozenset()))
            )
        )
        return
    if rest:
        state.then(Do(rest, cause))
    if is_skipped:
        return
    if isinstance(effect, v.OnPeople):
        chosen = select(state, effect.who, cause)
        if isinstance(effect, v.MoveCubicle):
            # The one in front goes first, so that neighbours do not just swap with each other.
            chosen.sort(key=lambda who: state.employees[who].cubicle, reverse=effect.amount > 0)
        for who in chosen:
            if can_affect(state, effect, who, cause):
                affect(state, effect, who, cause)
    elif can_happen(state, effect, cause):
        happen(state, effect, cause)


def take_random_memo(state: State, step: Rolling, value: int) -> None:
    hand = state.employees[step.victim].hand
    if value > len(hand):
        return
    card, thief = hand[value - 1], step.cause.you or 0
    if step.then == "discard":
        cards.discard(state, step.victim, card, step.cause.source)
    else:
        cards.take_from_hand(state, step.victim, card)
        state.employees[thief].hand += (card,)
        state.note("steal", thief, other=step.victim, source=step.cause.source)
