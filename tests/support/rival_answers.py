"""What CP-SAT proved on small floors, kept as data, since it is slow to say the same every time.

`python -m tests.support.rival_answers [SET ...]` asks it again. test_rival.py does so for a few.
"""

import math
import random
import sys
from itertools import count, islice

import msgspec

from dayjob.factory.box.pieces import Machine, Supply
from dayjob.factory.solver.solution import Terms
from dayjob.factory.solver.solving import solve
from tests.support.floors import DATA
from tests.support.rival import rival_by_moves, rival_solve
from tests.support.small_floors import small_fun_position, small_position
from tests.support.solver_cases import has_room


def best_gain(position, place=None):
    answer = rival_solve(position, math.inf, place)
    assert answer.proven
    return {"position": position, "place": place, "best_gain": answer.gain}


def small():
    for seed in range(60):
        yield best_gain(small_position(random.Random(seed)))


def small_placed():
    for seed in range(100, 160):
        rng = random.Random(seed)
        position = small_position(rng)
        possible = [(each.at, each.turn) for each in solve(position, Terms(margin=99)).placements]
        anywhere = rng.choice(position.floor), rng.randrange(6)
        for place in [anywhere, *rng.sample(possible, min(1, len(possible)))]:
            yield best_gain(position, place)


def fun_placed():
    for seed in range(1000, 1012):
        position, _ = small_fun_position(random.Random(seed), 16)
        if build := has_room(position) and solve(position).build:
            new = [piece for piece in build if type(piece) is Machine][-1]
            for turn in new.turn, (new.turn + 1) % 4:
                yield best_gain(position, (new.at, turn))


def fun_small(seconds=10):
    """Each position where a move or a second supply is of use, and some of the others.

    One that is not proven within `seconds` is passed over.
    """
    for seed in count():
        given, _ = small_fun_position(random.Random(seed))
        if answers := rival_by_moves(given, seconds):
            gains = [answer.gain for answer in answers]
            is_telling = len(set(gains)) > 1 or has_second_supply(answers[-1].build or ())
            if is_telling or seed % (12 if gains[-1] is None else 5) == 0:
                yield {"seed": seed, "position": given, "best_gains": gains}


def has_second_supply(build):
    colors = [piece.color for piece in build if type(piece) is Supply]
    return len(set(colors)) < len(colors)


SETS = {
    "small": small,
    "small-placed": small_placed,
    "fun-placed": fun_placed,
    "fun-small": lambda: islice(fun_small(), 190),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or SETS:
        lines = [msgspec.json.encode(record) + b"\n" for record in SETS[name]()]
        (DATA / f"{name}.jsonl").write_bytes(b"".join(lines))
