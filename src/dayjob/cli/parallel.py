"""One function over many seeds, on all cores, with the results in order.

The pool is loky's, since the standard one cannot stop its workers before Python 3.14.
"""

import multiprocessing
import signal
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterator
from itertools import islice
from typing import TypeVar

from loky import ProcessPoolExecutor, cpu_count

from dayjob.core.processes import follow_parent

T = TypeVar("T")

# About what it costs to start a worker, in seconds.
START_UP = 1.0
BATCH_SECONDS = 0.1
LARGEST_BATCH = 100
# How far each worker may get ahead of a slow game or a slow reader. This bounds memory.
BATCHES_AHEAD = 8


def map_seeds(
    play: Callable[[int], T], seeds: range, jobs: int | None = None, start_up: float = START_UP
) -> Generator[T, None, None]:
    """As `map(play, seeds)`, in up to `jobs` processes. `play` and its results must pickle.

    It begins in this process, and starts workers once they would save more than `start_up` seconds.
    Call it from the main thread. To stop early, close it, which ends the workers.
    A worker that is killed raises `BrokenExecutor`.
    """
    jobs, spent = jobs or cpu_count(), 0.0
    for done, seed in enumerate(seeds, 1):
        began = time.perf_counter()
        result = play(seed)
        spent += time.perf_counter() - began
        yield result
        rest, each = seeds[done:], max(spent / done, 1e-9)
        workers = len(rest[:jobs])
        # The first game also fills caches, so a short time says little about the pace.
        is_timed = spent >= start_up / 4
        if workers > 1 and is_timed and each * len(rest[: 10**9]) * (1 - 1 / workers) > start_up:
            batch = max(1, min(LARGEST_BATCH, int(BATCH_SECONDS / each)))
            yield from _in_workers(play, rest, batch, workers)
            return


def _in_workers(play: Callable[[int], T], seeds: range, size: int, workers: int) -> Iterator[T]:
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, context=context, initializer=follow_parent)
    batches = (
        pool.submit(_play_batch, play, range(first, seeds.stop, seeds.step)[:size])
        for first in seeds[::size]
    )
    try:
        # Ctrl+C reaches the whole group. Workers start here, and inherit a deafness to it.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            ahead = deque(islice(batches, workers * BATCHES_AHEAD))
        finally:
            signal.signal(signal.SIGINT, handler)
        while ahead:
            results, error = ahead.popleft().result()
            yield from results
            if error:
                raise error
            ahead.extend(islice(batches, 1))
        pool.shutdown()  # Gently, so that what the workers printed is not lost.
    finally:
        pool.shutdown(kill_workers=True)


def _play_batch(play: Callable[[int], T], seeds: range) -> tuple[list[T], Exception | None]:
    results = []
    for seed in seeds:
        try:
            results.append(play(seed))
        except Exception as error:
            error.add_note(f"In a worker, at seed {seed}:\n{traceback.format_exc()}")
            return results, error
    return results, None
