"""Finds the puzzles of judgement: two builds, one of which leaves a much better floor."""

import argparse
import json
from collections.abc import Iterator
from itertools import islice
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from dayjob.factory.bots.lookahead import Lookahead
from dayjob.factory.bots.planner import Effort, Factory, Future, Option, Planner, bit_set, planning
from dayjob.factory.box.components import GameId
from dayjob.factory.checker.position import Position, position_in
from dayjob.factory.checker.verdict import check
from dayjob.factory.coach.reasons import causes, counts
from dayjob.factory.coach.survey import Survey
from dayjob.factory.solver.engine import usual_mode
from dayjob.factory.solver.native.dialect import members
from dayjob.factory.solver.outlook.request import POINT
from scripts.find_puzzles import DATA, SEARCHES, name_of, notation, question_of

# What the worse floor must lose later, and in all: by the coach, and again when played out.
LEAST_LOSS = 3
NEARLY_EQUAL = 2
ROUNDS_LEFT = range(2, 6)
DEALS = 40
STANDARD_ERRORS = 3
MOST_GAMES = 2000
# Factory Fun's searches are longer and its scores swing more, so it tries only the wider pairs.
_WORTH_TRYING: dict[GameId, int] = {"factory-funner": LEAST_LOSS, "factory-fun": 5}
_PLAYING: dict[GameId, Effort] = {
    "factory-funner": Effort(work=300_000, margin=1),
    "factory-fun": Effort(work=100_000, margin=1, work_for_moves=100_000),
}
_LISTING = Effort(work=1_000_000, margin=NEARLY_EQUAL, least_gain=1)


class Round(NamedTuple):
    position: Position
    future: Future
    options: list[Option]


def rounds(planner: Planner, floor: str, chance: Random) -> Iterator[Round]:
    """Those of one well-played solo game in which the floor matters."""
    edition, machines = planner.edition, sorted(planner.edition.components.machines)
    position = position_in(edition, floor, edition.starting_money, (), machines[0])
    future = Future(edition.rounds, bit_set(machines))
    for machine in chance.sample(machines, edition.rounds - ROUNDS_LEFT.start):
        position, future = replace(position, machine=machine), future.after(machine)
        factory = planner.factory(position.pieces, position.money)
        options = planner.builds(factory, machine, future, _LISTING)
        if not options:
            continue
        if future.rounds in ROUNDS_LEFT:
            yield Round(position, future, options)
        build = planner.pieces(max(options, key=lambda option: option.value).factory)
        verdict = check(position, build)
        money = position.money + verdict.revenue - verdict.cost
        position = replace(position, pieces=build, money=money)


def play_out(planner: Planner, factory: Factory, future: Future, deal: list[int]) -> int:
    total = 0
    for machine in deal:
        future = future.after(machine)
        best = planner.best(factory, machine, future, _PLAYING[planner.edition.game])
        factory, total = best.factory, total + best.gain
    return total


def leads(
    planner: Planner, better: Factory, worse: Factory, future: Future, deals: int, chance: Random
) -> Iterator[int]:
    """What the better floor gains later beyond the worse, deal by deal."""
    for _ in range(deals):
        deal = chance.sample(list(members(future.unseen)), future.rounds)
        yield play_out(planner, better, future, deal) - play_out(planner, worse, future, deal)


def _is_clear(better: Option, worse: Option, game: GameId) -> bool:
    lead = min(better.promise - worse.promise, better.value - worse.value)
    return lead >= _WORTH_TRYING[game] * POINT


def puzzle(planner: Planner, at: Round, edge: int, chance: Random) -> dict[str, object] | None:
    """`edge` is the sign of what the better build gains now beyond the worse."""
    position, future, options = at
    pairs = [
        (better, worse)
        for better in options
        for worse in options
        if (better.gain > worse.gain) - (better.gain < worse.gain) == edge
        and _is_clear(better, worse, position.game)
    ]
    if not pairs:
        return None
    widest = max(pairs, key=lambda pair: pair[0].promise - pair[1].promise)
    better, worse = Lookahead(planner, future).tried(widest)
    if not _is_clear(better, worse, position.game):
        return None
    good, bad = (Survey(planner, position, option, future) for option in (better, worse))
    reasons = [*islice(causes(bad, good), 1), *islice(counts(bad, good), 1)]
    if not any(reason.cells for reason in reasons):
        return None
    played = list(leads(planner, better.factory, worse.factory, future, DEALS, chance))
    lead = mean(played) - max(0, worse.gain - better.gain)
    if lead < max(LEAST_LOSS, STANDARD_ERRORS * stdev(played) / sqrt(DEALS)):
        return None
    return {
        **question_of(position),
        "rounds_left": future.rounds,
        "seen": sorted(planner.edition.components.machines.keys() - members(future.unseen)),
        "better": {"gain": better.gain, "build": notation(good.pieces)},
        "worse": {"gain": worse.gain, "build": notation(bad.pieces)},
        "later": round((better.promise - worse.promise) / POINT),
        "played": round(mean(played), 1),
        "reasons": msgspec.to_builtins(reasons),
    }


def find(game: GameId, seed: int, count: int) -> list[str]:
    """No game gives two. Each sign of `edge` comes equally often, and so does each side."""
    search, shuffler = SEARCHES[game], Random(seed)
    wanted = [(index % 3 - 1, "AB"[index % 2]) for index in range(count)]
    found = []
    for number in range(MOST_GAMES):
        if not wanted:
            break
        chance = Random(f"{seed}/{number}")
        floor, (edge, side) = chance.choice(search.floors), chance.choice(wanted)
        with planning(search.edition, floor, usual_mode()) as planner:
            tried = (puzzle(planner, at, edge, chance) for at in rounds(planner, floor, chance))
            if entry := next(filter(None, tried), None):
                wanted.remove((edge, side))
                found.append(json.dumps({"id": name_of(entry), "answer": side, **entry}) + "\n")
                print(f"Found {len(found)} of {count} in {number + 1} games", flush=True)
    shuffler.shuffle(found)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SEARCHES, nargs="?", default="factory-funner")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=15)
    options = parser.parse_args()
    lines = find(options.game, options.seed, options.count)
    output = DATA / f"{options.game}-pairs.jsonl"
    output.write_text("".join(lines), "utf-8", newline="\n")
    print(f"Wrote {len(lines)} pairs to {output}")


if __name__ == "__main__":
    main()
