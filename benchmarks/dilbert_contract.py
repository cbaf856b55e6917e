"""Random games of 3 to 6 players: none gets stuck, each survives saving, no view holds a secret.

python -m benchmarks.dilbert_contract [GAMES]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

from tests.support.dilbert_contract import check_game

GAMES = 10_000

if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else GAMES
    start = time.perf_counter()
    with ProcessPoolExecutor() as pool:
        steps = sum(pool.map(check_game, range(games), chunksize=20))
    seconds = time.perf_counter() - start
    print(f"{games} games passed in {seconds:.1f} s, with {steps} steps checked in full")
