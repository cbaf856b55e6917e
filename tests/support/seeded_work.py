"""Stand-ins for a game, in a module that a worker process can import."""

import os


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
