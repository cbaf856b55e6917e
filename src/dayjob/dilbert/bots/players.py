"""The bots `random`, `easy` and `medium`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from random import Random

from dayjob.core.game import Bot, Prompt
from dayjob.dilbert.bots.judgement import Judge, in_order_sum, plain_worth
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.rules.actions import Action, Discard, Move, Play, Run, Sign
from dayjob.dilbert.rules.memos import cause_of
from dayjob.dilbert.rules.movement import TRIP
from dayjob.dilbert.rules.people import perk
from dayjob.dilbert.rules.view import DilbertView

# A memo worth less than this is kept for a better day, unless the hand is nearly full.
WORTH_PLAYING = 0.45
WORTH_ANSWERING = 0.7
CROWDED_HAND = 4
NEXT_TURN = 0.5
TEMPTING_ROOMS = 4
TRIPPING = -2.0
EASY_WHIMS = 0.4


def random_bot(book: Book, view: DilbertView, prompt: Prompt, rng: Random) -> Action:
    """First a kind of action, so that the many moves do not drown the rest."""
    actions: Sequence[Action] = prompt.actions
    if prompt.kind == "adjust":
        return actions[0]
    kind = rng.choice(list(dict.fromkeys(type(action) for action in actions)))
    return rng.choice([action for action in actions if type(action) is kind])


def careful_bot(
    book: Book, view: DilbertView, prompt: Prompt, rng: Random, whims: float = 0
) -> Action:
    """Takes what looks best now. A question about real life gets a random answer."""
    if prompt.kind in ("ask", "adjust") or rng.random() < whims:
        return random_bot(book, view, prompt, rng)
    judge = Judge(book, view)
    actions: Sequence[Action] = prompt.actions
    if prompt.kind == "discard":
        return min(actions, key=lambda action: _keeping(book, action))
    if prompt.kind == "sign":
        return max(
            actions,
            key=lambda action: judge.signing(action.project) if isinstance(action, Sign) else 0,
        )
    bar = WORTH_ANSWERING if prompt.kind == "answer" else WORTH_PLAYING
    if len(view.hand) >= CROWDED_HAND or judge.rounds_left <= 1:
        bar = 0.05
    plays = [
        (_playing(judge, action), rng.random(), action)
        for action in actions
        if type(action) is Play
    ]
    if plays and max(plays)[0] > bar:
        return max(plays)[2]
    return actions[0] if prompt.kind == "answer" else _best_move(judge, actions, rng)


def _playing(judge: Judge, play: Play) -> float:
    return judge.memo(judge.book.memos[play.card], cause_of(judge.state, judge.me, play))


def _keeping(book: Book, action: Action) -> float:
    assert isinstance(action, Discard)
    card = book.memos[action.card]
    return plain_worth(card.effects) + (card.when != "turn")


@lru_cache(maxsize=1024)
def _near(book: Book, room: str, stride: int, through_walls: bool) -> list[str]:
    steps = book.office.distances(room, through_walls)
    return [place for place in steps if 0 < steps[place] <= stride]


def _best_move(judge: Judge, actions: Sequence[Action], rng: Random) -> Action:
    view, rooms = judge.view, judge.rooms()
    through_walls = bool(perk(judge.state, judge.me, "through-walls"))
    here, stride = view.employees[judge.me].place, view.employees[judge.me].motivation
    # What each place gives now, and half of the best room that is then a walk away.
    worths: dict[str, float] = {}
    for room in sorted(rooms, key=rooms.__getitem__)[-TEMPTING_ROOMS:]:
        worths |= dict.fromkeys(
            _near(judge.book, room, stride, through_walls), NEXT_TURN * rooms[room]
        )
    for room, now in rooms.items():
        worths[room] = worths.get(room, 0) + now

    moves = [action for action in actions if type(action) is Move]
    values = [worths.get(move.path[-1] if move.path else here, 0) for move in moves]
    for index, move in enumerate(moves):
        for who in move.knocks:
            values[index] -= judge.weights[who]
    walking = max(values)
    move = rng.choice([move for move, value in zip(moves, values, strict=True) if value == walking])
    if not any(type(action) is Run for action in actions[len(moves) :]):
        return move
    farther = [(roll, worths[place]) for place, roll in view.running.items() if place in rooms]
    outcomes = [
        max([walking, *(w for roll, w in farther if roll <= die)]) for die in range(1, TRIP + 1)
    ]
    if not perk(judge.state, judge.me, "safe-running"):
        outcomes[-1] = TRIPPING
    return Run() if in_order_sum(outcomes) / TRIP > walking else move


BOTS: Mapping[str, Bot] = {
    "random": random_bot,
    "easy": partial(careful_bot, whims=EASY_WHIMS),
    "medium": careful_bot,
}
