"""The solver on one core: each recorded set, positions from new games, and CP-SAT on a sample.

python -m benchmarks.solver_speed [POSITIONS_FOR_CP_SAT]
"""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import geometric_mean, median

from dayjob.factory.box.editions import EDITIONS, EditionName
from dayjob.factory.checker.position import FORMAT, Position
from dayjob.factory.checker.verdict import check
from dayjob.factory.solver.solution import Solution, Terms
from dayjob.factory.solver.solving import solve
from tests.support.rival import rival_solve
from tests.support.solver_cases import RECORDED, recorded

LIMIT_SECONDS = 10
RIVAL_SECONDS = 20
NEW_GAMES = 250
TIMES_CP_SAT = 3000


def timed(position: Position, seconds: float = LIMIT_SECONDS) -> tuple[float, Solution]:
    """All of a call: the set-up, the search, and the checker's confirmation."""
    start = time.perf_counter()
    solution = solve(position, Terms(seconds=seconds))
    return time.perf_counter() - start, solution


def new_positions() -> Iterator[Position]:
    """Greedy solo games with a seed that the solver was not tuned on."""
    rng = Random(2026)
    for _ in range(NEW_GAMES):
        name: EditionName = "classic" if rng.random() < 0.75 else "2021"
        edition = EDITIONS["factory-funner"][name]
        floor, money, pieces = f"A{rng.randint(1, 6)}", edition.starting_money, None
        for machine in rng.sample(sorted(edition.components.machines), edition.rounds):
            position = Position(
                format=FORMAT,
                edition=name,
                floor=floor,
                money=money,
                pieces=pieces or (),
                machine=machine,
            )
            yield position
            if build := solve(position, Terms(least_gain=0, work=10**7)).build:
                verdict = check(position, build)
                money, pieces = money + verdict.revenue - verdict.cost, build


def measure(name: str, positions: Sequence[Position]) -> tuple[list[Solution], bool]:
    results = [timed(position) for position in positions]
    middle = median(seconds for seconds, _ in results)
    quick, slow = (
        sum(solution.proven and seconds <= limit for seconds, solution in results) / len(results)
        for limit in (0.1, 1)
    )
    print(
        f"{name:7} {len(results):5} positions: median {middle * 1000:.2f} ms, proven in 0.1 s "
        f"{quick:.1%}, in 1 s {slow:.1%}; slowest {max(seconds for seconds, _ in results):.2f} s"
    )
    return [
        solution for _, solution in results
    ], middle <= 0.001 and quick >= 0.97 and slow >= 0.995


def misses(sample: int) -> Iterator[bool]:
    solve(recorded("play")[0][0])
    for name in "play", "untidy", "hard":
        positions, gains = zip(*recorded(name), strict=True)
        solutions, is_fast = measure(name, positions)
        assert tuple(solution.gain for solution in solutions) == gains
        yield name == "play" and not is_fast
    measure("new", list(new_positions()))

    late = max(timed(position, 0.02)[0] - 0.02 for position, _ in recorded("hard"))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    start = time.perf_counter()
    command = [sys.executable, "-m", "dayjob", "factory", "solve", "-", "--json"]
    given = json.dumps(RECORDED[0]["position"]).encode()
    subprocess.run(command, input=given, capture_output=True, check=True)
    startup = time.perf_counter() - start
    print(f"past the limit: {late * 1000:.0f} ms; peak: {megabytes:.0f} MB; start: {startup:.2f} s")
    yield late > 0.05 or megabytes > 400 or startup > 1.5

    if sample:
        yield against_cp_sat(Random(0).sample(recorded("play"), sample)) < TIMES_CP_SAT


def against_cp_sat(cases: list[tuple[Position, int | None]]) -> float:
    """Each side takes the positions in a row. CP-SAT also empties the processor's caches."""
    ours = [timed(position)[0] for position, _ in cases]
    theirs, cold, unproven = [], [], 0
    for position, gain in cases:
        rival = rival_solve(position, RIVAL_SECONDS)
        assert not rival.proven or rival.gain == gain
        unproven += not rival.proven
        theirs.append(rival.seconds)
        cold.append(timed(position)[0])
    ratio, cold_ratio = (geometric_mean(theirs) / geometric_mean(each) for each in (ours, cold))
    print(f"{ratio:.0f} times CP-SAT's speed, or {cold_ratio:.0f} straight after each of its runs")
    print(f"CP-SAT: {geometric_mean(theirs):.2f} s, and {unproven} left unproven")
    return ratio


if __name__ == "__main__":
    sys.exit(any(list(misses(int(sys.argv[1]) if sys.argv[1:] else 30))))
