"""How long the checker takes on floors of eight machines. Target: 400 µs at the median.

python -m benchmarks.check_speed
"""

import json
import sys
import time
from pathlib import Path
from statistics import median

from dayjob.factory.checker.networks import parts_of
from dayjob.factory.checker.position import read_attempt
from dayjob.factory.checker.verdict import check

TARGET_MICROSECONDS = 400
REPEATS = 200
FLOORS = Path(__file__).with_name("eight-machines.jsonl")


def median_microseconds(*, cold: bool) -> float:
    attempts = [read_attempt(json.loads(line)) for line in FLOORS.read_text().splitlines()]
    times = []
    for position, build in attempts * REPEATS:
        if cold:
            parts_of.cache_clear()
        start = time.perf_counter()
        verdict = check(position, build)
        is_legal, _gain = verdict.legal, verdict.gain
        times.append(time.perf_counter() - start)
        assert is_legal
    return median(times) * 1e6


if __name__ == "__main__":
    warm, cold = median_microseconds(cold=False), median_microseconds(cold=True)
    print(f"median {warm:.0f} µs; {cold:.0f} µs when no piece has been seen before")
    sys.exit(warm > TARGET_MICROSECONDS)
