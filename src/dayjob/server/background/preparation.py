"""Runs, beside the server, the one-off work that some queries need, such as a compile.

Each is a module. When the log is quiet, it is run with `--quiet`.
"""

import asyncio
import logging
import sys
from contextlib import suppress

from dayjob.core.registry import games
from dayjob.server.background.chores import cancel_all

log = logging.getLogger("dayjob")


class Preparation:
    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[None]] = {}

    def start(self) -> None:
        for game in games().values():
            for module in {query.prepared_by for query in game.queries.values()}:
                if module and module not in self._running:
                    self._running[module] = asyncio.create_task(_run(module))

    async def finished(self, module: str | None) -> None:
        if module:
            await asyncio.wait([self._running[module]])

    async def all_finished(self) -> None:
        for module in self._running:
            await self.finished(module)

    async def close(self) -> None:
        await cancel_all(self._running.values())


async def _run(module: str) -> None:
    flags = [] if log.isEnabledFor(logging.INFO) else ["--quiet"]
    try:
        # Without -P, a random.py in the folder that we serve from would be run as the library's.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", module, *flags, stdin=asyncio.subprocess.DEVNULL
        )
    except OSError as error:
        log.warning("%s cannot be started, and is left to the first query: %s", module, error)
        return
    try:
        await process.wait()
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()
        raise
