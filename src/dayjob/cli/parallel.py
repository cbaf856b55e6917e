"""One function over many seeds, on all cores, with the results in order.

The standard pools will not do: one hangs when a worker dies, and the other cannot stop its workers.
"""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from dayjob.cli.cores import usable_cores

T = TypeVar("T")

# About what it costs to start a worker, in seconds.
START_UP = 1.0
BATCH_SECONDS = 0.1
LARGEST_BATCH = 100
# How far each worker may get ahead of a slow game or a slow reader. This bounds memory.
BATCHES_AHEAD = 8


class WorkerLost(Exception):
    """A worker was killed, as for want of memory."""


def map_seeds(
    play: Callable[[int], T], seeds: range, jobs: int | None = None, start_up: float = START_UP
) -> Generator[T, None, None]:
    """As `map(play, seeds)`, in up to `jobs` processes. `play` and its results must pickle.

    It begins in this process, and starts workers once they would save more than `start_up` seconds.
    Call it from the main thread. To stop early, close it, which ends the workers.
    """
    jobs, spent = jobs or usable_cores(), 0.0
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
            with _workers(workers) as pipes:
                yield from _share_out(play, rest, batch, pipes)
            return


def _share_out(play: Callable[[int], T], seeds: range, size: int, pipes: list[Any]) -> Iterator[T]:
    idle, sent, given = list(pipes), 0, 0
    busy: dict[Any, int] = {}
    finished: dict[int, tuple[list[T], Exception | None]] = {}
    with _noticing_loss():
        for pipe in pipes:
            pipe.send(play)
    while seeds[given:]:
        with _noticing_loss():
            while idle and seeds[sent:] and sent - given < size * BATCHES_AHEAD * len(pipes):
                pipe = idle.pop()
                pipe.send(seeds[sent : sent + size])
                busy[pipe], sent = sent, sent + size
            ready: list[Any] = wait(list(busy), 0 if given in finished else None)
            for pipe in ready:
                finished[busy.pop(pipe)] = pipe.recv()
                idle.append(pipe)
        if given in finished:
            results, error = finished.pop(given)
            yield from results
            if error:
                raise error
            given += size


@contextmanager
def _noticing_loss() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WorkerLost("a worker process ended before its games did") from None


@contextmanager
def _workers(count: int) -> Iterator[list[Any]]:
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            # No daemon, since a user's bot may start processes of its own.
            process = context.Process(target=_work, args=(theirs,))
            # Ctrl+C reaches the whole group. A worker inherits this, so is deaf to it from birth.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                process.start()
                processes.append(process)
            finally:
                signal.signal(signal.SIGINT, handler)
                theirs.close()
        yield pipes
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()
        for pipe in pipes:
            pipe.close()


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass this on.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        play = pipe.recv()
        while True:
            pipe.send(_play_batch(play, pipe.recv()))


def _play_batch(play: Callable[[int], T], seeds: range) -> tuple[list[T], Exception | None]:
    results = []
    for seed in seeds:
        try:
            results.append(play(seed))
        except Exception as error:
            error.add_note(f"In a worker, at seed {seed}:\n{traceback.format_exc()}")
            return results, error
    return results, None


def _end_with_parent() -> None:
    """A parent that is killed cannot clear up."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
