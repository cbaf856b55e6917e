"""Whether our pack is fair, the right length, and free of dead memos and of camping.

python -m benchmarks.dilbert_balance [GAMES]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import median
from typing import NamedTuple

from dayjob.core.game import Prompt
from dayjob.core.simulation import simulate
from dayjob.dilbert.bots.players import BOTS, careful_bot
from dayjob.dilbert.game import DILBERT, Dilbert
from dayjob.dilbert.pack.book import Book
from dayjob.dilbert.pack.checks import own_book
from dayjob.dilbert.rules.actions import Action, Move, Play, Run
from dayjob.dilbert.rules.view import DilbertView


def camper(room: str, book: Book, view: DilbertView, prompt: Prompt, rng: Random) -> Action:
    """Plays memos and signs as `medium` does, but walks to one room and stays there."""
    action = careful_bot(book, view, prompt, rng)
    if not isinstance(action, Move | Run):
        return action
    me = view.employees[view.seat or 0]
    if room == "restroom":
        room = next(r.id for r in book.pack.rooms if r.sex == book.characters[me.character].sex)
    steps = book.office.distances(room, False)
    moves = [each for each in prompt.actions if isinstance(each, Move)]
    return min(moves, key=lambda move: steps.get(move.path[-1] if move.path else me.place, 99))


CAMPS = [room.id for room in own_book().pack.rooms if not room.sex] + ["restroom"]
GAME = Dilbert(DILBERT.rules)
GAME.bots = {**BOTS, **{room: partial(camper, room) for room in CAMPS}}


class Outcome(NamedTuple):
    winner: int
    character: str
    cast: list[str]
    rounds: int
    memos: set[str]


def play(bots: list[str], seed: int) -> Outcome:
    record, rounds = simulate(GAME, {}, bots, seed)
    assert record.result is not None
    cast, (winner,) = [str(seat.role) for seat in record.seats], record.result.winners
    memos = {entry.action.card for entry in record.log if isinstance(entry.action, Play)}
    return Outcome(winner, cast[winner], cast, rounds, memos)


def beats(hero: str, others: str, seed: int) -> bool:
    """One against three, taking each seat in turn."""
    seat = seed % 4
    return play([hero if n == seat else others for n in range(4)], seed).winner == seat


def percent(shares: dict[str, float]) -> str:
    return ", ".join(f"{name} {share:.1%}" for name, share in shares.items())


def misses(pool: ProcessPoolExecutor, games: int) -> Iterator[bool]:
    for players in (6, 5, 4, 3):
        played = list(pool.map(partial(play, ["medium"] * players), range(games), chunksize=50))
        dealt = Counter(character for game in played for character in game.cast)
        won = Counter(game.character for game in played)
        characters = {name: won[name] / dealt[name] for name in sorted(dealt)}
        seats = {str(n): sum(game.winner == n for game in played) / games for n in range(players)}
        rounds = median(game.rounds for game in played)
        print(f"{players} players, median {rounds} rounds")
        print(f"  {percent(characters)}\n  {percent(seats)}")
        low, high = (0.13, 0.21) if players == 6 else (0.75 / players, 1.25 / players)
        yield not all(low <= share <= high for share in [*characters.values(), *seats.values()])
        if players == 6:
            uses = Counter(dict.fromkeys(own_book().memos, 0))
            uses.update(memo for game in played for memo in game.memos)
            print(f"  rarest memos: {percent({m: n / games for m, n in uses.most_common()[-3:]})}")
            yield not 6 <= rounds <= 10 or min(uses.values()) < games / 20

    def share(hero: str, others: str) -> float:
        seeds = range(games // 10)
        return sum(pool.map(partial(beats, hero, others), seeds, chunksize=25)) / len(seeds)

    against_random = {bot: share(bot, "random") for bot in ("medium", "easy")}
    camps = {room: share(room, "medium") for room in CAMPS}
    print(f"against three random: {percent(against_random)}")
    print(f"campers against three medium: {percent(camps)}")
    yield against_random["medium"] < 0.55 or max(camps.values()) >= 0.25


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        sys.exit(any(list(misses(workers, int(sys.argv[1]) if sys.argv[1:] else 5000))))
