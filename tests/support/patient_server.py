"""The `dayjob` command, with one worker to a pool and an hour for a solve.

Workers import this file again, and so get the same limits.
"""

import os
import runpy

from dayjob.factory.services import queries
from dayjob.server.background import workers

queries.MAX_SOLVE_SECONDS = 3600
workers.MAX_WORKERS = 1
os.nice = lambda _: 0  # As in launch.py.

if __name__ == "__main__":
    runpy.run_module("dayjob", run_name="__main__")
