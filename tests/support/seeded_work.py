"""Stand-ins for a game, in a module that a worker process can import."""

import multiprocessing
import os
import time


def with_process(seed):
    return seed, os.getpid()


def fail_at_150(seed):
    if seed == 150:
        raise ValueError("no such game")
    return seed


def die_at_150(seed):
    if seed == 150:
        os._exit(1)
    return seed


def once_two_work(folder, seed):
    """A worker waits for a second one, or the first to start could finish all alone."""
    if multiprocessing.parent_process():
        (folder / str(os.getpid())).touch()
        deadline = time.monotonic() + 120
        while len(list(folder.iterdir())) < 2 and time.monotonic() < deadline:
            time.sleep(0.01)
    return with_process(seed)
