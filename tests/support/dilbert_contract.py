"""A random game of Dilbert: it is never stuck, survives saving, and shows no secret."""

import pickle
from collections.abc import Sequence
from random import Random

import msgspec

from dayjob.core.chance import Chance
from dayjob.dilbert.game import DILBERT
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.checks import own_book
from dayjob.dilbert.rules.actions import Action
from dayjob.dilbert.rules.state import State

# Every step is checked for being stuck, and this share of them for secrets and saving.
SAMPLED = 0.02
MOST_STEPS = 50_000
LATE = 0.05


def reshuffled(state: State, seat: int | None, rng: Random) -> State:
    """The same game, with all that this seat cannot see dealt again."""
    twin = state.copy()
    others = [employee for who, employee in enumerate(twin.employees) if who != seat]
    hidden = [*twin.memos, *twin.bin, *(card for other in others for card in other.hand)]
    rng.shuffle(hidden)
    for other in others:
        other.hand = tuple(hidden.pop() for _ in other.hand)
    twin.bin = tuple(hidden.pop() for _ in twin.bin)
    twin.memos = tuple(hidden)
    twin.projects = tuple(rng.sample(twin.projects, len(twin.projects)))
    twin.consultants = tuple(rng.sample(twin.consultants, len(twin.consultants)))
    return twin


def known_to(state: State, seat: int | None) -> bytes:
    own = None if seat is None else (DILBERT.prompt(state, seat), DILBERT.aside(state, seat))
    return msgspec.json.encode(
        (DILBERT.view(state, seat), own, DILBERT.awaited(state), DILBERT.timers(state))
    )


def random_action(actions: Sequence[Action], rng: Random) -> Action:
    """First a kind of action, so that the many moves do not drown the rest."""
    kind = rng.choice(list(dict.fromkeys(type(action) for action in actions)))
    return rng.choice([action for action in actions if type(action) is kind])


def check_game(seed: int, sampled: float = SAMPLED, book: Book | None = None) -> int:
    """Plays one game, and returns how many of its steps were checked in full."""
    rng, chance, book = Random(seed), Chance(str(seed)), book or own_book()
    options = DILBERT.read_options(
        {
            "starter": rng.choice(["first-seat", "random"]),
            "real_players": rng.random() < 0.8,
            "turn_seconds": rng.choice([None, 30]),
        }
    )
    seating = DILBERT.seating(options, book)
    players = min(3 + seed % 4, seating.most)
    state = DILBERT.setup(options, book, DILBERT.cast(seating, [None] * players, chance))
    checked = 0
    for step in range(MOST_STEPS):
        if DILBERT.result(state):
            return checked
        where = f"seed {seed}, step {step}"
        seat, action = None, DILBERT.draw(state, chance)
        if action is None:
            awaited = DILBERT.awaited(state)
            assert awaited, f"{where}: stuck"
            if rng.random() < LATE and (timers := DILBERT.timers(state)):
                action = DILBERT.expire(state, rng.choice(timers), {})
            else:
                seat = rng.choice(awaited)
                prompt = DILBERT.prompt(state, seat)
                assert prompt and prompt.actions, f"{where}: seat {seat} has nothing to do"
                action = random_action(prompt.actions, rng)
        after = DILBERT.apply(state, seat, action)
        if rng.random() < sampled:
            checked += 1
            loaded = pickle.loads(pickle.dumps(state))
            assert DILBERT.apply(loaded, seat, action) == after, f"{where}: saving changed it"
            for viewer in (None, *range(players)):
                twin = reshuffled(after, viewer, rng)
                assert known_to(twin, viewer) == known_to(after, viewer), (
                    f"{where}: seat {viewer} can see a secret"
                )
        state = after
    raise AssertionError(f"seed {seed}: no end in {MOST_STEPS} steps")
