"""`hard` against three `medium`. Targets: 40% of the wins, at 1 s of CPU or less a game.

python -m benchmarks.dilbert_hard [--games N] [--jobs N]
"""

import sys
import time
from argparse import ArgumentParser

from dayjob.cli.parallel import map_seeds
from dayjob.core.simulation import simulate
from dayjob.core.tally import Tally
from dayjob.dilbert.game import DILBERT

LEAST_SHARE = 0.4
MOST_SECONDS = 1.0
# The bot was fitted and tried on seeds from 100,000 up, and never on these.
FIRST_SEED = 0


def play(seed: int) -> tuple[int, bool, float]:
    """`hard`'s score, whether it won, and the whole game's CPU time. It takes each seat in turn."""
    seat, began = seed % 4, time.process_time()
    record, _ = simulate(DILBERT, {}, ["hard" if n == seat else "medium" for n in range(4)], seed)
    assert record.result is not None
    return record.result.scores[seat], seat in record.result.winners, time.process_time() - began


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--jobs", type=int)
    flags = parser.parse_args()
    tally, seconds = Tally(), list[float]()
    for score, won, spent in map_seeds(
        play, range(FIRST_SEED, FIRST_SEED + flags.games), flags.jobs
    ):
        tally.add(score, won)
        seconds.append(spent)
    share, (low, high) = tally.wins / tally.games, tally.win_interval()
    each = sum(seconds) / tally.games
    print(f"won {tally.wins} of {tally.games}: {share:.1%} (95% interval {low:.1%} to {high:.1%})")
    print(f"{each:.2f} CPU seconds a game, and {max(seconds):.2f} for the longest")
    sys.exit(share < LEAST_SHARE or each > MOST_SECONDS)
