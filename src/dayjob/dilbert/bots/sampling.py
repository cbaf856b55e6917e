"""States that fit a view, played on by the real rules with sampled cards and dice."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from dayjob.dilbert.bots.imagine import UNKNOWN, imagine
from dayjob.dilbert.bots.prices import prices_of
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.rules import decisions, movement, rounds
from dayjob.dilbert.rules.actions import Action, Decline, Discard, Reply, Roll
from dayjob.dilbert.rules.agenda import Answering, Moving, Rolling, Signing, Stage
from dayjob.dilbert.rules.people import perk, standing
from dayjob.dilbert.rules.state import State
from dayjob.dilbert.rules.view import DilbertView

T = TypeVar("T")

SIDES = 6
WORLDS = 3 * SIDES
BLANK_DECK = (UNKNOWN,) * 20
# A user's pack may ask for a great many rolls and replies in one turn.
MOST_STEPS = 200


class World(NamedTuple):
    """One guess at what is hidden. Every choice meets the same worlds, so luck cancels out."""

    projects: tuple[str, ...]
    consultants: tuple[str, ...]
    dice: tuple[int, ...]


def sample_worlds(book: Book, view: DilbertView, rng: Random) -> list[World]:
    """Each six show every face of each die, and no card is on top twice before all have been."""
    showing = [view.consultant, *(project.card for project in view.projects)]
    projects, consultants = (
        _shuffled([card for card in deck if card not in showing], rng)
        for deck in (book.projects, book.consultants)
    )
    # Evenly spaced from the worst project to the best, which a random few would not be.
    projects.sort(key=lambda card: book.projects[card].happiness)
    tops = _shuffled([int((n + 0.5) * len(projects) / WORLDS) for n in range(WORLDS)], rng)
    dice = [_shuffled(list(range(SIDES)), rng) for _ in range(8)]
    return [
        World(_cut(projects, top), _cut(consultants, n), tuple(die[n % SIDES] for die in dice))
        for n, top in enumerate(tops)
    ]


def _shuffled(items: list[T], rng: Random) -> list[T]:
    """Only `random` is promised to stay the same from one Python to the next."""
    return sorted(items, key=lambda _: rng.random())


def _cut(deck: list[str], at: int) -> tuple[str, ...]:
    at %= len(deck) or 1
    return (*deck[at:], *deck[:at])


def resume(book: Book, view: DilbertView) -> State:
    """A state that waits for this seat, and runs to the end of the turn, or to a rival's move.

    Memos that the seat cannot see stay blank, and count as average ones. So nobody else answers.
    """
    state, me, pending = imagine(book, view), view.seat or 0, view.pending
    assert pending is not None
    state.memos, state.has_pauses = BLANK_DECK, False
    for who, employee in enumerate(state.employees):
        employee.motivation = view.employees[who].motivation - perk(state, who, "motivation")
    if pending.task == "move":
        state.then(Moving(pending.die))
        getting_up = movement.GETTING_UP * state.employees[me].is_down
        walk = standing(state, me).motivation + (pending.die or 0) - getting_up
        state.hurry = max(0, pending.reach - walk) if pending.reach else 0
    elif pending.task == "sign":
        state.then(Signing(pending.source or ""), Stage("room"))
    elif pending.about == "memo":
        state.then(Answering("memo", frozenset({me}), 0), Stage("resolve"), Stage("bury"), Moving())
    else:
        state.then(Answering("review", frozenset({me}), 0))
    return state


def least_wanted(book: Book, hand: Sequence[str]) -> Discard:
    return Discard(min(hand, key=prices_of(book).memo))


class Outcome(NamedTuple):
    state: State
    worlds: int
    """How many worlds it takes to show the luck that was met."""


def play_out(start: State, me: int, plan: Sequence[Action], world: World) -> Outcome:
    """Plays until the next real choice after the plan. Raises `Refusal` if a step is not legal."""
    state, steps, rolls = start.copy(), list(reversed(plan)), 0
    state.projects, state.consultants = world.projects, world.consultants
    for _ in range(MOST_STEPS):
        rounds.carry_on(state)
        task, seats = decisions.awaited(state)
        who = min(seats, default=me)
        die = world.dice[rolls % len(world.dice)]
        if task == "discard":
            decisions.decide(state, who, least_wanted(state.book, state.employees[who].hand))
        elif task == "ask":
            rolls += 1
            decisions.decide(state, who, Reply(die < SIDES // 2))
        elif task == "adjust":
            decisions.decide(state, who, Decline())
        elif task and steps:
            decisions.decide(state, me, steps.pop())
        elif task is None and state.agenda and isinstance(step := state.agenda[-1], Rolling):
            state.agenda.pop()
            rolls += 1
            rounds.rolled(state, step, Roll(1 + die * step.sides // SIDES))
        else:
            break
    drew = state.projects is not world.projects
    hired = state.consultants is not world.consultants
    return Outcome(state, WORLDS if drew else SIDES if rolls or hired else 1)
