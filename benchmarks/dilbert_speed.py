"""Six-player games of `medium` bots on one core. Target: 20 a second.

python -m benchmarks.dilbert_speed
"""

import sys
import time

from dayjob.core.simulation import simulate
from dayjob.dilbert.game import DILBERT

TARGET = 20
GAMES = 200

if __name__ == "__main__":
    start = time.perf_counter()
    for seed in range(GAMES):
        simulate(DILBERT, {}, ["medium"] * 6, seed)
    rate = GAMES / (time.perf_counter() - start)
    print(f"{rate:.1f} games a second")
    sys.exit(rate < TARGET)
