"""The solver on positions from greedy games of Factory Fun, on one core.

python -m benchmarks.fun_solver_speed [GAMES]
"""

import sys
from collections.abc import Iterator
from random import Random
from statistics import mean, median

from dayjob.factory.box.editions import EDITIONS
from dayjob.factory.box.pieces import Piece
from dayjob.factory.checker.position import Position, position_in
from dayjob.factory.checker.verdict import check
from dayjob.factory.solver.solution import Solution, Terms
from dayjob.factory.solver.solving import solve

EDITION = EDITIONS["factory-fun"]["classic"]
SECONDS = 1
SHARE_PROVEN = 0.97


def played(games: int) -> Iterator[Position]:
    """On each floor in turn. The builds move machines where that gains more."""
    rng, floors = Random(2026), list(EDITION.components.floors)
    for game in range(games):
        money, pieces = EDITION.starting_money, tuple[Piece, ...]()
        for machine in rng.sample(sorted(EDITION.components.machines), EDITION.rounds):
            position = position_in(EDITION, floors[game % len(floors)], money, pieces, machine)
            yield position
            if build := solve(position, Terms(least_gain=0, work=5_000_000)).build:
                verdict = check(position, build)
                money, pieces = money + verdict.revenue - verdict.cost, build


def measure(name: str, solutions: list[Solution]) -> float:
    share = mean(each.proven and each.seconds <= SECONDS for each in solutions)
    middle = median(each.seconds for each in solutions)
    print(f"{name}: median {middle * 1000:.1f} ms; proven in {SECONDS} s: {share:.1%}", flush=True)
    return share


def main(games: int) -> bool:
    positions = list(played(games))
    unmoved = [solve(position, Terms(seconds=SECONDS, moves=0)) for position in positions]
    measure(f"{len(positions)} positions, no machine moved", unmoved)
    moved = [solve(position, Terms(seconds=SECONDS)) for position in positions]
    share = measure("with up to two moves", moved)
    better = mean(one.gain != other.gain for one, other in zip(unmoved, moved, strict=True))
    print(f"a move gives a better build in {better:.0%}")
    return share < SHARE_PROVEN


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 30))
